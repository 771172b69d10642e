// The screens of live play, as a person goes through them.

import jsQR from "jsqr";
import { arrived, invitationOf } from "./relay.js";

/** Begins a live game of 3+2 from "New game", and gives its invitation. The dialog with its code stays open. */
export async function hostTimed(player, name = "") {
  const { page } = player;
  await player.press("new");
  await page.locator("[name=mode][value=away]").check();
  await page.locator("[name=route][value=live]").check();
  await page.locator("dialog input[type=text]:visible").fill(name);
  await page.locator("dialog select:visible").first().selectOption("0");
  await player.press("start");
  return invitationOf(player);
}

/** Joins from a device of its own, and waits until the host has seen it. */
export async function joinAs(host, invitation, name = "", options = {}) {
  const friend = await host.anotherDevice(options);
  await friend.page.goto(invitation);
  await friend.page.locator("dialog input[type=text]").fill(name);
  await friend.press("start");
  for (const { page } of [host, friend]) await page.waitForSelector('html[data-live="connected"]');
  return friend;
}

/** Reads a QR code, by default the one in the open dialog. */
export async function scanCode(page, selector = "dialog canvas:visible") {
  const greys = await page.locator(selector).evaluate((canvas) => {
    const large = Object.assign(document.createElement("canvas"), { width: 600, height: 600 }).getContext("2d");
    Object.assign(large, { imageSmoothingEnabled: false }).drawImage(canvas, 0, 0, 600, 600);
    return [...large.getImageData(0, 0, 600, 600).data.filter((_, at) => at % 4 === 0)];
  });
  return jsQR(Uint8ClampedArray.from(greys.flatMap((grey) => [grey, grey, grey, 255])), 600, 600).data;
}

/** The first of the two plays the first move, and so on in turn. */
export async function playInTurn(players, moves) {
  for (const [index, move] of moves.entries()) {
    await players[index % 2].play(move);
    await arrived(players, moves.slice(0, index + 1).join("."));
  }
}
