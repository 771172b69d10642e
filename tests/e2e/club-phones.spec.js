// A tournament on phones, through real relays on this machine.

import { SCREENS } from "./support/browser.js";
import { Organiser } from "./support/club.js";
import { scanCode } from "./support/live.js";
import { expect, sentBy, test } from "./support/relay.js";

test.use({ ...SCREENS.desk, allowErrors: true });

async function join(player, address, name) {
  const { page } = await player.anotherDevice({ viewport: { width: 360, height: 640 } });
  await page.goto(address);
  await page.locator("[name=name]").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText("Wait to be let in");
  const game = page.frameLocator("iframe");
  const press = (name) => game.locator(`[data-action="${name}"]:visible`).last().click();
  const sow = (pit) => game.locator(`[data-pit="${pit}"][aria-disabled="false"]`).click();
  return { name, page, game, press, sow };
}

/** Both make a move, and the loser resigns. */
async function playGame([south, north], beginner, loser) {
  const turns = [() => south.sow("d2"), () => north.sow("e3")];
  for (const turn of beginner === south ? turns : turns.reverse()) await turn();
  await expect(loser.game.locator("html")).toHaveAttribute("data-moves", /\./);
  for (const action of ["menu", "concede", loser === south ? "s" : "n"]) await loser.press(action);
}

async function playBoth(two, losers, between) {
  await Promise.all(two.map(({ page }) => page.locator('[data-action="play"]').click()));
  await playGame(two, two[0], losers[0]);
  await between?.();
  for (const { press } of two) await press("again");
  await playGame(two, two[1], losers[1]);
}

test("four phones and two wooden boards' players go through two rounds, and a relay dies in the second", async ({
  player,
  page,
  relays,
}) => {
  test.slow();
  const [first, second] = await relays(6000, 6000);
  const sent = sentBy(page);
  const desk = await Organiser.at(player);
  await desk.begin(["Aline", "Keza", "Eric"], "swiss", "phones");
  await desk.press("projector");
  const address = await scanCode(page, ".joining img");
  await desk.press("desk");

  const phones = await Promise.all(["aline", "Keza", "Eric", "Jo"].map((name) => join(player, address, name)));
  await expect(desk.button("admit")).toHaveCount(4);
  await desk.press("admitAll", "start");
  const seated = async () =>
    (await desk.tables()).map((names) =>
      names.map((name) => phones.find((it) => it.name.toLowerCase() === name.toLowerCase())),
    );
  const chosen = (number) => desk.table(number).locator('[aria-pressed="true"]');

  // Two who come late play on wood.
  for (const name of ["Wood 1", "Wood 2"]) {
    await desk.press("addPlayer");
    await page.keyboard.type(`${name}\n`);
    await expect(page.locator(`[data-player="${name}"]`)).toBeVisible();
  }
  let [one, other] = await seated();
  await playBoth(one, [one[1], one[1]], async () => {
    await desk.press("projector");
    await page.getByRole("button", { name: "A live game" }).click();
    await expect(page.frameLocator("iframe").locator("html")).toHaveAttribute("data-moves", "d2.e3");
    await desk.press("desk");
  });
  await expect(chosen(1)).toHaveText("2–0");
  await expect(one[0].page.locator("#games > header")).toContainText("2–0");
  await playBoth(other, [other[1], other[0]], () => desk.reload());
  await expect(chosen(2)).toHaveText("1–1");
  await desk.table(3).locator('[data-score="0-2"]').click();

  for (const name of ["Wood 1", "Wood 2"]) {
    await desk.editPlayer(name);
    await page.getByLabel("Has left").check();
    await desk.press("confirm");
  }
  await desk.press("next");
  for (const { page } of phones) {
    await page.locator('[data-action="back"]').click();
    await expect(page.getByRole("status")).toContainText("Round 2: table");
  }
  [one, other] = await seated();
  await playBoth(one, [one[0], one[0]], () => first.kill());
  await expect(chosen(1)).toHaveText("0–2");

  await second.kill();
  await expect(page.locator(".phones")).toContainText("Enter results by hand");
  await desk.table(2).locator('[data-score="2-0"]').click();
  await desk.press("next");
  await expect(desk.html).toHaveAttribute("data-round", "3");
  await second.start();
  await expect(other[0].page.getByRole("status")).toContainText("Round 3", { timeout: 60_000 });

  // The organiser's page writes only the tournament's state, and one trial of each relay.
  const names = new Set(sent.filter(([type]) => type === "EVENT").map(([, event]) => event.tags[0][1]));
  expect(names.size).toBe(2);
});

test("with no relay the organiser is told, and a link that is cut short is refused", async ({ player, page }) => {
  const desk = await Organiser.at(player);
  await desk.begin(["Aline", "Keza"], "swiss", "phones");
  await expect(desk.alert).toContainText("lists no relay");
  await desk.open("#relays=relay.example&kind=36432&host=ab");
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
});
