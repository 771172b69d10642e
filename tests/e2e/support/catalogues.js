// The catalogues, as they stand in the source. Each is named by the folder that holds its `messages`.

import { readFileSync } from "node:fs";
import { listFolder } from "../../../scripts/lib/files.js";
import { ROOT } from "./server.js";

export const read = (path) => readFileSync(ROOT + path, "utf8");
export const filesIn = (folder) => listFolder(ROOT + folder).map((name) => folder + name);

export const CODES = read("www/index.html")
  .match(/name="languages" content="(.*?)"/)[1]
  .match(/\w+(?==)/g);

/** The first screen's, and the one that is fetched with any feature. */
export const [CORE, SHARED] = ["www/", "www/js/ui/"];
export const FOLDERS = [...new Set(filesIn("www/").flatMap((path) => /^.*\/(?=messages\/)/.exec(path) ?? []))];

export const catalogue = (folder, code) => JSON.parse(read(`${folder}messages/${code}.json`));
