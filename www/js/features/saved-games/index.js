export { open as backup } from "./backup.js";
export { open as import } from "./import.js";
export { open as savedGames } from "./list.js";
