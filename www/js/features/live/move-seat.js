// "Continue on another device": the link that takes this player's seat elsewhere.

import { Matches } from "#page";
import { make, setText } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { ask, button } from "../../ui/dialog.js";
import { qrCode } from "../../ui/qr-code.js";
import { addressOfLink, copy, sendFragment } from "../../ui/sharing.js";

/** @param {import("../../game/game.js").Game} game */
export async function moveSeat(game) {
  const { id, seat } = Matches.shown(game.table) ?? {};
  if (!seat) return;

  let fragment = seat;
  let code = qrCode(addressOfLink(fragment), "live.moveSeat.code");
  const warning = make("p", { class: "warning" }, text("live.moveSeat.warning"));
  const explanation = make("p", { "aria-live": "polite" });
  const copyLink = button("copy", "live.copy");
  const close = button("cancel", "action.close", { autofocus: "" });
  const sendLink = button("link", "action.invite", { class: "primary" });

  function follow() {
    const match = Matches.shown(game.table);
    if (!match?.seat || match.id !== id) return close.click();

    if (match.seat !== fragment) {
      fragment = match.seat;
      const stale = code;
      code = qrCode(addressOfLink(fragment), "live.moveSeat.code");
      stale.replaceWith(code);
    }
    // The other device takes the game from the relays, so it would lack a move that is still here.
    for (const part of [warning, code, copyLink, sendLink]) part.hidden = !match.isSent;
    setText(explanation, text(match.isSent ? "live.moveSeat.more" : "live.moveSeat.unsent"));
  }
  const closed = new AbortController();
  game.addEventListener("change", follow, { signal: closed.signal });
  follow();

  const action = await ask({
    title: "live.moveSeat",
    body: [warning, explanation, code, copyLink],
    buttons: [close, sendLink],
    kind: "with-code",
  });
  closed.abort();
  if (action === "link") await sendFragment(fragment, text("live.sentSeat"));
  if (action === "copy") await copy(addressOfLink(fragment), "notice.linkCopied");
}
