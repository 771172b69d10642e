// The true time, from the site's own host. A phone with the wrong time zone is out by hours, and relays refuse its events.

/** In milliseconds: how long the host has to answer. */
const PATIENCE = 30_000;

/** @returns {Promise<number | undefined>} */
async function fetchHostTime() {
  // The service worker answers only GET, and no cache on the way has seen this address.
  const address = `./?${Math.random()}`;
  const how = /** @type {const} */ ({ method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
  const response = await fetch(address, how).catch(() => undefined);
  const date = Date.parse(response?.headers.get("date") ?? "");
  if (Number.isNaN(date)) return undefined;

  // A host's own cache may ignore the query. Some then give the date of their copy and some the present one.
  const aged = date + 1000 * (Number(response?.headers.get("age")) || 0);
  return Math.abs(aged - Date.now()) < Math.abs(date - Date.now()) ? aged : date;
}

/** Both are in milliseconds. There is no time if the host gives none. */
export async function timeAndRoundTrip() {
  const askedAt = performance.now();
  const hostTime = await fetchHostTime();
  return { hostTime, roundTrip: performance.now() - askedAt };
}
