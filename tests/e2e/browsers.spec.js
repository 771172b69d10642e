// A whole game against the computer, with a reload, in the other browsers. They also open both pages as one file each.

import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { picker } from "./support/player.js";
import { ROOT } from "./support/server.js";
import { BROWSERS, drive, isInstalled } from "./support/webdriver.js";

const AWAITED = '[data-pit][aria-disabled="false"], [data-choice]:not([hidden])';

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`a whole game in ${name}`, async ({ site }) => {
    test.skip(name === "WebKit" && !isInstalled(browser), "it needs WebKitWebDriver and xvfb-run");
    test.slow();
    await drive(browser, async (send) => {
      const run = (script) => send("execute/sync", { script, args: [] });
      const hooks = () => run("return { ...document.documentElement.dataset }");
      const all = (value) => send("elements", { using: "css selector", value });
      const click = (element) => send(`element/${Object.values(element)[0]}/click`);
      async function settled() {
        // A tap on the status line hurries the seeds.
        await expect(async () => {
          const { state } = await hooks();
          if (state === "busy") await click((await all("#status"))[0]);
          expect(state).toMatch(/move|choice|over/);
        }).toPass({ intervals: [100], timeout: 30_000 });
        return hooks();
      }

      const pick = picker(3);
      await send("url", { url: `${site.url}#level=5` });
      for (let step = 0; (await settled()).state !== "over"; step++) {
        if (step === 3) {
          const before = await hooks();
          await send("refresh");
          expect(await settled()).toEqual(before);
        }
        await click(pick(await all(AWAITED)));
      }
      expect((await hooks()).result).not.toBe("*");
      const centre =
        'const c = document.querySelector("canvas"); return c.getContext("2d").getImageData(c.width / 2, c.height / 2, 1, 1).data[3]';
      expect(await run(centre), "the board is painted").toBe(255);

      await send("url", { url: `${pathToFileURL(`${ROOT}dist/igisoro.html`)}#level=5` });
      await settled();
      await click(pick(await all(AWAITED)));
      const { moves } = await settled();
      expect(moves).toMatch(/^\w+\.\w+$/);
      await send("refresh");
      expect((await settled()).moves).toBe(moves);

      await send("url", { url: pathToFileURL(`${ROOT}dist/igisoro-club.html`).href });
      await expect.poll(() => all('[name="players"]')).toHaveLength(1);
      await run(`document.querySelector('[name="players"]').value = "Aline\\nKeza\\nEric\\nJo"`);
      await click((await all('[data-action="start"]'))[0]);
      await send("refresh");
      await expect.poll(() => all("[data-table]")).toHaveLength(2);
    });
  });
}
