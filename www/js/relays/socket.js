// A WebSocket that carries Nostr's messages, which are JSON arrays.

/**
 * @typedef {object} Socket
 * @property {(message: unknown[]) => void} send Does nothing unless it is open.
 * @property {() => void} close No handler is called after this.
 */

/**
 * @typedef {object} Handlers
 * @property {() => void} onOpen
 * @property {(message: any[]) => void} onMessage The message is empty if it is too large, or none of Nostr's.
 * @property {() => void} onClose
 */

/** In characters. A game of 5,000 turns fits. */
const LARGEST_MESSAGE = 65_536;

/** @param {unknown} data @returns {unknown[]} */
function parse(data) {
  if (typeof data !== "string" || data.length > LARGEST_MESSAGE) return [];
  try {
    const message = JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}

/** @param {string} url @param {Handlers} handlers @returns {Socket} */
export function openSocket(url, { onOpen, onMessage, onClose }) {
  /** @type {WebSocket} */
  let socket;
  try {
    socket = new WebSocket(url);
  } catch {
    // The browser refuses the address.
    const timer = setTimeout(onClose);
    return { send() {}, close: () => clearTimeout(timer) };
  }

  socket.onopen = onOpen;
  socket.onmessage = ({ data }) => onMessage(parse(data));
  socket.onclose = onClose;
  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onopen = null;
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
    },
  };
}
