// Bundles the scripts and styles.

import { basename } from "node:path";
import { build } from "esbuild";
import { SITE } from "./pages.js";

/** @import { Files } from "./files.js" */

/** @param {boolean} release @returns {import("esbuild").BuildOptions & { write: false }} */
const optionsFor = (release) => ({
  bundle: true,
  entryNames: "[name]",
  assetNames: "[name]",
  loader: { ".svg": "file", ".txt": "text" },
  define: { ONE_FILE: "false", SITE: '""' },
  format: "esm",
  target: ["safari16", "chrome105", "firefox121"],
  charset: "utf8",
  minify: release,
  sourcemap: release ? false : "inline",
  outdir: "dist",
  write: false,
});

/** @param {{ outputFiles: import("esbuild").OutputFile[] }[]} builds @returns {Files} */
const filesOf = (builds) =>
  builds.flatMap(({ outputFiles }) => outputFiles).map(({ path, contents }) => [basename(path), contents]);

/** For the site. @param {boolean} release */
export async function bundle(release) {
  const options = optionsFor(release);
  const builds = await Promise.all([
    // What the page's two scripts both use becomes shared.js.
    build({
      ...options,
      entryPoints: ["www/js/app/main.js", "www/js/app/later.js"],
      splitting: true,
      chunkNames: "shared",
    }),
    // Each of these stands alone.
    build({
      ...options,
      entryPoints: [
        ...["worker", "embed", "club/club"].map((name) => `www/js/${name}.js`),
        ...["main", "embed", "club"].map((name) => `www/css/${name}.css`),
      ],
    }),
    // Not a module, and in old syntax, since it is what tells an old browser that it is too old.
    build({ ...options, entryPoints: ["www/js/boot.js"], format: "iife", target: "es5" }),
  ]);
  return filesOf(builds);
}

/** For the pages that are one file each: nothing in these asks for another file. @param {boolean} release */
export async function bundleWhole(release) {
  const whole = await build({
    ...optionsFor(release),
    entryPoints: ["www/js/app/main.js", "www/js/club/club.js", "www/css/main.css", "www/css/club.css"],
    loader: { ".svg": "dataurl", ".txt": "text" },
    define: { ONE_FILE: "true", SITE: JSON.stringify(SITE) },
  });
  return filesOf([whole]);
}
