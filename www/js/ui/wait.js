// A dialog that stands while the relays are asked something.

import { make } from "../browser/dom.js";
import { text } from "../i18n/messages.js";
import { ask, button } from "./dialog.js";

/**
 * @template Answer
 * @param {string} reason A catalogue key.
 * @param {(signal: AbortSignal) => Promise<Answer>} work The signal fires if the player cancels.
 * @returns {Promise<Answer | "cancelled">}
 */
export async function waitForRelays(reason, work) {
  const cancel = button("cancel", "action.cancel");
  const closed = ask({ title: "live.checking", body: [make("p", {}, text(reason))], buttons: [cancel], kind: "wait" });
  const cancelling = new AbortController();
  const cancelled = closed.then(() => {
    cancelling.abort();
    return /** @type {const} */ ("cancelled");
  });

  try {
    return await Promise.race([cancelled, work(cancelling.signal)]);
  } finally {
    cancel.click();
  }
}
