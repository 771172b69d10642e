// Nostr events: signed with a key of the match's own, and encrypted for those who have its link.

import { schnorr } from "@noble/secp256k1";

/**
 * @typedef {object} NostrEvent
 * @property {string} id
 * @property {string} pubkey
 * @property {number} created_at
 * @property {number} kind
 * @property {string[][]} tags
 * @property {string} content
 * @property {string} sig
 */

/** @typedef {NonNullable<import("#page").Connection["own"]>} Own The player's event, before it is sealed. */

/** In bytes. */
const NONCE = 12;

/** @param {string} words */
const utf8 = (words) => new TextEncoder().encode(words);
/** @param {Uint8Array} bytes */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
/** @param {number[]} bytes */
const toBase64 = (bytes) => btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
/** @param {string} base64 */
const fromBase64 = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
/** @param {number} length */
const random = (length) => crypto.getRandomValues(new Uint8Array(length));

export const newSecret = () => toHex(random(16));

/** @returns {import("#page").Keys} */
export function newKeys() {
  const { secretKey, publicKey } = schnorr.keygen();
  return { signing: toHex(secretKey), public: toHex(publicKey) };
}

/**
 * Working it out also fills the tables that make the first signature quick.
 * @param {string} signingKey
 * @returns {string | undefined} Nothing if a stored key is damaged.
 */
export function authorOf(signingKey) {
  try {
    return toHex(schnorr.getPublicKey(fromHex(signingKey)));
  } catch {
    return undefined;
  }
}

/** @param {Omit<NostrEvent, "id" | "sig">} event */
async function idOf({ pubkey, created_at, kind, tags, content }) {
  const serialised = JSON.stringify([0, pubkey, created_at, kind, tags, content]);
  return new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(serialised)));
}

/** Makes and reads one match's events. */
export class Cipher {
  #kind;
  #name;
  #key;

  /** @param {{ kind: number, name: string, readKey: string }} match */
  constructor({ kind, name, readKey }) {
    this.#kind = kind;
    this.#name = name;
    this.#key = crypto.subtle.importKey("raw", fromHex(readKey), "AES-GCM", false, ["encrypt", "decrypt"]);
  }

  /** @param {string} pubkey The author, whose signing key this is. @param {Own} own @returns {Promise<NostrEvent>} */
  async seal(pubkey, { signingKey, stamp, expiry, text }) {
    const iv = random(NONCE);
    // With its author and stamp bound in, a stranger's copy of the content cannot be read.
    const how = { name: "AES-GCM", iv, additionalData: utf8(pubkey + stamp) };
    const sealed = new Uint8Array(await crypto.subtle.encrypt(how, await this.#key, utf8(text)));
    const content = toBase64([...iv, ...sealed]);

    const tags = [
      ["d", this.#name],
      ["expiration", `${expiry}`],
    ];
    const event = { pubkey, created_at: stamp, kind: this.#kind, tags, content };
    const id = await idOf(event);
    return { ...event, id: toHex(id), sig: toHex(await schnorr.signAsync(id, fromHex(signingKey))) };
  }

  /**
   * The signature costs most to check, so it comes last.
   * @param {NostrEvent} event
   * @returns {Promise<string | undefined>} Its text, or nothing if it is forged or damaged.
   */
  async open(event) {
    try {
      const bytes = fromBase64(event.content);
      const how = { name: "AES-GCM", iv: bytes.slice(0, NONCE), additionalData: utf8(event.pubkey + event.created_at) };
      const text = new TextDecoder().decode(await crypto.subtle.decrypt(how, await this.#key, bytes.slice(NONCE)));

      const id = await idOf(event);
      if (toHex(id) !== event.id) return undefined;
      const isSigned = await schnorr.verifyAsync(fromHex(event.sig), id, fromHex(event.pubkey));
      return isSigned ? text : undefined;
    } catch {
      return undefined;
    }
  }
}
