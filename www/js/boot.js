// Chooses the language, starts the largest downloads, and says why the game cannot start, if it cannot.
// A plain script in old syntax, so that old browsers run it too.
(function () {
  var root = document.documentElement;
  /** In milliseconds: how long the download may take before the player is offered another try. */
  var PATIENCE = 15000;
  /** A module with nothing but a table of `externref`, which is the newest thing that the game's own needs. */
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 4, 4, 1, 111, 0, 0];
  var state = canRun() ? "loading" : "browser";

  /** Asked beforehand, since a damaged download fails in the same way as a browser that is too old. */
  function canRun() {
    try {
      return WebAssembly.validate(new Uint8Array(PROBE)) && CSS.supports("selector(:has(*))") && !!HTMLDialogElement;
    } catch (_) {
      return false;
    }
  }

  function show() {
    var lines = document.querySelectorAll("#boot > *");
    var index;
    for (index = 0; index < lines.length; index++) {
      lines[index].setAttribute("hidden", "");
    }
    var line = document.getElementById("boot-" + state);
    var retry = document.getElementById("boot-retry");
    if (!line || !retry) return;
    line.removeAttribute("hidden");
    if (state !== "loading") line.setAttribute("role", "alert");
    retry.hidden = state === "loading" || state === "browser";
    retry.onclick = function () {
      location.reload();
    };
  }

  /** Gives a listener that reports this trouble, unless a worse one has been reported. @param {string} trouble */
  function report(trouble) {
    return function () {
      if (state === "loading" || state === "slow") state = trouble;
      show();
    };
  }

  function storedSettings() {
    try {
      return JSON.parse(localStorage["igisoro:" + new URL(".", location.href).pathname + ":settings"]) || {};
    } catch (_) {
      return {};
    }
  }

  function chooseLanguage() {
    var meta = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=languages]"));
    var offered = "," + meta.content;
    var linked = /[#&]lang=([a-z]+)/i.exec(location.hash);
    var stored = storedSettings();
    var wanted = [stored.language, linked ? linked[1] : "", stored.linkedLanguage].concat(navigator.languages, "en");
    var codes = wanted.map(function (tag) {
      return String(tag).toLowerCase().split("-")[0];
    });
    var known = codes.filter(function (code) {
      return offered.indexOf("," + code + "=") >= 0;
    });
    root.lang = known[0];
  }

  /** The main script takes the response over. With a preload instead, Safari would fetch the file twice. */
  function requestEarly() {
    var script = /** @type {HTMLScriptElement} */ (document.currentScript);
    var wasm = script.getAttribute("data-wasm");
    // A page that is one file has everything already.
    if (!wasm) return;
    /** @type {Record<string, Promise<Response>>} */
    var requests = {};
    [wasm, "messages/" + root.lang + ".json"].forEach(function (name) {
      requests[name] = fetch(new URL(name, script.src).href);
    });
    window.earlyRequests = requests;
  }

  chooseLanguage();
  if (state === "loading") requestEarly();
  root.className = "booting";
  document.addEventListener("readystatechange", show);
  setTimeout(report("slow"), PATIENCE);
  // A file's error does not bubble, so it is caught on its way down.
  window.addEventListener("error", report("download"), true);
  window.addEventListener("unhandledrejection", report("download"));
})();
