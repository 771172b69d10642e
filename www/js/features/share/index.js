export { open as send } from "./send.js";
export { open as share } from "./share.js";
