// How the tests and benchmarks start Chromium. The scripts find it and set CHROMIUM.

import { execFileSync } from "node:child_process";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  // In the plain C locale, Chromium takes the accents out of a download's name.
  env: { ...process.env, LC_ALL: "C.UTF-8" },
  args: ["--disable-background-networking"],
};

export const SCREENS = {
  upright: { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 740, height: 360 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  desk: { viewport: { width: 1280, height: 800 } },
};
