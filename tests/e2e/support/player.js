// Plays the page through its public hooks, as a person would.

export const POSITIONS = {
  // f2 lands in d2, which faces three seeds.
  capture: "0,0,0,1,0,0,0,2/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s - 0",
  // b2 can reverse into d2.
  reversal: "0,0,0,2,0,0,0,2/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s - 0",
  // f2x wins.
  lastTurn: "0,0,0,1,0,0,0,1/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s - 0",
  // f1 would never end.
  endless: "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,2,1,0,1,0,1,0/0,1,0,2,1,2,0,1 s - 0",
};

export const link = (values) => `#${new URLSearchParams(values)}`;

/** A seeded way to pick one of a list. */
export function picker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

export class Player {
  constructor(page, url, touch = false) {
    Object.assign(this, { page, url, touch });
    this.html = page.locator("html");
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.note = page.locator("#note");
  }

  /** By default, a game between two people. */
  async open(fragment = "#rules=igisoro") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + fragment);
    await this.settled();
  }

  /** Waits until the page awaits a person, and gives the hooks on `<html>`. */
  async settled() {
    await this.page.waitForSelector('html:not([data-state="loading"], [data-state="busy"])');
    return this.hooks();
  }

  hooks() {
    return this.page.evaluate(() => ({ ...document.documentElement.dataset }));
  }

  /** A pit, a choice or an action, by its name. */
  button(name) {
    return this.page.locator(`[data-pit="${name}"], [data-choice="${name}"], [data-action="${name}"]`);
  }

  async centre(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Presses where the button is on the screen, whether or not it is enabled. */
  async press(...names) {
    for (const name of names) {
      const { x, y } = await this.centre(name);
      await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** The pits or choices that can be pressed now. */
  offered() {
    const buttons = this.page.locator('[data-pit][aria-disabled="false"], [data-choice]:visible');
    return buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.pit ?? dataset.choice).sort());
  }

  /** The counts on the buttons, as the first field of a position. */
  rows() {
    return this.page.evaluate(() => {
      const seeds = (pit) => document.querySelector(`[data-pit="${pit}"]`).dataset.seeds;
      return [4, 3, 2, 1].map((row) => [..."abcdefgh"].map((column) => seeds(column + row)).join(",")).join("/");
    });
  }

  /** What the canvas shows after the next frame, as a short string to compare. */
  picture(selector = "#board canvas") {
    return this.page.evaluate(async (selector) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const bytes = new TextEncoder().encode(document.querySelector(selector).toDataURL());
      return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    }, selector);
  }
}

/** Counts the frames that the page asks for and the stamps that it paints, from its next load on. */
export async function countDrawing(page) {
  await page.addInitScript(() => {
    window.drawn = 0;
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [CanvasRenderingContext2D.prototype, "drawImage"],
    ]) {
      const original = owner[name];
      owner[name] = function (...values) {
        window.drawn++;
        return original.apply(this, values);
      };
    }
  });
  return () => page.evaluate(() => window.drawn);
}
