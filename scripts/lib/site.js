// Builds the whole site into Trunk's staging folder. Trunk runs this from the project's root.

import { readFileSync } from "node:fs";
import { bundle, bundleWhole } from "./bundle.js";
import { catalogue, LANGUAGES } from "./catalogues.js";
import { readFolder } from "./files.js";
import { oneFile } from "./one-file.js";
import { writeRelease } from "./release.js";
import { buildWasm } from "./wasm.js";

const release = process.env.TRUNK_PROFILE === "release";

/** The npm packages that reach the site. */
const SHIPPED = ["@noble/secp256k1", "lean-qr"];

/** The groups of keys that the first screen does without, and the part of the catalogue that has each. */
const PARTS = {
  about: ".later",
  backup: ".later",
  connection: ".later",
  help: ".later",
  lesson: ".later",
  club: ".club",
};

/** A translator has one file, and the pages fetch it in parts. @param {string} code */
function catalogues(code) {
  const entries = Object.entries(catalogue(code));
  return ["", ...new Set(Object.values(PARTS))].map((part) => {
    const own = entries.filter(([key]) => (PARTS[key.split(".")[0]] ?? "") === part);
    return [`messages/${code}${part}.json`, JSON.stringify(Object.fromEntries(own))];
  });
}

/** Their licences ask that these go wherever their code does. */
const licences = SHIPPED.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`)}`).join("\n\n");

const files = [
  // First, since the scripts import its bindings.
  ...buildWasm(release),
  ...(await bundle(release)),
  ...Object.keys(LANGUAGES).flatMap(catalogues),
  ["licences.txt", licences],
  ...readFolder("www/icons").map(([name, content]) => [`icons/${name}`, content]),
  ["icon.png", readFileSync("www/icon.png")],
];

const whole = [...files, ...(await bundleWhole(release))];
const game = { script: "main.js", styles: "main.css", packed: /^(page\.|worker\.|messages\/\w+(\.later)?\.json)/ };
const club = { script: "club.js", styles: "club.css", packed: /^(club\.wasm|messages\/\w+(\.club)?\.json)/ };
const notice = `\n<!--\n${licences}\n-->\n`;
const downloads = [
  ["igisoro.html", oneFile("index.html", whole, game) + notice],
  ["igisoro-club.html", oneFile("club.html", whole, club) + notice],
];
writeRelease(process.env.TRUNK_STAGING_DIR, files, downloads, release);
