// Live play between two browsers, through real relays on this machine.

import { verifyEvent } from "nostr-tools/pure";
import { expect, FULL } from "./support/fixtures.js";
import { picker } from "./support/player.js";
import { accept, arrived, invitationOf, pair, playTurn, sentBy, test } from "./support/relay.js";
import { BROWSERS, drive } from "./support/webdriver.js";

const events = (sent) => sent.filter(([type]) => type === "EVENT").map(([, event]) => event);

test("a whole game and a rematch, with a watcher, a reload on each side and one event a turn", async ({
  player,
  page,
  relays,
}) => {
  await relays();
  const sent = sentBy(page);
  await player.open("#live=new");
  await expect(player.html).toHaveAttribute("data-live", "waiting");
  const invitation = await invitationOf(player);
  const guest = await accept(player, invitation);
  await expect(page.locator("[data-invite]")).toHaveCount(0);
  const watcher = await accept(player, player.url + (await player.shared("menu", "share", "watchLink")));

  const [pick, before] = [picker(14), events(sent).length];
  let hooks = {};
  for (let turn = 1; hooks.state !== "over"; turn++) {
    hooks = await playTurn([player, guest], pick);
    if (turn === 3) await expect(guest.page).toHaveTitle(/Your turn/);
    if (turn === 4) await Promise.all([player, guest, watcher].map((it) => it.reload()));
  }
  await arrived([watcher], hooks.moves);
  expect(await watcher.offered()).toEqual([]);
  expect(events(sent).length - before).toBe(Math.ceil(hooks.moves.split(".").length / 2));
  expect(events(sent).every(verifyEvent)).toBe(true);
  expect(JSON.stringify(sent)).not.toContain("moves");

  // The offer and the first move each find a player who has gone to the puzzles.
  const waiting = page.locator("#waiting");
  await player.press("puzzles", "daily");
  await guest.press("again");
  await expect(waiting).toHaveText("Your friend wants another game");
  await waiting.click();
  await expect(player.note).toContainText("wants another game");
  await player.press("again");
  await arrived([player, guest, watcher], "");
  await player.press("puzzles");
  await guest.play("e3");
  await expect(waiting).toHaveText("Your friend waits for your move");
  await waiting.click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await arrived([player, watcher], "e3");
  expect(await player.storedMoves()).toEqual(await guest.storedMoves());
  expect([(await player.storedMoves()).length, await watcher.storedMoves()]).toEqual([2, []]);

  const third = await accept(player, invitation);
  await expect(third.notice).toContainText(/have the seats.*Continue on another device/);
  await arrived([third], "e3");
});

test("each arranges their own seeds for Omweso, across a reload", async ({ player, page, relays }) => {
  await relays();
  await player.open("");
  await player.press("friend", "away");
  await player.unfold();
  await page.locator("[value=omweso]").check();
  await player.press("start");
  const guest = await accept(player, await invitationOf(player));
  for (const [who, from, to] of [
    [player, "a1", "a2"],
    [guest, "a4", "b3"],
  ]) {
    await who.page.locator(".arrangements").waitFor();
    await who.press(from, to, to);
    await who.reload();
    await expect(who.status).toHaveText("30 of 32 seeds placed");
    await who.press(to, to, "arranged");
  }
  await expect(page.locator("[data-pit=b3]")).toHaveAttribute("data-seeds", "4");
  await expect(guest.button("a2")).toHaveAttribute("data-seeds", "4");
  await playTurn([player, guest], picker(1));
  expect(await guest.rows()).toEqual(await player.rows());
});

test("offers, a move taken back and a phrase, with two windows of one browser and a second tab", async ({
  player,
  page,
  relays,
}) => {
  await relays();
  await player.open("#live=new");
  const guest = await player.anotherTab();
  await guest.page.goto(await invitationOf(player));
  await guest.press("start");
  await expect(player.html).toHaveAttribute("data-live", "connected");
  await expect(page).not.toHaveURL(/live=/);
  const twin = await player.anotherTab();
  await twin.open(new URL(page.url()).hash);

  await twin.play("d2");
  await arrived([player, guest], "d2");
  await player.press("undo");
  await guest.press("grant");
  await arrived([player, twin], "");
  await player.play("c2");
  await arrived([guest, twin], "c2");
  await guest.press("say", "phrase-1");
  await expect(player.note).toContainText("Good move!");
  await guest.press("menu", "concede", "draw");
  await player.press("draw");
  for (const it of [player, twin, guest]) await expect(it.html).toHaveAttribute("data-result", "1/2-1/2");
  expect(await player.storedMoves()).toEqual(["c2", "c2"]);
});

test("neither need be there when the other moves, and My games says whose move it is", async ({
  player,
  page,
  relays,
}) => {
  await relays();
  await player.open("#live=new");
  const invitation = await invitationOf(player);
  await player.play("d2");
  await expect(page.locator("#near")).toContainText("Connected");
  await player.open("#level=2&moves=c2.e3");
  await page.goto("about:blank");
  const guest = await accept(player, invitation);
  await arrived([guest], "d2");
  await guest.play("e3");
  await expect(guest.page.locator("#near")).toContainText("Connected");
  await guest.page.close();

  await player.open("");
  await expect(page.locator("#waiting")).toHaveText("Your friend waits for your move");
  await expect(page).toHaveTitle(/Your turn/);
  await player.press("savedGames");
  await page.locator(".game", { hasText: /Your friend.*Your turn/ }).click();
  await arrived([player], "d2.e3");
});

test("a friend is reminded, and then told that the game goes on by link", async ({ player, page, relays }) => {
  await relays();
  const guest = await pair(player);
  await player.play("d2");
  await arrived([guest], "d2");

  await guest.open("#level=2&moves=c2.e3");
  await guest.open(await player.shared("menu", "live", "remind"));
  await guest.play("e3");
  await arrived([player], "d2.e3");

  await player.press("menu", "live", "byLink");
  await expect(page.getByRole("dialog")).not.toContainText("clock");
  await player.press("confirm");
  await expect(guest.notice).toContainText("goes on by link");
  for (const it of [player, guest]) await expect(it.page).not.toHaveURL(/watch=/);
  await player.play("a2");
  await guest.open(await player.shared("send"));
  expect(await guest.storedMoves()).toContain("d2 e3 a2");
});

test("a live move made before the script for live play has come is kept, and then sent", async ({ player, relays }) => {
  await relays();
  const guest = await pair(player);
  await player.play("d2");
  await arrived([guest], "d2");

  const held = [];
  await guest.page.route("**/later.js", (route) => held.push(route));
  await guest.page.reload();
  await expect(guest.page.locator("#near")).toContainText("Connecting");
  await guest.play("e3");
  expect(await guest.storedMoves()).toEqual(["d2 e3"]);
  await expect(guest.page.locator("#near")).toContainText("Connecting");

  await held[0].continue();
  await expect(guest.html).toHaveAttribute("data-live", "connected");
  await expect(guest.alert).toHaveCount(0);
  await arrived([player], "d2.e3");
});

test("Chromium plays Firefox", async ({ player, relays }) => {
  test.skip(!FULL, "Firefox is slow to start, and browsers.spec.js plays a game in it");
  test.slow();
  await relays();
  await player.open("#live=new");
  await drive(BROWSERS.Firefox, async (send) => {
    const run = (script) => send("execute/sync", { script, args: [] });
    const click = (selector) =>
      expect.poll(() => run(`const it = document.querySelector('${selector}'); it?.click(); return !!it`)).toBe(true);
    await send("url", { url: await invitationOf(player) });
    await click('[data-action="start"]');
    for (const [own, other] of [
      ["d2", "e3"],
      ["a2", "h3"],
    ]) {
      await player.play(own);
      await click(`html[data-moves$="${own}"][data-state="move"] [data-pit="${other}"]`);
      await expect(player.html).toHaveAttribute("data-moves", new RegExp(`${other}$`));
    }
    await player.press("menu", "concede", "s");
    await expect.poll(() => run("return document.documentElement.dataset.result")).toBe("0-1");
  });
});
