export { open as changeSeats } from "./change-seats.js";
export { open as concede } from "./concede.js";
export { open as menu } from "./menu.js";
