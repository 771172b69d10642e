// The shapes of what Rust gives the page, as in src/session/view.rs. This file has types only, and is never loaded.

/** @import { Message, Value } from "../i18n/messages.js" */

/** @typedef {{ ticket: number, job: string, moves: boolean }} Task */
/** @typedef {{ action: string, label: Message, weight: string }} Offer */

/**
 * @typedef {object} View
 * @property {"move" | "choice" | "busy" | "over"} state
 * @property {Message} status
 * @property {Message[]} notes
 * @property {Message} phase
 * @property {Message} rights
 * @property {PlayerView[]} players The near one first.
 * @property {{ name: string, seeds?: number, playable: boolean, label: Message }[]} pits
 * @property {{ letter: string, label: Message, hinted: boolean }[]} answers
 * @property {Offer[]} offers
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canHint
 * @property {boolean} canDraw
 * @property {boolean} canStudy
 * @property {"" | "eye" | "blind"} sight
 * @property {boolean} secret
 * @property {boolean} underWay
 * @property {boolean} personSowing
 * @property {Task} [task]
 * @property {number} [cue]
 * @property {{ level: number, standing: string, label: Message, shown: boolean, turns: number }[]} boards
 * @property {PracticeView} [practice]
 * @property {{ level: number, run: number }} streak
 * @property {string} moves
 * @property {string} result
 * @property {number} turn
 * @property {GameView} game
 */

/**
 * @typedef {object} PlayerView
 * @property {string} side
 * @property {string} kind
 * @property {Value} name
 * @property {string} given
 * @property {boolean} resigns
 * @property {Message} [tally]
 * @property {Message} [points]
 * @property {boolean} active
 */

/**
 * @typedef {object} GameView
 * @property {string} key
 * @property {string} id
 * @property {boolean} blank
 * @property {boolean} over
 * @property {string} rules
 * @property {string} setup
 * @property {string} date
 * @property {string} moves
 * @property {number} turns
 * @property {string} result
 * @property {Message} standing
 * @property {number[]} commented
 * @property {string[]} comments
 * @property {string} link
 */

/**
 * @typedef {object} PracticeView
 * @property {string} kind
 * @property {boolean} solved
 * @property {boolean} shown
 * @property {string} bookmark
 * @property {[string, Value][]} facts
 * @property {[Message, string[]][]} lines
 */

/**
 * @typedef {object} Review
 * @property {number[]} chances
 * @property {Fault[]} faults
 * @property {number} turning
 * @property {boolean} running
 */

/** @typedef {{ turn: number, grade: string, player: Value, played: string, better: string, reason: Message }} Fault */

export {};
