//! All that the page shows around the board. The page's type declarations are generated from these.

use super::offers::Offer;
use crate::engine::Level;
use crate::game::Visibility;
use crate::message::{Message, Value};
use crate::modes::Task;
use crate::rules::{Choice, Pit, Side};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum State {
    Move,
    Choice,
    Busy,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub state: State,
    pub status: Message,
    /// How the game ended, or that a puzzle is solved.
    pub verdict: Option<Verdict>,
    /// In blindfold play, the player's own turn, while the notes tell the reply.
    pub earlier: Vec<Message>,
    /// The sentences under the status line.
    pub notes: Vec<Message>,
    /// The turn's number and who may capture, while captures are limited or the player looks back.
    pub situation: Vec<Message>,
    /// In a live game, how it stands with the relays.
    pub connection: Option<Message>,
    /// The near player, then the far one.
    pub players: Vec<PlayerView>,
    pub pits: Vec<PitView>,
    pub answers: Vec<AnswerView>,
    /// The other buttons under the status line.
    pub offers: Vec<Offer>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub can_replay: bool,
    /// Whether there are turns to step through.
    pub can_look: bool,
    /// Whether a person's turn is half made or still being sown.
    pub mid_turn: bool,
    pub visibility: Visibility,
    /// Whether the clocks are paused, which covers the board as a blindfold does.
    pub is_paused: bool,
    /// Whether two people are choosing pits that must not be shown.
    pub secret: bool,
    /// What to say aloud, in blindfold play.
    pub spoken: Vec<Message>,
    pub task: Option<Task>,
    /// After this many milliseconds the page should send `advance`.
    pub pause: Option<u16>,
    /// For the page's hooks, which alone run ahead of the animation: the moves up to the turn shown, joined by dots,
    /// how many they are, and the result there.
    pub moves: String,
    pub turn: usize,
    pub result: &'static str,
    /// The rules of what is on the board.
    pub rules: String,
    /// Whether the real game is live, even while it is set aside.
    pub live: bool,
    /// Whether the real game is a live one that nobody has joined yet.
    pub is_open_invitation: bool,
    /// In practice, what brings it back after a reload.
    pub bookmark: Option<String>,
    pub mode: ModeView,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// Whether someone at this device has something to celebrate.
    pub is_win: bool,
    pub reason: Option<Message>,
    pub score: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ModeView {
    #[serde(rename_all = "camelCase")]
    Game {
        by_link: bool,
        same_device: bool,
    },
    SeveralBoards {
        boards: Vec<BoardSummary>,
        score: Message,
    },
    Lesson {
        /// The lesson's name in the catalogue.
        name: String,
        /// The step's key in the catalogue.
        key: String,
        place: Message,
        finished: bool,
        /// What the rules say about the step, for the placeholders in its text.
        facts: Vec<(&'static str, Value)>,
    },
    Puzzle {
        /// The puzzle's name, as in a link to it.
        name: String,
        place: Message,
        finished: bool,
        /// What it would cost to see the solution.
        warning: Option<Message>,
    },
    #[serde(rename_all = "camelCase")]
    Review {
        place: Message,
        has_earlier: bool,
        has_later: bool,
        /// The puzzles and the lesson on the idea of the moment that is shown.
        theme: Option<&'static str>,
        lesson: Option<&'static str>,
    },
    Drill {
        round: Message,
        score: Message,
    },
    SetUp {
        lit: Pit,
        rules: String,
        /// As the third field of a position.
        phase: String,
    },
    // The sheets of these have views of their own.
    Arranging,
    Analysis,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct PlayerView {
    pub side: Side,
    pub name: Value,
    /// `None` unless the player is a computer.
    pub level: Option<Level>,
    /// The seeds on this side or, if they are hidden, how often the player has looked.
    pub tally: Option<Figure>,
    /// In a series.
    pub points: Option<Figure>,
    /// Whether this player is to move, or has won.
    pub active: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Figure {
    pub words: Message,
    /// Its numbers alone, if they will do where room is short.
    pub brief: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct PitView {
    pub pit: Pit,
    /// `None` while it is hidden.
    pub seeds: Option<u8>,
    pub playable: bool,
    pub label: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct AnswerView {
    pub choice: Choice,
    pub label: Message,
    pub hinted: bool,
}

/// One of several boards.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct BoardSummary {
    pub standing: Standing,
    pub label: Message,
    pub shown: bool,
    /// How many turns are shown. The page paints the board again when that changes.
    pub turns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Move,
    Thinking,
    Won,
    Lost,
    Drawn,
}
