export { about } from "./about.js";
export { oneFile } from "./one-file.js";
export { term } from "./term.js";
