// Puts the files in a folder named after their contents, so that no cache can mix two releases.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { digest } from "./files.js";

/** @param {string} name */
const source = (name) => readFileSync(new URL(`../../www/${name}`, import.meta.url), "utf8");

/** Most apps show a link's picture only if its address is whole. */
const SITE = process.env.SITE_URL ? new URL(`${process.env.SITE_URL.replace(/\/$/, "")}/`).href : "";

/**
 * @param {string} folder
 * @param {import("./files.js").Files} files All but the page, the manifest and the service worker.
 * @param {boolean} offline Whether the service worker keeps them.
 */
export function writeRelease(folder, files, offline) {
  const [page, frame] = ["index.html", "embed.html"].map((name) => source(name).replace(/^ *<!--.*-->\n/gm, ""));
  const [manifest, worker] = [source("manifest.json"), source("sw.js")];
  const release = digest(...files.flat(), page, frame, manifest, worker).slice(0, 16);
  const site = [
    ["index.html", page.replaceAll("{release}", release).replace("{site}", SITE)],
    ["manifest.json", manifest.replaceAll("{release}", release)],
    ...files.map(([name, content]) => [`${release}/${name}`, content]),
  ];
  // Only other sites show the embedded board, so it is not kept offline.
  const kept = site.filter(([name]) => !name.includes("/embed."));
  const hashes = Object.fromEntries(kept.map(([name, content]) => [name, digest(content)]));
  const define = { RELEASE: JSON.stringify(offline ? release : ""), FILES: JSON.stringify(offline ? hashes : {}) };
  site.push(["sw.js", transformSync(worker, { define, minify: true, target: "es2022" }).code]);
  const part = (/** @type {RegExp} */ pattern) => pattern.exec(page)?.[0] ?? "";
  const filled = frame
    .replace("{languages}", part(/<meta name="languages".*/))
    .replace("{boot}", part(/<div id="boot".*?<\/div>/s));
  site.push(["embed.html", filled.replaceAll("{release}", release)]);
  // Only other sites' previews fetch it, so it is not kept offline.
  site.push(["preview.jpg", readFileSync(new URL("../../www/preview.jpg", import.meta.url))]);
  const relay = process.env.IGISORO_RELAY;
  site.push(["relays.json", relay ? JSON.stringify([relay]) : source("relays.json")]);

  for (const [name, content] of site) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
