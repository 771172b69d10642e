// Packs a page and all that it needs into one file, which opens from a folder.

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { page } from "./pages.js";

/** @import { Files } from "./files.js" */

/** @param {string} content */
const allowed = (content) => `'sha256-${createHash("sha256").update(content).digest("base64")}'`;

/**
 * @param {string} name The page's.
 * @param {Files} files Of two with one name, the later counts.
 * @param {object} parts
 * @param {string} parts.script
 * @param {string} parts.styles
 * @param {RegExp} parts.packed The files that its script asks for.
 */
export function oneFile(name, files, { script, styles, packed }) {
  const byName = new Map(files.map(([name, content]) => [name, Buffer.from(content)]));
  const [boot, main, css] = ["boot.js", script, styles].map((name) => String(byName.get(name)));
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(boot)} ${allowed(main)} 'wasm-unsafe-eval'`,
    `style-src ${allowed(css)}`,
    "img-src data:; connect-src data:; worker-src blob:; base-uri 'none'; form-action 'none'",
  ];
  const icon = `<link rel="icon" href="data:image/png;base64,${byName.get("icon.png").toString("base64")}">`;

  const elements = [];
  for (const [name, content] of [...byName].filter(([name]) => packed.test(name))) {
    // A worker must be started at once, so its script is not gzipped.
    const text = name.endsWith(".js") ? content : gzipSync(content).toString("base64");
    elements.push(`<script type="text/plain" data-file="${name}">${text}</script>`);
  }

  // With a function, no `$` in a script is taken for a pattern.
  return page(name)
    .replace(/^ *<(link|script|meta property).*\n/gm, "")
    .replace(/default-src[^"]*/, policy.join("; "))
    .replace("</head>", () => `${icon}<style>${css}</style><script>${boot}</script></head>`)
    .replace(
      /<\/body>\s*<\/html>\s*$/,
      () => `${elements.join("\n")}<script type="module">${main}</script></body></html>`,
    );
}
