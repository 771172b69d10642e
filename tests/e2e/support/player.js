// Plays the page through its public hooks, as a person would.

import { readFileSync } from "node:fs";
import { ROOT } from "./server.js";

export const POSITIONS = {
  // f2 lands in d2, which faces three seeds.
  capture: "0,0,0,1,0,0,0,2/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s - 0",
  // b2 can reverse into d2.
  reversal: "0,0,0,2,0,0,0,2/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s - 0",
  // f2x wins.
  lastTurn: "0,0,0,1,0,0,0,1/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s - 0",
  // After a1, North wins with c3x.
  danger: "0,0,0,0,0,0,2,0/0,0,2,0,1,0,0,0/0,0,0,0,9,0,0,0/2,0,0,0,9,0,0,0 s - 0",
  // Under Omweso, f1 captures at both ends.
  ends: "1,0,0,3,0,0,0,6/2,0,0,0,4,0,0,4/1,0,0,0,0,0,0,1/0,0,2,0,0,3,0,0 s - 0",
  // f1 would never end.
  endless: "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,2,1,0,1,0,1,0/0,1,0,2,1,2,0,1 s - 0",
};

/** South has a forced win, lets it slip, and loses. */
export const LOST_GAME =
  "f2.h3.d2.e3.g2.c3r.e2xx.f3.h2.e3x.f2xxxx.e4.f1.c4x.e1x.b3x.b1.a4pxxpx.c1.f4px.f1.b3xxp.d1.h3.g1.c4x";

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
    this.notice = page.locator("#notices > *");
    this.prefix = `igisoro:${new URL(url).pathname}:`;
  }

  /** By default, a game between two people. */
  async open(fragment = "#rules=igisoro") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + fragment);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    return this.settled();
  }

  async anotherTab() {
    return new Player(await this.page.context().newPage(), this.url, this.touch);
  }

  async anotherDevice(options) {
    const page = await this.page
      .context()
      .browser()
      .newPage({ reducedMotion: "reduce", serviceWorkers: "block", ...options });
    this.page.on("close", () => page.close());
    return new Player(page, this.url);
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
    const any = `:is([data-pit="${name}"], [data-choice="${name}"], [data-action="${name}"])`;
    return this.page.locator(`dialog ${any}, body:not(:has(dialog)) ${any}`).filter({ visible: true });
  }

  async centre(name) {
    // A menu stays for a frame after its row is pressed.
    await this.page.locator("dialog .pressed").waitFor({ state: "detached" });
    await this.button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Presses where the button is on the screen, whether or not it is enabled. */
  async press(...names) {
    for (const name of names) {
      const { x, y } = await this.centre(name);
      // The page would take another control in the same spot for the second half of a double tap.
      const isNear = this.touch && name.length > 2 && Math.hypot(x - this.last?.x, y - this.last?.y) < 20;
      if (isNear) await this.page.waitForTimeout(320);
      this.last = { x, y };
      await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Keeps a finger on a button until `look` is done. */
  async hold(name, look) {
    const finger = await this.page.context().newCDPSession(this.page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await this.centre(name)] });
    await look();
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Replays the last turn and pauses it, in one task so that a short turn cannot end first. */
  async pauseReplay() {
    await this.button("replay").evaluate((replay) => {
      replay.click();
      document.querySelector('[data-action="pauseReplay"]').click();
    });
  }

  /** The pits or choices that can be pressed now. */
  offered() {
    const buttons = this.page.locator('[data-pit][aria-disabled="false"], [data-choice]:visible');
    return buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.pit ?? dataset.choice).sort());
  }

  /** Opens every fold in a dialog. */
  async unfold() {
    await this.page.locator("dialog summary:visible").first().waitFor();
    const closed = this.page.locator("details:not([open]) > summary");
    while (await closed.count()) await closed.first().click();
  }

  /** The move list is beside the board on a wide screen, and under "More" on any other. */
  async showMoves() {
    if (this.page.viewportSize().width < 1000) await this.press("menu", "moves");
    await this.page.locator(".moves").filter({ visible: true }).waitFor();
  }

  /** Starts a game with these boxes ticked under the traditional ways. `more` can change the form further. */
  async startWith(ways, { mode = "Computer", more } = {}) {
    await this.press("new");
    await this.page.getByRole("radio", { name: mode }).check();
    await this.unfold();
    for (const name of ways) await this.page.getByRole("checkbox", { name }).check();
    await more?.();
    await this.press("start");
    return this.settled();
  }

  /** Presses pits and answers at random until the page says that it is over, calling `check` every few presses. */
  async playOut(pick, check) {
    const press = async (numbers) => {
      const state = () => document.documentElement.dataset.state;
      for (const number of numbers) {
        while (state() === "busy") await new Promise((resolve) => setTimeout(resolve, 5));
        const offered = document.querySelectorAll('[data-pit][aria-disabled="false"], [data-choice]:not([hidden])');
        if (state() !== "over")
          (offered[number % offered.length] ?? document.querySelector("#offers :last-child")).click();
      }
    };
    while ((await this.settled()).state !== "over") {
      await check?.();
      await this.page.evaluate(
        press,
        Array.from({ length: 5 }, () => pick([...Array(240).keys()])),
      );
    }
  }

  /** Plays a whole move, with its answers. */
  async play(move) {
    for (const step of [move.slice(0, 2), ...move.slice(2)]) {
      await this.settled();
      await this.press(step);
    }
    return this.settled();
  }

  /** The counts on the buttons, as the first field of a position. */
  rows() {
    return this.page.evaluate(() => {
      const seeds = (pit) => document.querySelector(`[data-pit="${pit}"]`).dataset.seeds;
      return [4, 3, 2, 1].map((row) => [..."abcdefgh"].map((column) => seeds(column + row)).join(",")).join("/");
    });
  }

  /** The site's stored items, by name. */
  async stored() {
    const own = (await this.page.evaluate(() => Object.entries(localStorage))).filter(([key]) =>
      key.startsWith(this.prefix),
    );
    return Object.fromEntries(own.map(([key, raw]) => [key.slice(this.prefix.length), raw]));
  }

  /** Stores items from a page of the host's that runs nothing. */
  async store(items) {
    await this.page.goto(`${this.url}manifest.json`);
    const entries = Object.entries(items).map(([name, raw]) => [this.prefix + name, raw]);
    await this.page.evaluate((entries) => entries.map(([key, raw]) => localStorage.setItem(key, raw)), entries);
  }

  /** Opens several boards against the computer, each after these moves. `ways` adds to the stored session. */
  async openBoards(count, moves, ways = {}) {
    const session = new URLSearchParams({ players: "person.2", seat: "s", ...ways, boards: count, shown: 0 });
    const text = Array(count).fill(`[Session "${session}"]\n[Rules "igisoro"]\n\n${moves} *\n`).join("\n");
    await this.store({ current: JSON.stringify({ key: "boards", text, shelved: false, behind: false, version: 1 }) });
    await this.open("");
  }

  /** Each stored game's moves, sorted. */
  async storedMoves() {
    const games = Object.entries(await this.stored()).filter(([name]) => name.startsWith("game."));
    const moves = (text) => text.split("\n\n")[1].match(/\b[a-h][1-4][xprn]*/g) ?? [];
    return games.map(([, raw]) => moves(JSON.parse(raw).text).join(" ")).sort();
  }

  /** The file that this action saves. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  /** The fragment that these presses give to a share sheet. */
  async shared(...names) {
    await this.page.evaluate(() => {
      window.shared = new Promise((resolve) => Object.assign(navigator, { share: async ({ url }) => resolve(url) }));
    });
    await this.press(...names);
    return new URL(await this.page.evaluate(() => window.shared)).hash;
  }

  /** Imports a file through "My games". */
  async choose(content) {
    await this.press("savedGames", "import");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.page.getByText("Choose a file").click(),
    ]);
    await chooser.setFiles({ name: "game.igisoro", mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  drop(text) {
    return this.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "game.igisoro"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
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

/** With the page's clock stopped, no animation ends by itself. */
export function stopClock(page) {
  return page.addInitScript(() => {
    performance.now = () => 0;
  });
}

/** Shortens the pauses before the computer's moves and written ones, so that whole games are quick. */
export function skipPauses(page) {
  return page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (run, delay) => later(run, [450, 600, 700, 1600, 2200].includes(delay) ? 0 : delay);
  });
}

const EXERCISE_FILES = { lessons: "www/data/lessons.txt", puzzles: "src/bin/igisoro/cli/data/puzzles.txt" };

/** The lessons' steps or the puzzles, each as its fields. A part is "rules", or the name of a later section. */
export function exercises(name, part) {
  const file = readFileSync(ROOT + EXERCISE_FILES[name], "utf8");
  const sections = `[rules]\n${file}`.split(/^(?=\[\w+\]$)/m);
  const lines = (part ? sections.find((section) => section.startsWith(`[${part}]`)) : file).split("\n");
  return lines.filter((line) => line.includes("|")).map((line) => line.split(" | "));
}

const USUAL_HOME = "capture=optional resow=turn opening=full reverse=on heads=off seeds=inner begins=loser";

/** The steps that a player gets, whose home rules differ from the usual ones by `changes`. */
export function lessonSteps(part, changes = "") {
  const pairs = (text) => text.split(" ").map((pair) => pair.split("="));
  const home = Object.fromEntries(pairs(`${USUAL_HOME} ${changes}`));
  const holds = ([name, values]) => name === "always" || values.split("/").includes(home[name]);
  const steps = exercises("lessons", part).filter(([, when]) =>
    when.split(" or ").some((all) => pairs(all).every(holds)),
  );
  const name = ([key]) => key.split(".", 2).join(".");
  return steps.filter((step, index) => steps.findIndex((first) => name(first) === name(step)) === index);
}

/** South's moves in an exercise. They come two fields after its position. */
export function solution(fields) {
  const moves = fields[fields.findIndex((field) => /^\d+,/.test(field)) + 2];
  return moves.split(" ").filter((move) => /^.[12]/.test(move));
}

/** The link to a puzzle, whose name is the FNV-1a hash of its position. */
export function puzzleLink([, position]) {
  const hash = Buffer.from(position).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0, 0x811c9dc5);
  return link({ puzzle: hash.toString(36) });
}
