// Drives club.html through its hooks, as an organiser or a player would.

import { Player } from "./player.js";

export const CLASS = Array.from(
  { length: 33 },
  (_, index) => `${["Uwase", "Mugisha", "Irène"][index % 3]} ${index + 1}`,
);

export class Organiser extends Player {
  /** @param {Player} player */
  static async at(player, fragment = "") {
    const organiser = new Organiser(player.page, `${player.url}club.html`, player.touch);
    await organiser.open(fragment);
    return organiser;
  }

  async begin(names, format = "swiss", action = "start") {
    await this.page.locator('[name="players"]').fill(names.join("\n"));
    await this.page.locator(`[name="format"][value="${format}"]`).check();
    await this.press(action);
  }

  /** A long page has buttons under its bars, so this lets the browser scroll. */
  async press(...names) {
    for (const name of names) {
      await this.page.locator("dialog .pressed").waitFor({ state: "detached" });
      await this.button(name).first().click();
    }
  }

  table(number) {
    return this.page.locator(`[data-table="${number}"]`);
  }

  /** Each table's two names. */
  tables() {
    return this.page
      .locator("[data-table]")
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.first, dataset.second]));
  }

  /** Each player's name and points, in order. */
  standings() {
    return this.page
      .locator("[data-player]")
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.player, Number(dataset.points)]));
  }

  /** Whoever is earlier in `names` wins both games. */
  async playRound(names) {
    for (const [index, [first, second]] of (await this.tables()).entries()) {
      const score = names.indexOf(first) < names.indexOf(second) ? "2-0" : "0-2";
      await this.table(index + 1)
        .locator(`[data-score="${score}"]`)
        .dispatchEvent("click");
    }
  }

  editPlayer(name) {
    return this.page.locator(`[data-player="${name}"] button`).click();
  }

  /** Chooses a row of "More" that saves a file. */
  async save(action) {
    const download = this.page.waitForEvent("download");
    await this.press("menu", action);
    return (await download).path();
  }
}
