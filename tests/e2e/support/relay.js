// Real relays on this machine, and friends who play through them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "./fixtures.js";
import { ROOT } from "./server.js";
import { freePort } from "./webdriver.js";

export { expect };

/** It can be killed, and started again empty at the same address. */
export async function startRelay(eventsAMinute = 6000) {
  const port = await freePort();
  let child;
  const relay = {
    url: `ws://127.0.0.1:${port}`,
    async start() {
      child = spawn(`${ROOT}scripts/relay`, [port, eventsAMinute], { stdio: ["ignore", "pipe", "inherit"] });
      await once(child.stdout, "data");
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await relay.start();
  return relay;
}

export const test = base.extend({
  /** Starts a relay for each rate, and makes them the site's list. */
  relays: async ({ site }, use) => {
    const started = [];
    await use(async (...rates) => {
      started.push(...(await Promise.all((rates.length ? rates : [undefined]).map(startRelay))));
      site.relays = started.map(({ url }) => url);
      return started;
    });
    site.relays = [];
    site.ahead = 0;
    await Promise.all(started.map((relay) => relay.kill()));
  },
});

/** What the page sends to relays, as it goes. */
export function sentBy(page) {
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload))));
  return sent;
}

export const invitationOf = (player) => player.page.locator("[data-invite]").getAttribute("data-invite");

/** Opens a link to a live game on a device of its own, and accepts. */
export async function accept(host, url, options, prepare) {
  const friend = await host.anotherDevice(options);
  await prepare?.(friend.page);
  await friend.page.goto(url);
  await friend.press("start");
  await friend.page.waitForSelector('html[data-live="connected"]');
  return friend;
}

/** The host, and a guest who has joined. */
export async function pair(host, prepare) {
  await host.open("#live=new");
  const guest = await accept(host, await invitationOf(host), {}, prepare);
  await host.page.waitForSelector('html[data-live="connected"]');
  return guest;
}

/** Waits until each shows these moves. */
export const arrived = (players, moves) =>
  Promise.all(players.map(({ page }) => page.waitForSelector(`html[data-moves="${moves}"]`)));

/** One of the two plays a whole turn, and the other receives it. Gives the hooks. */
export async function playTurn(players, pick) {
  const offers = await Promise.all(players.map((player) => player.settled().then(() => player.offered())));
  const mover = players[offers.findIndex(({ length }) => length)];
  do await mover.button(pick(await mover.offered())).dispatchEvent("click");
  while ((await mover.settled()).state === "choice");
  const hooks = await mover.hooks();
  await arrived(players, hooks.moves);
  return hooks;
}
