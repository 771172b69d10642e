// Playing against the computer.

import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS, picker } from "./support/player.js";

/** Past the opening and far from decided, so that level 8 takes its full time. North is to move. */
const LEVEL = "0,0,1,1,0,2,2,2/4,0,1,6,6,0,1,6/0,1,5,0,4,4,4,4/1,3,1,2,2,1,0,0 n 5 5";

test("the page opens against level 2, and a whole game is played to its end", async ({ player, page }) => {
  await player.open("");
  await expect(player.status).toHaveText("Your turn");
  await expect(page.locator(".player")).toHaveText([/Learner Computer · level 2\s+32 seeds/, /You\s+32 seeds/]);
  const pick = picker(3);
  // Its pauses are cut short, since a game can be long.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (action, millis) => wait(action, millis < 1000 ? 0 : millis);
  });
  while ((await player.settled()).state !== "over") {
    const offered = await player.offered();
    expect(offered.filter((name) => /[34]/.test(name))).toEqual([]);
    await player.press(pick(offered));
  }
  const { result } = await player.hooks();
  await expect(player.status).toHaveText({ "1-0": /^You win!/, "0-1": /^Learner wins/, "1/2-1/2": /draw/ }[result]);
  expect(page.workers()).toHaveLength(1);
  await player.press("again");
  expect((await player.settled()).moves).toMatch(/^[a-h]3$/);
});

test("a friend at the same device is two taps away", async ({ player }) => {
  await player.open("");
  await player.press("friend", "here", "d2");
  await expect(player.status).toHaveText("North to move");
});

test("a new game takes a level and a side, and the level is remembered", async ({ player, page }) => {
  await player.open("");
  await player.press("new");
  await page.getByRole("radio", { name: "Herder" }).check();
  await expect(page.getByRole("dialog")).toContainText("Counts three laps");
  await player.unfold();
  await page.getByRole("radio", { name: "North" }).check();
  await player.press("start", "e3");
  expect((await player.settled()).moves).toMatch(/^e3\.[a-h]2$/);
  await player.press("undo");
  await expect(page).toHaveURL(/seat=n&level=4&/);
  expect(await player.hooks()).toMatchObject({ state: "move", moves: "" });
  await player.open();
  await player.press("new");
  await page.getByRole("radio", { name: "Computer" }).check();
  await expect(page.getByRole("radio", { name: "Herder" })).toBeChecked();
});

test("a link cancels the search, and its late answer is never played", async ({ player, page }) => {
  // Until the engine has come and the worker has its task, there is no search to cancel.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      window.isSearching = true;
    };
  });
  const started = page.waitForEvent("worker");
  await page.goto(player.url + link({ position: LEVEL, level: 8 }));
  await page.waitForFunction(() => window.isSearching);
  await expect(player.status).toHaveText("Master is thinking…");
  const ended = (await started).waitForEvent("close");
  await page.goto(player.url + link({ position: LEVEL }));
  await ended;
  await page.waitForTimeout(2500);
  expect(await player.hooks()).toMatchObject({ state: "move", moves: "" });
});

test("a hint gives its reason, then a good pit, and then the good answer", async ({ player }) => {
  await player.open(link({ position: POSITIONS.lastTurn, level: 1 }));
  const plain = await player.picture();
  await player.press("hint");
  await expect(player.note).toHaveText("One move wins at once. Ask again for the pit.");
  await player.press("hint");
  await expect(player.note).toHaveText("Hint: f2, and take 3 seeds from d.");
  expect(await player.picture()).not.toBe(plain);
  await player.press("f2", "hint");
  await expect(player.note).toContainText("Hint: Capture 3 · kurasa");
});

test("two levels play each other, and can be paused", async ({ player, page }) => {
  await player.open("");
  await player.press("new");
  await player.unfold();
  await page.getByLabel("Watch two computers").check();
  await page.getByRole("combobox", { name: "Level" }).selectOption("5");
  await player.press("start");
  await expect(player.html).toHaveAttribute("data-moves", /\..*\./);
  await player.press("pause");
  const { moves } = await player.hooks();
  await page.waitForTimeout(1200);
  await expect(player.status).toContainText("Paused");
  await expect(player.html).toHaveAttribute("data-moves", moves);
  await player.press("pause");
  await expect(player.html).not.toHaveAttribute("data-moves", moves);
});

test("a win is celebrated, and leads to the next opponent", async ({ player, page }) => {
  await player.open(link({ position: POSITIONS.lastTurn, level: 2 }));
  await player.press("f2", "x");
  await expect(page.locator(".won")).toContainText(/You win!.*Seeds: 6 to 1/s);
  await page.getByRole("button", { name: "Challenge Cousin" }).press("Enter");
  await expect(page).toHaveURL(/level=3(&|$)/);
});

test.describe("when the worker fails", () => {
  test.use({ allowErrors: true });

  test("it is restarted and the game goes on", async ({ player, page }) => {
    const body = 'postMessage("started"); onmessage = () => { throw new Error("broken"); };';
    await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
    let started = 0;
    page.on("worker", () => started++);
    await player.open(link({ level: 3 }));
    await player.press("d2");
    expect((await player.settled()).moves).toMatch(/^d2\.[a-h]3$/);
    expect([started, page.workers().length]).toEqual([2, 1]);
  });

  test("by hanging, only one move waits for it", async ({ player, page }) => {
    await page.clock.install();
    await page.route("**/worker.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: 'postMessage("started");' }),
    );
    let started = 0;
    page.on("worker", () => started++);
    await player.open(link({ level: 3 }));
    await player.press("d2");
    await expect(async () => {
      await page.clock.fastForward(11_000);
      expect((await player.hooks()).moves).toMatch(/^d2\.[a-h]3$/);
    }).toPass();
    const before = started;
    expect((await player.play("a2")).moves.split(".")).toHaveLength(4);
    expect(started).toBe(before);
  });

  test("and none can be had, the game still goes on", async ({ player, page }) => {
    await page.route("**/worker.js", (route) => route.abort());
    await player.open(link({ position: LEVEL, level: 8 }));
    expect((await player.settled()).moves).toMatch(/^[a-h][34][xprn]*$/);
  });
});
