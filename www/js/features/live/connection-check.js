// "Check the connection": tests each relay that the site lists, and shows the results as they come.

import { make } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { checkRelays, listedRelays } from "../../relays/check.js";
import { obstacle } from "../../relays/obstacle.js";
import { ask } from "../../ui/dialog.js";
import { datedTrial } from "./time.js";

/** @import { Game } from "../../game/game.js" */

const RESULTS = {
  passed: "connection.passed",
  unreachable: "connection.unreachable",
  refused: "connection.refused",
  withheld: "connection.withheld",
  slow: "connection.slow",
};

/** @param {Game} game */
export async function checkConnection(game) {
  const results = make("ul", { class: "relays" });
  const verdict = make("p", {}, text("connection.testing"));
  const closing = new AbortController();
  const closed = ask({ title: "connection.title", body: [make("div", { "aria-live": "polite" }, results, verdict)] });
  closed.then(() => closing.abort());

  verdict.textContent = await check(game, results, closing.signal);
  await closed;
}

/**
 * @param {Game} game
 * @param {HTMLElement} results It gets a row for each relay.
 * @param {AbortSignal} signal
 * @returns {Promise<string>} What the results mean for live play.
 */
async function check(game, results, signal) {
  const why = obstacle();
  if (why) return text(why);
  const listed = await listedRelays();
  if (listed === "none") return text("live.noRelays");
  if (listed === "download" || signal.aborted) return text("refusal.download");

  const cells = new Map(listed.map((url) => [url, make("b", {}, "…")]));
  for (const [url, cell] of cells) {
    results.append(make("li", {}, make("span", {}, url.replace("wss://", "")), " ", cell));
  }

  const passed = await checkRelays(await datedTrial(game.table), listed, {
    signal,
    onResult(url, result) {
      const cell = cells.get(url);
      cell?.replaceChildren(text(RESULTS[result]));
      cell?.classList.toggle("failed", result !== "passed");
    },
  });
  if (passed.length === 0) return text("live.noneWorks");
  return text("connection.works", { count: passed.length, total: listed.length });
}
