// The site's HTML, with `{release}` where the release's folder goes.

import { readFileSync } from "node:fs";

/** @param {string} name */
export const source = (name) => readFileSync(new URL(`../../www/${name}`, import.meta.url), "utf8");

/** Most apps show a link's picture only if its address is whole. */
export const SITE = process.env.SITE_URL ? new URL(`${process.env.SITE_URL.replace(/\/$/, "")}/`).href : "";

/** @param {string} name */
const withoutComments = (name) => source(name).replace(/^ *<!--.*-->\n/gm, "");

/** The other pages take the languages, and the words for a failed start, from the main one. @param {string} name */
export function page(name) {
  const main = withoutComments("index.html");
  const [languages] = /<meta name="languages".*/.exec(main);
  const [boot] = /<div id="boot".*?<\/div>/s.exec(main);
  return withoutComments(name).replace("{site}", SITE).replace("{languages}", languages).replace("{boot}", boot);
}
