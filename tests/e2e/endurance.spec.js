// The monkey and the soak. Both are short unless `scripts/test --full` runs them.

import { SCREENS } from "./support/browser.js";
import { expect, FULL, test } from "./support/fixtures.js";
import { link, picker, skipPauses } from "./support/player.js";

const KEYS = "Tab Tab Enter Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown d 2 1 t l x p ?".split(" ");
const SIZES = [...Object.values(SCREENS).map(({ viewport }) => viewport), { width: 820, height: 1180 }];
/** The one game that the monkey must not lose. It may delete others, or play on in this one. */
const KEPT = "d2 e3 a2 h3";

/** Presses a control that is in reach, chosen by a number from 0 to 1. */
function pressAny([share, awaited]) {
  const within = [...document.querySelectorAll("dialog")].at(-1) ?? document;
  const any = 'button:not([data-pit], [data-term]), summary, input:not([type="file"]), select, [data-pit="d3"]';
  const controls = (selector) => [...within.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const likely = controls('[data-pit][aria-disabled="false"], #answers button, footer .primary');
  // Deleting is the last button of a game's row, and the one way in which a game may be lost.
  const all = (awaited && likely.length ? likely : controls(any)).filter((it) => !it.matches(".actions :last-child"));
  const control = all[Math.floor(share * all.length)];
  control?.focus();
  if (!control?.matches("select")) return control?.click();
  control.selectedIndex = Math.floor(share * 997) % control.length;
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

for (const seed of FULL ? [1, 2, 3, 4] : [1]) {
  test(`a monkey finds no error, no stuck state and no lost game, seed ${seed}`, async ({ player, page }) => {
    test.setTimeout(900_000);
    const pick = picker(seed);
    const share = () => pick([...Array(1000).keys()]) / 1000;
    page.on("filechooser", () => {});
    await skipPauses(page);
    await page.addInitScript(() => Object.assign(navigator, { share: async () => {} }));
    await player.open(link({ moves: KEPT.replaceAll(" ", "."), result: "1-0" }));
    await player.open("#level=2");

    async function tapAnywhere() {
      const { width, height } = page.viewportSize();
      if (!(await page.locator(".games").count())) await page.mouse.click(share() * width, share() * height);
    }
    /** Random presses would seldom get through this form to its rarer games. */
    async function startSomething() {
      const openForm = () => document.querySelector("dialog") ?? document.querySelector('[data-action="new"]').click();
      if (await page.evaluate(openForm)) return;
      const mode = `[name=mode][value=${pick(["computer", "computer", "sameDevice", "away"])}]`;
      const route = `[name=route][value=${pick(["live", "correspondence"])}]`;
      const ways = [1, 2].map(() => `[name=${pick(["series", "together", "eye", "blind", "boards", "coach"])}]`);
      const rules = `[value=${pick(["igisoro", "igisoro", "kubuguza", "omweso", "outer", "arranged"])}]`;
      // Another dialog may have been on its way.
      const press = (all) => all.map((selector) => document.querySelector(`dialog ${selector}`)?.click());
      await page.locator("dialog").first().waitFor();
      await page.evaluate(press, [mode, route, rules, ...ways, "[data-action=start]"]);
    }
    const acts = [
      [2, startSomething],
      [35, () => page.evaluate(pressAny, [share(), true])],
      [40, () => page.evaluate(pressAny, [share(), false])],
      [14, async () => (await page.locator(".games").count()) || page.keyboard.press(pick(KEYS))],
      [8, tapAnywhere],
      [2, () => page.setViewportSize(pick(SIZES))],
      [1, () => page.reload().then(() => page.locator("#board").waitFor())],
    ].flatMap(([weight, act]) => Array(weight).fill(act));

    for (let step = 1; step <= (FULL ? 2000 : 200); step++) {
      await pick(acts)();
      if (step % 100) continue;
      // Whatever is going on, a person is soon awaited, unless two computers are playing or have been paused.
      await expect(async () => {
        // A lesson's next step waits for a dialog to close.
        if (await page.locator("dialog").count()) await page.keyboard.press("Escape");
        await page.evaluate(() => document.body.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true })));
        await expect(page.locator('html:not([data-state="busy"]), [data-action="pause"]').first()).toBeAttached({
          timeout: 100,
        });
      }).toPass({ timeout: 30_000 });
      expect(await player.storedMoves()).toContain(KEPT);
    }
  });
}

test.describe("the soak", () => {
  test.use({ reducedMotion: "no-preference" });
  test("an hour of two computers playing leaves memory flat", async ({ player, page }) => {
    test.skip(!FULL, "it takes an hour");
    const minutes = Number(process.env.IGISORO_SOAK_MINUTES ?? 60);
    test.setTimeout((minutes + 5) * 60_000);
    // Or a missing control would be awaited for the whole hour.
    page.setDefaultTimeout(30_000);
    // Chromium's own search for it, Runtime.queryObjects, crashes any page that has a wasm table.
    await page.addInitScript(() => {
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = async (...values) => {
        const loaded = await instantiateStreaming(...values);
        window.wasmMemory ??= loaded.instance.exports.memory;
        return loaded;
      };
    });
    await player.open("");
    await player.press("new");
    await player.unfold();
    await page.getByLabel("Watch two computers").check();
    await player.press("start");
    const device = await page.context().newCDPSession(page);
    async function memory() {
      await device.send("HeapProfiler.collectGarbage");
      const { usedSize } = await device.send("Runtime.getHeapUsage");
      const { nodes, jsEventListeners } = await device.send("Memory.getDOMCounters");
      const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
      return { bytes: usedSize + wasm, nodes, jsEventListeners };
    }

    // As each game begins, since the list of moves grows until it ends.
    const samples = [];
    for (const end = Date.now() + minutes * 60_000; Date.now() < end; await page.waitForTimeout(1000)) {
      if ((await player.hooks()).state !== "over") continue;
      await player.button("again").dispatchEvent("click");
      await page.waitForTimeout(3000);
      samples.push(await memory());
      console.log(`after game ${samples.length}: ${JSON.stringify(samples.at(-1))}`);
    }
    expect(samples.length, "games to compare").toBeGreaterThan(3);
    const [early, late] = [samples[Math.floor(samples.length / 4)], samples.at(-1)];
    expect(late.bytes - early.bytes).toBeLessThan(1_000_000);
    expect(late.nodes - early.nodes).toBeLessThan(100);
    expect(late.jsEventListeners - early.jsEventListeners).toBeLessThan(20);
  });
});
