// The game and the tournament's page, each as one file that is opened from a folder. Firefox is in browsers.spec.js.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { CODES, catalogue } from "./support/catalogues.js";
import { Organiser } from "./support/club.js";
import { expect, test } from "./support/fixtures.js";
import { Player, picker, skipPauses } from "./support/player.js";

// Its requests are not to the site. The test makes its own check.
test.use({ allowErrors: true, permissions: ["clipboard-read", "clipboard-write"] });

/** Follows the link that downloads it, and then cuts the network. Gives its address, and what goes wrong from then on. */
async function download(page, link, testInfo) {
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  const path = testInfo.outputPath(file.suggestedFilename());
  await file.saveAs(path);
  expect(statSync(path).size).toBeLessThan(2_000_000);

  await page.goto("about:blank");
  await page.context().setOffline(true);
  const url = pathToFileURL(path).href;
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || request.url() === url || faults.push(request.url()),
  );
  return { url, faults };
}

test("the game plays, teaches, keeps its games and speaks four languages", async ({ player, page }, testInfo) => {
  await skipPauses(page);
  await player.open("");
  await player.press("learn", "oneFile");
  const { url, faults } = await download(page, page.getByRole("link", { name: "Download the file" }), testInfo);

  const file = new Player(page, url);
  const worker = page.waitForEvent("worker");
  await file.open("#level=3");
  await expect(file.notice).toContainText("Live games need the website");
  await file.play("d2");
  await worker;
  const { moves } = await file.reload();
  expect(moves).toMatch(/^d2\.\w+$/);

  await file.press("menu", "share", "game");
  await expect(file.notice.filter({ hasText: "copied" })).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain("\nigisoro.html#");
  await file.playOut(picker(1));
  await file.press("savedGames", "import");
  await page.locator("dialog textarea").fill(shared.replace(/moves=[\w.]+/, "moves=a2.h3"));
  await file.press("confirm");
  await expect(file.html).toHaveAttribute("data-moves", "a2.h3");

  await file.press("learn", "sow", "c1");
  await expect(file.status).toHaveText("Well done!");
  await file.press("puzzles", "daily");
  await expect(page.locator("#side .puzzle")).toBeVisible();
  await file.open("#live=new");
  await expect(file.notice).toContainText("Live games need the website");

  await file.press("settings");
  for (const code of CODES) {
    await page.locator("[name=language]").selectOption(code);
    await expect(page.getByRole("dialog")).toContainText(catalogue(code)["home.title"]);
  }
  expect(faults).toEqual([]);
});

test("the tournament's page runs a day, and says that phones need the web", async ({ player, page }, testInfo) => {
  await Organiser.at(player);
  const { url, faults } = await download(page, page.getByRole("link", { name: "Download this page" }), testInfo);
  const desk = new Organiser(page, url);
  await desk.open("");
  await expect(page.locator("footer")).toContainText("Playing on phones needs the website");
  await desk.begin(["Aline", "Keza"], "all");
  await desk.playRound(["Aline", "Keza"]);
  await desk.reload();
  await expect(desk.status).toHaveText("Aline wins the tournament");
  expect(faults).toEqual([]);
});
