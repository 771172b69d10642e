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

/** A translator has one file, but the game's page does not fetch the tournament's sentences. @param {string} code */
function catalogues(code) {
  const entries = Object.entries(catalogue(code));
  const isClubs = ([key]) => key.startsWith("club.");
  return [
    [`messages/${code}.json`, JSON.stringify(Object.fromEntries(entries.filter((entry) => !isClubs(entry))))],
    [`messages/club-${code}.json`, JSON.stringify(Object.fromEntries(entries.filter(isClubs)))],
  ];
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
const game = { script: "main.js", styles: "main.css", packed: /^(page\.|worker\.|messages\/\w+\.)/ };
const club = { script: "club.js", styles: "club.css", packed: /^(club\.wasm|messages\/)/ };
const notice = `\n<!--\n${licences}\n-->\n`;
const downloads = [
  ["igisoro.html", oneFile("index.html", whole, game) + notice],
  ["igisoro-club.html", oneFile("club.html", whole, club) + notice],
];
writeRelease(process.env.TRUNK_STAGING_DIR, files, downloads, release);
