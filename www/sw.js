// Keeps one release whole for offline play. A page keeps the release that it began with, however long it stays open.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", location.href);
const PAGE = "index.html";
/** Only caches that begin like this are ours, whatever else the host serves. */
const PREFIX = `igisoro:${ROOT.pathname}:`;
const OWN = PREFIX + RELEASE;
/** A cache has an empty entry under this for each page or worker that runs its release. */
const CLIENTS = `${ROOT}clients/`;

/** @returns {Promise<string[]>} The oldest first. */
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A host in mid-update may serve files of two releases, so each is checked. @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, ROOT), { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))];
  const hash = digest.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  // Some hosts add to the HTML, so the page is known by the name in it. Some compress pictures anew.
  const isPicture = name.endsWith(".png") && response.ok && response.headers.get("content-type")?.startsWith("image/");
  const right = name === PAGE ? new TextDecoder().decode(bytes).includes(RELEASE) : isPicture || hash === FILES[name];
  if (!right) throw new Error(`${name} is not of release ${RELEASE}`);
  const type = name.endsWith(".wasm") ? "application/wasm" : (response.headers.get("content-type") ?? "");
  return new Response(bytes, { headers: { "content-type": type } });
}

/** Live play is fetched only for a player who has chosen it. @param {string} name */
const isLive = (name) => name.includes("/features/live/");

async function keepsLive() {
  for (const release of await releases()) {
    if ((await (await caches.open(release)).keys()).some(({ url }) => isLive(url))) return true;
  }
  return false;
}

/**
 * Stores all the files that are missing, or none. A browser that is short of room may have dropped some.
 * @param {boolean} [wantsLive]
 */
async function fill(wantsLive) {
  const withLive = wantsLive || (await keepsLive());
  const wanted = Object.keys(FILES).filter((name) => withLive || !isLive(name));
  const stored = await Promise.all(wanted.map((name) => caches.match(new URL(name, ROOT), { cacheName: OWN })));
  const names = wanted.filter((_, index) => !stored[index]);
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(OWN);
  await Promise.all(names.map((name, index) => cache.put(new URL(name, ROOT), responses[index])));
}

/** @param {string} client @param {string} release */
async function pin(client, release) {
  if (client) await (await caches.open(release)).put(CLIENTS + client, new Response());
}

/** @param {string} client @returns {Promise<string | undefined>} */
async function releaseOf(client) {
  for (const cacheName of await releases()) if (await caches.match(CLIENTS + client, { cacheName })) return cacheName;
}

async function activate() {
  await worker.clients.claim();
  const [oldest] = await releases();
  for (const { id } of await worker.clients.matchAll({ type: "all" })) await pin(id, (await releaseOf(id)) ?? oldest);
}

/** Drops each older release that nothing runs any more. A newer one may be installing. */
async function sweep() {
  const all = await releases();
  for (const release of all) {
    const cache = await caches.open(release);
    let used = release === OWN || Boolean(worker.registration.installing ?? worker.registration.waiting);
    for (const request of (await cache.keys()).filter(({ url }) => url.startsWith(CLIENTS))) {
      if (await worker.clients.get(request.url.slice(CLIENTS.length))) used = true;
      else await cache.delete(request);
    }
    if (!used && all.indexOf(release) < all.indexOf(OWN)) await caches.delete(release);
  }
}

/** @param {FetchEvent} event @param {string} name */
async function answer({ request, clientId, resultingClientId }, name) {
  const cacheName = (request.mode !== "navigate" && (await releaseOf(clientId))) || OWN;
  await pin(resultingClientId, cacheName).catch(() => {});
  return (await caches.match(new URL(name, ROOT), { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page asks for this once it has loaded, when the one that it replaced is gone.
worker.addEventListener("message", (event) => event.waitUntil(sweep().then(() => fill(event.data === "live"))));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = pathname.slice(ROOT.pathname.length) || PAGE;
  const ours = origin === ROOT.origin && pathname.startsWith(ROOT.pathname) && event.request.method === "GET";
  // An older page may need a file that this release lacks, but another site's page is never ours to answer.
  if (RELEASE && ours && (name in FILES || event.request.mode !== "navigate")) event.respondWith(answer(event, name));
});
