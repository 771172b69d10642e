// Chooses the language, starts the largest downloads, and says why the game cannot start, if it cannot.
// A plain script in old syntax, so that old browsers run it too.
(function () {
  var root = document.documentElement;
  var state = typeof WebAssembly === "object" && typeof HTMLDialogElement === "function" ? "loading" : "browser";

  function show() {
    var lines = document.querySelectorAll("#boot p");
    var index;
    for (index = 0; index < lines.length; index++) {
      lines[index].setAttribute("hidden", "");
    }
    var line = document.getElementById("boot-" + state);
    if (!line) return;
    line.removeAttribute("hidden");
    if (state !== "loading") line.setAttribute("role", "alert");
  }

  /** @param {unknown} error Nothing, if a file did not arrive. */
  function fail(error) {
    if (state !== "loading") return;
    var tooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    state = tooNew ? "browser" : "download";
    show();
  }

  function storedLanguage() {
    try {
      return JSON.parse(localStorage["igisoro:" + new URL(".", location.href).pathname + ":settings"]).language;
    } catch (_) {
      return "";
    }
  }

  function chooseLanguage() {
    var offered = "," + /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=languages]")).content;
    var linked = /[#&]lang=([a-z]+)/i.exec(location.hash);
    var wanted = [linked ? linked[1] : "", storedLanguage()].concat(navigator.languages, "en");
    root.lang = wanted
      .map(function (tag) {
        return String(tag).toLowerCase().split("-")[0];
      })
      .filter(function (code) {
        return offered.indexOf("," + code + "=") >= 0;
      })[0];
  }

  /** The main script takes the response over. With a preload instead, Safari would fetch the file twice. */
  function requestEarly() {
    var here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
    /** @type {Record<string, Promise<Response>>} */
    var requests = {};
    ["page.wasm", "messages/" + root.lang + ".json"].forEach(function (name) {
      requests[name] = fetch(new URL(name, here).href);
    });
    window.earlyRequests = requests;
  }

  chooseLanguage();
  if (state === "loading") requestEarly();
  root.className = "booting";
  document.addEventListener("readystatechange", show);
  // A file's error does not bubble, so it is caught on its way down.
  window.addEventListener(
    "error",
    function (event) {
      fail(event.error);
    },
    true
  );
  window.addEventListener("unhandledrejection", function (event) {
    fail(event.reason);
  });
})();
