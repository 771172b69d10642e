// A tournament on wooden boards.

import { readFileSync } from "node:fs";
import axe from "axe-core";
import { SCREENS } from "./support/browser.js";
import { CODES } from "./support/catalogues.js";
import { CLASS, Organiser } from "./support/club.js";
import { expect, test } from "./support/fixtures.js";

test.use(SCREENS.desk);

test("a class of 33 comes to a winner, through mishaps and reloads, with no network", async ({ player, page }) => {
  await player.open("");
  await player.press("learn");
  await page.getByRole("link", { name: "Run a tournament" }).click();
  const desk = await Organiser.at(player);
  // The list is kept even if the page is left before any timer has run.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 1 }));
  await page.locator('[name="players"]').fill(CLASS.join("\n"));
  await desk.reload();
  await desk.press("start");
  expect(await desk.tables()).toHaveLength(16);
  await desk.press("next");
  await expect(desk.alert).toContainText("16 tables have no result yet");

  await desk.press("addPlayer");
  await page.keyboard.type("Late\n");
  await expect(desk.table(17)).toHaveAttribute("data-second", "Late");
  const names = [...CLASS, "Late"];
  const met = new Set();
  for (let round = 1; round <= 6; round++) {
    await expect(desk.html).toHaveAttribute("data-round", String(round));
    const tables = await desk.tables();
    await desk.reload();
    expect(await desk.tables()).toEqual(tables);
    await page.context().setOffline(true);
    for (const table of tables) met.add([...table].sort().join());
    await desk.playRound(names);

    if (round === 3) {
      const before = await desk.standings();
      await page.getByLabel("The round before").click({ clickCount: 2 });
      await expect(desk.html).toHaveAttribute("data-round", "1");
      await desk.table(1).locator('[data-score][aria-pressed="false"]').first().click();
      expect(await desk.standings()).not.toEqual(before);
      await desk.press("undo");
      expect(await desk.standings()).toEqual(before);
      await page.getByLabel("The round after").click({ clickCount: 2 });
    }
    if (round < 6) await desk.press("next");
    await page.context().setOffline(false);
  }
  expect(met.size).toBe(6 * 17);
  await expect(desk.status).toHaveText(`${CLASS[0]} wins the tournament`);
  expect((await desk.standings())[0]).toEqual([CLASS[0], 12]);
  await desk.editPlayer(CLASS[5]);
  await expect(page.locator(".why")).toContainText("the opponents’ points count next");
});

test("a name is mended, seats are swapped, and a second tab and another laptop follow", async ({ player, page }) => {
  const desk = await Organiser.at(player);
  await desk.begin(["Aline", "Kesa", "Eric", "<b>Jo</b>"]);
  const projector = await Organiser.at(await player.anotherTab(), "#projector");
  await page.bringToFront();
  await desk.editPlayer("Kesa");
  await page.locator("dialog [name=name]").fill("aline");
  await desk.press("confirm");
  await expect(page.locator("dialog [role=alert]")).toContainText("Two players are called");
  await expect(page.locator("dialog [name=name]")).toHaveValue("aline");
  await page.locator("dialog [name=name]").fill("=Keza");
  await desk.press("confirm");
  await expect(projector.page.locator(".lists")).toContainText("=Keza");

  const [[a, b], [c, d]] = await desk.tables();
  await desk.press("table");
  await page.getByLabel(`Swap ${b} with`).selectOption({ label: c });
  await desk.press("confirm");
  await expect
    .poll(() => desk.tables())
    .toEqual([
      [a, c],
      [b, d],
    ]);
  await desk.press("table", "1.5-0.5");
  await expect.poll(async () => (await desk.standings())[0]).toEqual([a, 1.5]);

  expect(readFileSync(await desk.save("csv"), "utf8")).toMatch(/^\ufeffPlace,Name,Points.*,'=Keza,/s);
  expect(
    readFileSync(await desk.save("picture"))
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
  const other = await Organiser.at(await player.anotherDevice());
  await other.page.locator("[name=tournament]").setInputFiles(await desk.save("file"));
  await expect.poll(() => other.standings()).toEqual(await desk.standings());

  await desk.press("menu", "tournaments");
  await page.locator('[name="players"]').waitFor();
  await page.goBack();
  await expect(desk.table(1)).toBeVisible();

  await page.emulateMedia({ media: "print" });
  await expect(desk.table(1).getByText("1½–½").filter({ visible: true })).toHaveCount(1);
  await expect(page.locator("[data-score]:visible")).toHaveCount(0);
});

test("a spreadsheet's file becomes the list, and what is wrong with one is said", async ({ player, page }) => {
  const desk = await Organiser.at(player);
  const area = page.locator('[name="players"]');
  const bring = (buffer) => page.locator("[name=list]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await bring(Buffer.from("Irène\nKeza", "latin1"));
  await expect(desk.alert).toContainText("CSV UTF-8");
  await bring(Buffer.from('\ufeffNo\tName\r\n1\tIre\u0300ne\r\n2\t"Uwase, Aline"\r\n', "utf16le"));
  await expect(area).toHaveValue('Irène\n"Uwase, Aline"');
  await expect(desk.alert).toHaveCount(0);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("P5\nNo\tName\n1\tKeza\n2\tEric"));
  await area.clear();
  await area.press("ControlOrMeta+V");
  await expect(area).toHaveValue("Keza\nEric");
  await expect(page.locator("#notice")).toContainText("Not taken for names: P5.");

  await desk.begin(["Irène", "Keza", "ire\u0300ne"]);
  await expect(desk.alert).toContainText("Two players are called");
  await desk.begin(Array.from({ length: 501 }, (_, index) => `P${index}`));
  await expect(desk.alert).toContainText("at most 500 players");

  await desk.begin(["Uwase;Aline;P5", "Keza;Irène;P6"]);
  await page.getByLabel("Aline · Irène").check();
  await desk.press("confirm");
  await expect.poll(async () => (await desk.tables()).flat().sort()).toEqual(["Keza Irène", "Uwase Aline"]);
});

test("a knockout is run by keyboard, and a tie goes to a deciding game", async ({ player, page }) => {
  const desk = await Organiser.at(player);
  async function tabTo(selector) {
    while (!(await page.locator(`${selector}:focus`).count())) await page.keyboard.press("Tab");
  }
  async function enter(selector) {
    await tabTo(selector);
    await page.keyboard.press("Enter");
  }
  await tabTo('[name="players"]');
  await page.keyboard.type("Aline\nKeza\nEric");
  await tabTo('[name="format"]');
  await page.keyboard.press("ArrowUp");
  await enter('[data-action="start"]');

  await enter('[data-score="1-1"]');
  await expect(desk.table(1)).toContainText("By lot");
  await expect(page.locator(":focus")).toHaveText("1–1");
  await enter('[data-action="decide"]');
  await enter('[data-action="next"]');
  await enter('[data-score="0-2"]');
  await expect(desk.status).toHaveText(`${(await desk.tables())[0][1]} wins the tournament`);
});

for (const code of CODES) {
  test.describe(code, () => {
    test.use({ ...SCREENS.upright, deviceScaleFactor: 1, locale: code });
    test("each screen fits a phone, and axe-core finds nothing", async ({ player, page }) => {
      const desk = await Organiser.at(player);
      const found = [];
      async function look(name) {
        const faults = await page.evaluate(() => {
          const spills = (it) => it.clientWidth > 0 && it.scrollWidth > it.clientWidth + 1;
          const wide = [...document.querySelectorAll("html, button, a, .body")].filter(spills);
          return [
            ...wide.map((it) => it.textContent.slice(0, 30)),
            ...(document.body.textContent.match(/undefined|[{}]/) ?? []),
          ];
        });
        found.push(...faults.map((fault) => `${name}: ${fault}`));
        if (code !== "en") return;
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() =>
          window.axe.run({ resultTypes: ["violations"], preload: false }),
        );
        found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${name}: ${id} at ${target}`)));
      }

      await look("form");
      await desk.begin(CLASS.slice(0, 5), "knockout");
      await desk.table(1).locator('[data-score="1-1"]').tap();
      await look("round");
      for (const action of ["table", "player", "addPlayer", "timer", "menu"]) {
        await desk.press(action);
        await look(action);
        await desk.press("cancel");
      }
      await desk.press("projector");
      await page.locator(".lists").waitFor();
      await look("projector");
      expect(found).toEqual([]);
    });
  });
}
