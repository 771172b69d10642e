// A whole game against the computer, with a reload, in the other browsers.

import { expect, test } from "./support/fixtures.js";
import { picker } from "./support/player.js";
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
    });
  });
}
