// Visits every screen, by hooks alone, so that it works in any language.

import { hostTimed, joinAs, playInTurn } from "./live.js";
import { exercises, LOST_GAME, link, POSITIONS, solution } from "./player.js";
import { startRelay } from "./relay.js";

/** After these, e2 can capture. */
const BEFORE_A_QUESTION = "1. f2 h3 2. d2 e3 3. g2 c3r";

/** Calls `look` with each screen's name while that screen is shown. */
export async function tour(player, look) {
  const { page } = player;
  const open = (values) => player.open(link(values));
  const see = async (name, selector = "#game") => {
    await page.locator(selector).first().waitFor();
    await player.settled();
    await look(name);
  };
  const dialog = async (name, ...presses) => {
    await player.press(...presses);
    await see(name, "dialog");
    await player.press("cancel");
  };
  const start = async (name, mode, ways, look) => {
    await player.press("new");
    await page.locator(`[name=mode][value=${mode}]`).check();
    await page.evaluate(() => [...document.querySelectorAll("details")].map((it) => it.setAttribute("open", "")));
    for (const way of ways) await page.locator(`[name=${way}]`).check();
    if (look) await see("new game");
    await player.press("start");
    if (name) await see(name);
  };

  await player.open("");
  await see("first screen");
  await dialog("friend", "friend");
  await dialog("ladder", "new");
  await dialog("more", "menu");
  await dialog("settings", "settings");
  await player.press("settings", "homeRules");
  for (const question of ["seeds", "resow", "capture", "begins"]) {
    await see(`home rules: ${question}`, `dialog [name=${question}]`);
    await player.press("next");
  }
  await see("home rules in words", "dialog .sentences");
  await player.press("cancel");
  await page.keyboard.press("?");
  await see("keys", "dialog dl");
  await player.press("cancel", "menu", "help");
  await see("help", "dialog section:nth-child(6) canvas[width]");
  await player.press("learn");
  await see("learn", "dialog ol");
  await player.press("about");
  await see("about", "dialog dl");
  await player.press("cancel", "capture");
  await see("lesson", "#side");
  await player.press("f2");
  await see("lesson's choice");
  await player.press("x");
  await see("lesson done");
  await player.press("learn", "pits");
  for (const [key, ...fields] of exercises("lessons").filter(([key]) => key.startsWith("pits."))) {
    if (key !== "pits.1") await player.press("next");
    await player.play(solution(fields)[0]);
  }
  await see("strategy lesson done", "[data-action=playOut]");
  await player.press("puzzles");
  await see("puzzles", ".tile canvas");
  await player.press("daily");
  await see("puzzle", "#side .puzzle");
  await player.press("learn", "drill");
  await see("drill", ".drill");
  await player.press("play", "learn", "setUp");
  await see("set-up", ".keypad");
  await player.press("rules");
  await see("rules and phase", "dialog [name=phase]");
  await player.press("cancel", "analysis");
  await see("analysis", "[data-pit][data-verdict]");
  await page.goBack();

  await start("series", "sameDevice", ["series", "together", "eye"], true);
  await player.press("menu", "concede");
  await see("resign or draw", "dialog [data-action=draw]");
  await player.press("s", "again");
  await see("initiative");
  await open({ rules: "igisoro" });
  await start("", "computer", ["boards", "blind"]);
  await see("blindfold on two boards", "#board-switcher canvas");
  await player.openBoards(6, BEFORE_A_QUESTION);
  await player.press("e2");
  await see("question on six boards", "#board-switcher ~ #panel [data-choice=x]");
  await player.openBoards(2, BEFORE_A_QUESTION, { sight: "blind" });
  await see("blindfold in mid-game", "#typing input");

  await open({ rules: "omweso", arrange: 2, level: 1 });
  await page.locator(".arrangements").waitFor();
  await player.press("a1", "a2");
  await see("arranging");
  await open({ rules: "omweso", position: POSITIONS.ends, moves: "f1xx" });
  await see("both ends");
  await player.press("menu", "help");
  await see("help for Omweso", "dialog #help-ends");

  await open({ position: POSITIONS.reversal });
  await player.press("b2");
  await see("reversal");
  await open({ moves: "d2", seat: "n", game: "abc", south: "Keza" });
  await see("challenge");
  await player.press("e3");
  await see("by link");
  await player.press("menu", "share");
  await see("share", "dialog [data-action=copy]");
  await player.press("picture");
  await see("picture", "dialog canvas");
  await player.press("cancel", "savedGames", "import");
  await see("import", "dialog textarea");
  await open({ moves: "d2.e3.d2" });
  await see("damaged link", "[role=alert]");
  await open({ position: POSITIONS.lastTurn, moves: "f2x", level: 3 });
  await see("won");
  await open({ moves: LOST_GAME, level: 4 });
  await see("lost");
  await player.press("review");
  await see("review's moment", "[data-action=reveal]");
  await player.press("reveal");
  await see("review's answer", "[data-action=next]");
  await player.press("toAllTurns");
  await page.locator(".faults li > button").first().click();
  await see("all turns", ".faults [aria-expanded=true]");
  await page.locator("#side .close").click();
  // A paused replay does not settle.
  await player.pauseReplay();
  await look("paused replay");
  await player.press("d2");
  await player.settled();
  await player.showMoves();
  await see("moves", ".moves b");
  await player.press("savedGames");
  await see("my games", ".games canvas");
  await player.open(link({ level: 2, moves: "d2.d3.h2.c3.c2.f3x" }));
  await see("coming back", "#waiting");

  const relay = await startRelay();
  try {
    await tourLivePlay(player, relay, see);
  } finally {
    await relay.kill();
  }
}

async function tourLivePlay(player, relay, see) {
  const { page } = player;
  const held = new Promise((resolve) => page.route("**/relays.json", resolve, { times: 1 }));
  await player.open("#live=new");
  await see("testing the relays", "dialog.wait");
  await (await held).fulfill({ json: [] });
  await see("no live play", "dialog [role=alert]");
  await player.press("confirm");

  await page.route("**/relays.json", (route) => route.fulfill({ json: [relay.url] }));
  await player.press("settings", "checkConnection");
  await see("connection", ".relays b:not(:text('…'))");
  await player.press("cancel");

  const invitation = await hostTimed(player, "Aline");
  await see("invitation", "dialog canvas");
  await player.press("cancel");
  await see("waiting for a friend");
  await player.press("menu", "callOff");
  await see("calling off", "dialog [data-action=confirm]");
  await player.press("cancel");
  await page.evaluate((url) => location.assign(url), invitation);
  await see("joining", "dialog.join");
  await player.press("cancel");

  const friend = await joinAs(player, invitation, "Keza");
  await playInTurn([player, friend], ["d2", "e3"]);
  await see("live game", ".clock.running");
  await player.press("say");
  await see("phrases", "dialog #live-clock");
  await player.press("cancel", "menu", "moveSeat");
  await see("moving a seat", "dialog canvas:visible");
  await player.press("cancel", "menu", "live", "byLink");
  await see("going on by link", "dialog [data-action=confirm]");
  await player.press("cancel", "learn", "capture");
  await see("lesson with a live clock", "#beside > #live-clock");
  await friend.page.close();
}
