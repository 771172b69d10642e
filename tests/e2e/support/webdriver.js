// Just enough WebDriver to play in the Firefox and WebKit that the system has. Playwright drives only its own builds.

import { execFileSync, spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const BROWSERS = {
  Firefox: { command: ["geckodriver"], options: { "moz:firefoxOptions": { args: ["-headless"] } } },
  // WebKitGTK has no headless mode.
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], options: {} },
};

export function isInstalled({ command }) {
  const programs = command.filter((word) => !word.startsWith("-"));
  try {
    for (const program of programs) execFileSync("sh", ["-c", `command -v ${program}`]);
    return true;
  } catch {
    return false;
  }
}

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs `use` with a function that sends the session a command. */
export async function drive({ command: [program, ...words], options }, use) {
  const port = await freePort();
  const driver = spawn(program, [...words, `--port=${port}`], { stdio: "ignore", detached: true });
  async function send(path, body, method = "POST") {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    while (driver.exitCode === null && !(await send("/status", undefined, "GET").catch(() => false))) await sleep(100);
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: options } });
    try {
      await use((path, body = {}) => send(`/session/${sessionId}/${path}`, body));
    } finally {
      await send(`/session/${sessionId}`, undefined, "DELETE");
    }
  } finally {
    process.kill(-driver.pid);
  }
}
