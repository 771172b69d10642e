// Installs the service worker, which keeps the site for offline play, and keeps trying until that has worked.

/** In milliseconds: the first wait after a failure, and the longest. Each wait is twice the one before. */
const FIRST_WAIT = 5000;
const LONGEST_WAIT = 300_000;

export function keepOffline() {
  // Over plain HTTP and in some private windows there is none, and the game needs its connection.
  if (ONE_FILE || !navigator.serviceWorker) return;
  let wait = FIRST_WAIT;
  let timer = 0;

  async function tryToInstall() {
    const hasWorked = await install().catch(() => false);
    clearTimeout(timer);
    if (hasWorked) return;
    timer = setTimeout(tryToInstall, wait);
    wait = Math.min(2 * wait, LONGEST_WAIT);
  }

  tryToInstall();
  addEventListener("online", tryToInstall);
  // An installed app may stay open for weeks, so it looks for a new release whenever it is shown.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) tryToInstall();
  });
}

/** @returns {Promise<boolean>} Whether the host's latest release is installed. */
async function install() {
  const registration = await navigator.serviceWorker.register("sw.js");
  registration.active?.postMessage("loaded");
  if (!registration.installing) await registration.update();

  const worker = registration.installing;
  if (!worker) return true;
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => resolve(worker.state !== "redundant"), { once: true });
  });
}
