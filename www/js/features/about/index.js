export { open as about } from "./about.js";
export { open as term } from "./term.js";
