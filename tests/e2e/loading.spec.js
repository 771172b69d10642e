// What is downloaded, and what the page says when that fails.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { ROOT } from "./support/server.js";

test("the first move needs at most 200 KB, all of it asked for by the page itself", async ({ player, site }) => {
  site.sent.length = 0;
  await player.open("");
  expect(site.sent.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(200_000);
  // A file that only a module names costs another round trip. boot.js asks for the catalogue.
  const html = readFileSync(`${ROOT}dist/index.html`, "utf8");
  const needed = site.sent.map(({ name }) => name).filter((name) => /\.(js|wasm|css)$/.test(name));
  expect(needed).toContain("igisoro_bg.wasm");
  expect(needed.filter((name) => !html.includes(`"${name}"`))).toEqual([]);
});

test.describe("when it cannot start", () => {
  test.use({ allowErrors: true });

  const failures = {
    "is cut off": (route) => route.abort(),
    "is missing": (route) => route.fulfill({ status: 404, body: "Not found" }),
  };
  for (const file of [
    "igisoro_bg.wasm",
    "igisoro.js",
    "js/main.js",
    "js/boot.js",
    "messages/en.json",
    "css/game.css",
  ]) {
    for (const [how, fail] of Object.entries(failures)) {
      test(`a sentence shows if ${file} ${how}`, async ({ player, page }) => {
        await page.route(`**/${file}`, fail);
        // The game can start without boot.js, so that case must lose another file too.
        if (file === "js/boot.js") await page.route("**/js/main.js", fail);
        await page.goto(player.url);
        await expect(page.locator("#boot p:visible")).toHaveText(/could not (be downloaded|start).*reload the page/);
      });
    }
  }

  test("a browser without WebAssembly is told so", async ({ player, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(player.url);
    await expect(player.alert).toContainText("needs WebAssembly");
  });

  test("a browser whose WebAssembly is too old is told so", async ({ player, page }) => {
    const futureVersion = Buffer.from([0, 97, 115, 109, 9, 0, 0, 0]);
    await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: futureVersion }));
    await page.goto(player.url);
    await expect(player.alert).toContainText("needs WebAssembly");
  });

  test("help that fails to download says so, and works on the next try", async ({ player, page }) => {
    await player.open();
    await page.route("**/help.js", (route) => route.abort(), { times: 1 });
    await player.press("help");
    await expect(player.alert).toContainText("could not be downloaded");
    await player.press("help");
    await expect(page.getByRole("dialog")).toContainText("How to play");
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("a sentence shows", async ({ player, page }) => {
    await page.goto(player.url);
    await expect(page.locator("#boot p:visible")).toContainText("Check that JavaScript is on");
  });
});
