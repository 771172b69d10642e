// A plain static server for dist/, under a sub-path and with gzip, as a host would serve it.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { digest } from "../../../scripts/lib/files.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The folder of a build that is named after its release. */
export function releaseFolder(site = join(ROOT, "dist")) {
  return join(site, readdirSync(site, { withFileTypes: true }).find((entry) => entry.isDirectory()).name);
}

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

const bodies = new Map();

/** Compressing the wasm anew for each page would take a twentieth of the tests' time. */
function gzipped(file) {
  const key = digest(file);
  if (!bodies.has(key)) bodies.set(key, gzipSync(file));
  return bodies.get(key);
}

/**
 * `sent` lists each file served, with its gzipped size. Setting `folder` puts another build on the server, and `relays`
 * its list of relays. A test that skips time on a page adds as many milliseconds to `ahead`, for the `Date` header.
 */
export async function serve({ prefix = "/games/igisoro/", types = {} } = {}) {
  const site = { folder: join(ROOT, "dist"), sent: [], relays: [], ahead: 0 };
  const server = createServer(async (request, response) => {
    response.setHeader("date", new Date(Date.now() + site.ahead).toUTCString());
    if (request.method === "HEAD") return response.end();

    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(prefix.length) || "index.html";
    // The public relays in the build are never served, so that no test can reach one.
    const content =
      name === "relays.json" ? JSON.stringify(site.relays) : readFile(join(site.folder, name)).catch(() => null);
    const file = pathname.startsWith(prefix) && (await content);
    if (!file) return response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end();
    const body = gzipped(file);
    site.sent.push({ name, bytes: body.length });
    response
      .writeHead(200, { "content-type": { ...TYPES, ...types }[extname(name)], "content-encoding": "gzip" })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${prefix}`, close });
}
