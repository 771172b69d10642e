// Fetches the rest of the site, once the first screen no longer needs the connection.

import { loadScreen } from "./screens.js";

/** In milliseconds. */
const DELAY = 1500;

export function keepOffline() {
  setTimeout(async () => {
    await Promise.all([loadScreen("new"), loadScreen("menu")]);
    try {
      const registration = await navigator.serviceWorker.register("sw.js");
      registration.active?.postMessage("loaded");
      // An installed app may stay open for weeks.
      document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    } catch {
      // Over plain HTTP and in some private windows there is none, and the game needs its connection.
    }
  }, DELAY);
}
