export { open as keys } from "./keys.js";
export { open as settings } from "./settings.js";
