// Notices that the page has slept, or that the device's time has been set. No event says either.

/** In milliseconds: how often the page looks at the time, and the gap that can only be a sleep. */
const TICK = 2000;
const SLEEP = 7000;

let timer = 0;
let awakeAt = 0;
/** @type {(() => void) | undefined} */
let onWake;

/** @param {(() => void) | undefined} listener With none, the watch ends. */
export function watchForSleep(listener) {
  if (listener === onWake) return;
  onWake = listener;
  awakeAt = Date.now();
  clearInterval(timer);
  if (listener) timer = setInterval(noticeSleep, TICK);
}

/** Call before trusting a message or a timer, since after a sleep either may come before the next tick. */
export function noticeSleep() {
  const gap = Math.abs(Date.now() - awakeAt);
  awakeAt = Date.now();
  if (gap > SLEEP) onWake?.();
}
