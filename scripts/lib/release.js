// Puts the files in a folder named after their contents, so that no cache can mix two releases.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { digest } from "./files.js";
import { page, source } from "./pages.js";

/** @import { Files } from "./files.js" */

/** @param {string} release @param {Files} kept */
function serviceWorker(release, kept) {
  const hashes = Object.fromEntries(kept.map(([name, content]) => [name, digest(content)]));
  const define = { RELEASE: JSON.stringify(release), FILES: JSON.stringify(hashes) };
  return transformSync(source("sw.js"), { define, minify: true, target: "es2022" }).code;
}

/**
 * @param {string} folder
 * @param {Files} files What goes into the release's own folder.
 * @param {Files} downloads What stands beside the pages, and is fetched only if it is asked for.
 * @param {boolean} offline Whether the service worker keeps the site.
 */
export function writeRelease(folder, files, downloads, offline) {
  const templates = [
    ...["index.html", "embed.html", "club.html"].map((name) => [name, page(name)]),
    ["manifest.json", source("manifest.json")],
  ];
  const release = digest(...files.flat(), ...templates.flat(), source("sw.js")).slice(0, 16);
  const kept = [
    ...templates.map(([name, template]) => [name, template.replaceAll("{release}", release)]),
    ...files.map(([name, content]) => [`${release}/${name}`, content]),
  ];

  const relay = process.env.IGISORO_RELAY;
  const site = [
    ...kept,
    ...downloads,
    ["sw.js", offline ? serviceWorker(release, kept) : serviceWorker("", [])],
    // A host may edit this, so it has no hash.
    ["relays.json", relay ? JSON.stringify([relay]) : source("relays.json")],
    // Only other sites' previews fetch this.
    ["preview.jpg", readFileSync(new URL("../../www/preview.jpg", import.meta.url))],
  ];
  for (const [name, content] of site) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
