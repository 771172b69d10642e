// No game is lost: reloads, crashes, two tabs, and storage that fails.

import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS, stopClock } from "./support/player.js";

test.describe("in mid-animation", () => {
  test.use({ reducedMotion: "no-preference" });
  test("a crash loses nothing, and the computer goes on", async ({ player, page }) => {
    await stopClock(page);
    await player.open(link({ rules: "kubuguza", level: 3, seat: "n", moves: "d2" }));
    await player.press("e3");
    await expect(player.html).toHaveAttribute("data-state", "busy");
    const crashed = page.waitForEvent("crash");
    (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
    await crashed;

    const later = await player.anotherTab();
    await later.page.goto(player.url);
    await expect(later.html).toHaveAttribute("data-moves", /^d2\.e3\.[a-h][12]/);
    await expect(later.page.locator(".player b")).toHaveText(["Cousin", "You"]);
    await expect(later.page).toHaveURL(/rules=kubuguza/);
  });
});

test("an unfinished choice is asked again, and what was undone can still be redone", async ({ player }) => {
  await player.open(link({ position: POSITIONS.capture }));
  await player.press("f2");
  await player.reload();
  expect(await player.offered()).toEqual(["p", "x"]);
  await player.press("p", "undo");
  await player.open("");
  await player.press("redo");
  await expect(player.html).toHaveAttribute("data-moves", "f2p");
});

test("a new game or a link never takes another's place", async ({ player }) => {
  await player.open();
  await player.press("d2", "new", "start", "confirm", "d2", "e3");
  await player.open(link({ moves: "a2" }));
  await player.open(link({ moves: "a2" }));
  expect(await player.storedMoves()).toEqual(["a2", "d2", "d2 e3"]);
});

test("two tabs that play one game differently keep both", async ({ player }) => {
  await player.open(link({ moves: "d2" }));
  const other = await player.anotherTab();
  await other.open("");
  await player.press("e3");
  await expect.poll(() => other.storedMoves()).toEqual(["d2 e3"]);
  await other.press("h3");
  await expect(other.notice).toContainText("Both are kept");
  await player.press("a2");
  await expect.poll(() => player.storedMoves()).toEqual(["d2 e3 a2", "d2 h3"]);
  expect([(await player.reload()).moves, (await other.reload()).moves]).toEqual(["d2.e3.a2", "d2.h3"]);
});

test("persistent storage is asked for, and a backup is suggested after five games", async ({ player, page }) => {
  await page.addInitScript(() => {
    if (location.host) navigator.storage.persist = async () => !sessionStorage.setItem("asked", "yes");
  });
  await player.open();
  for (const pit of ["a2", "b3", "c2", "d3", "e2"]) {
    await expect(player.notice).toHaveCount(0);
    await player.press(pit, "menu", "concede", "s");
    if (pit !== "e2") await player.press("again");
  }
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");
  await player.notice.getByRole("button", { name: "Back up" }).click();
  const backup = await player.download(() => player.press("download"));
  expect(Object.keys(JSON.parse(backup.text).items)).toHaveLength(6);
});

test("when storage is full, play goes on, the page says so, and saving resumes with room", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    for (let [size, item] = [2 ** 22, 0]; size >= 1; item++) {
      try {
        localStorage.setItem(`filler ${item}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.press("d2", "e3");
  await expect(player.alert).toContainText("cannot be saved");
  await expect.poll(() => page.evaluate(() => history.state.bookmark.text)).toContain("e3");
  expect((await player.reload()).moves).toBe("d2.e3");
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await player.press("a2");
  expect(await player.storedMoves()).toEqual(["d2 e3 a2"]);
  await expect(player.alert).toHaveCount(0);
});

test("when storage is blocked, play goes on and the visit's games are still listed", async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await player.open();
  await player.press("d2");
  await expect(player.alert).toContainText("cannot be saved");
  await player.press("new", "start", "confirm", "a2", "savedGames");
  await expect(page.locator(".games li")).toHaveCount(2);
});

for (const [name, spoil, words] of [
  ["damaged", (raw) => raw.slice(0, 20), "set aside"],
  ["from a later release", (raw) => raw.replace('"version":1', '"version":2'), "newer version"],
]) {
  test(`data that is ${name} is reported and kept`, async ({ player, page }) => {
    await player.open(link({ moves: "d2.e3", level: 4 }));
    const spoilt = Object.entries(await player.stored()).map(([name, raw]) => [name, spoil(raw)]);
    await player.store(Object.fromEntries(spoilt));
    await player.open("");
    await expect(player.alert).toContainText(words);
    await player.press("friend", "here", "a2", "settings");
    await page.getByLabel("Slow").check();
    expect(Object.values(await player.stored())).toEqual(expect.arrayContaining(spoilt.map(([, raw]) => raw)));
    await player.press("cancel", "savedGames");
    await expect(page.locator(".games li")).toHaveCount(1);
    await expect(page.getByRole("dialog")).toContainText("damaged or from a newer version");
  });
}

test("a game ends by resignation or agreement, and stays ended", async ({ player, page }) => {
  await player.open(link({ moves: "d2.e3", level: 1 }));
  await player.press("menu", "concede");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["I resign", "Keep playing"]);
  await player.press("s");
  expect(await player.reload()).toMatchObject({ state: "over", result: "0-1" });
  await expect(player.status).toHaveText("Seedling wins. You resigned.");
  await player.open(link({ moves: "d2" }));
  await player.press("menu", "concede");
  await page.getByRole("button", { name: "We both agree" }).click();
  await expect(player.html).toHaveAttribute("data-result", "1/2-1/2");
});

test("a reload finds its game even if the browser drops the history entry's state", async ({ player, page }) => {
  await player.open(link({ moves: "d2" }));
  await player.press("e3");
  await expect(page).toHaveURL(/d2.e3/);
  await page.evaluate(() => history.replaceState(null, "", "#moves=d2"));
  expect((await player.reload()).moves).toBe("d2.e3");
  expect(await player.storedMoves()).toEqual(["d2 e3"]);
});

test("a game's address in a new tab is the same game", async ({ player, page }) => {
  await player.open(link({ level: 1 }));
  await player.play("d2");
  const tab = await player.anotherTab();
  await tab.open(new URL(page.url()).hash);
  const { moves } = await tab.play((await tab.offered())[0]);
  await player.press("menu");
  await page.getByRole("button", { name: "Flip the board" }).click();
  await expect.poll(() => player.storedMoves()).toEqual([moves.replaceAll(".", " ")]);
});

test("two tabs that move at the same moment keep both games", async ({ player }) => {
  await player.open(link({ moves: "d2" }));
  const tab = await player.anotherTab();
  await tab.open("");
  const when = Date.now() + 1000;
  const moveThen = ([pit, when]) => {
    while (Date.now() < when);
    document.querySelector(`[data-pit="${pit}"]`).click();
    return document.documentElement.dataset.moves.replaceAll(".", " ");
  };
  // A tab that has already seen the other's move plays nothing, and then there is only one game.
  const shown = await Promise.all([
    player.page.evaluate(moveThen, ["e3", when]),
    tab.page.evaluate(moveThen, ["f3", when]),
  ]);
  await expect.poll(() => player.storedMoves()).toEqual([...new Set(shown)].sort());
});

test("a browser that may erase the games says so once, after a finished game", async ({ player, page }) => {
  await page.addInitScript(() => location.host && Object.assign(navigator.storage, { persist: async () => false }));
  await player.open();
  await player.press("a2");
  await expect(player.notice).toHaveCount(0);
  await player.press("menu", "concede", "s");
  await expect(player.notice).toContainText("may erase your games");
  await player.reload();
  await player.press("again", "b3", "menu", "concede", "s");
  await expect(player.html).toHaveAttribute("data-state", "over");
  await expect(player.notice).toHaveCount(0);
});
