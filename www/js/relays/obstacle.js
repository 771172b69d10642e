// Whether this page can reach relays at all.

/** @returns {string | undefined} The catalogue key of the reason why it cannot. */
export function obstacle() {
  if (ONE_FILE) return "file.needsWeb";
  return isSecureContext ? undefined : "live.insecure";
}
