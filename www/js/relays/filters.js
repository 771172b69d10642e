// What a relay is asked for, and whether an event is what was asked for.

/**
 * The events of one match. With no authors, anyone's are wanted, up to `mostAuthors`.
 * @typedef {Pick<import("#page").Connection, "kind" | "name" | "authors"> & { mostAuthors?: number }} Topic
 */

/** @typedef {{ kinds: number[], "#d"?: string[], authors?: string[], since?: number, limit?: number }} Filter */

/** How many answers to an open invitation are read. */
const MOST_GUESTS = 20;
/** A stamp is a number of seconds that fits in 32 bits. */
const STAMP_LIMIT = 2 ** 32;

/** @template T @param {T[]} values */
const distinct = (values) => [...new Set(values)];

/** @param {Topic[]} topics @returns {Filter} */
function anyAuthor(topics) {
  return { kinds: distinct(topics.map(({ kind }) => kind)), "#d": distinct(topics.map(({ name }) => name)) };
}

/** @param {Topic[]} topics */
const limitOf = (topics) => topics.reduce((sum, { mostAuthors = MOST_GUESTS }) => sum + mostAuthors, 0);

/** Two filters at most, however many the topics are. @param {Topic[]} topics @returns {Filter[]} */
export function filtersFor(topics) {
  const seated = topics.filter(({ authors }) => authors.length > 0);
  const open = topics.filter(({ authors }) => authors.length === 0);
  const filters = [];
  if (seated.length)
    filters.push({ ...anyAuthor(seated), authors: distinct(seated.flatMap(({ authors }) => authors)) });
  if (open.length) filters.push({ ...anyAuthor(open), limit: limitOf(open) });
  return filters;
}

/**
 * A filter for later events only. It names the match, since a tournament's phone has one key for all of its own.
 * @param {Topic} topic
 * @param {string | undefined} author
 * @param {number} stamp
 * @returns {Filter}
 */
export function filterAfter(topic, author, stamp) {
  const filter = author ? { authors: [author] } : { limit: limitOf([topic]) };
  return { ...anyAuthor([topic]), ...filter, since: stamp + 1 };
}

/** @param {Topic} topic @param {any} event As a relay sent it, so that it may be anything. */
export function isAbout({ kind, name, authors }, event) {
  const { pubkey, created_at: stamp, tags } = event ?? {};
  const isStamp = Number.isInteger(stamp) && stamp > 0 && stamp < STAMP_LIMIT;
  if (!isStamp || typeof pubkey !== "string" || !Array.isArray(tags)) return false;

  const isNamed = tags.find((tag) => tag?.[0] === "d")?.[1] === name;
  return event.kind === kind && isNamed && (authors.length === 0 || authors.includes(pubkey));
}
