// The player's own files: saving one, and reading one.

import { make } from "./dom.js";

/** In characters, for each part of a file's name. */
const LONGEST_PART = 24;

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  // With a type that it knows, a phone would add its own ending to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Letters, digits and hyphens, whatever the parts are. @param {string[]} parts */
export function fileName(parts) {
  const shortened = parts.map((part) => [...part].slice(0, LONGEST_PART).join(""));
  const words = shortened.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return ["igisoro", ...words].join("-");
}

/** It takes UTF-8, and UTF-16 by its mark. @param {Blob} file @returns {Promise<string>} */
export function decode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });
}
