//! All that the page shows around the board, as plain data.

use super::offers::Offer;
use super::{Message, Seeds, Streak, Task, Value};
use crate::rules::{Event, Position};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Move,
    Choice,
    Busy,
    Over,
}

/// How far an animation has come, so that the words do not run ahead of the seeds.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The position from which the turn began.
    pub position: Position,
    pub seeds: Seeds,
    /// The last event shown that has a caption.
    pub highlight: Option<Event>,
    pub announced: bool,
    /// Whether both players are sowing.
    pub together: bool,
}

impl Progress {
    /// The view changes only when this does, apart from the pits, which are not read in mid-animation.
    pub(crate) fn headline(&self) -> (Option<Event>, usize) {
        (self.highlight, self.seeds.in_half(self.position.mover().opponent()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub state: State,
    pub status: Message,
    /// The sentences under the status line.
    pub notes: Vec<Message>,
    pub phase: Message,
    pub rights: Message,
    /// The near player, then the far one.
    pub players: Vec<PlayerView>,
    pub pits: Vec<PitView>,
    pub answers: Vec<AnswerView>,
    /// The other buttons under the status line.
    pub offers: Vec<Offer>,
    /// Whether the seeds that are moving are a person's.
    pub person_sowing: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub can_draw: bool,
    /// Whether the engine may review the game or analyse the position.
    pub can_study: bool,
    /// `eye` or `blind` while counts are hidden, and otherwise empty.
    pub sight: &'static str,
    /// Whether two people are choosing pits that must not be shown.
    pub secret: bool,
    /// Whether a new game would leave a person's unfinished one.
    pub under_way: bool,
    /// What the engine should be thinking about.
    pub task: Option<Task>,
    /// After this many milliseconds of a still board, the session wants [`super::Command::Advance`].
    pub cue: Option<u16>,
    /// All the boards, if there are several.
    pub boards: Vec<BoardView>,
    pub practice: Option<PracticeView>,
    pub streak: Streak,
    /// The moves up to the turn that is shown, and the result there.
    pub moves: String,
    pub result: &'static str,
    pub turn: usize,
    pub game: GameView,
}

/// The whole game, whichever turn is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameView {
    pub key: String,
    pub id: String,
    /// Whether it is not yet worth a place among the stored games.
    pub blank: bool,
    /// Whether it has ended, on every board.
    pub over: bool,
    pub rules: String,
    /// Its [`super::Setup`], as keys and values.
    pub setup: String,
    pub date: String,
    pub moves: String,
    pub turns: usize,
    pub result: &'static str,
    /// Who has won or is to move, in a few words.
    pub standing: Message,
    /// The numbers of the turns that have comments.
    pub commented: Vec<usize>,
    /// The comments on the turn that is shown.
    pub comments: Vec<String>,
    /// The fragment that opens it.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayerView {
    pub side: &'static str,
    /// `person`, `away`, or the computer's level.
    pub kind: String,
    pub name: Value,
    /// The name that the players gave, or empty.
    pub given: String,
    pub resigns: bool,
    /// The seeds on this side or, if they are hidden, how often the player has looked.
    pub tally: Option<Message>,
    /// In a series.
    pub points: Option<Message>,
    /// Whether this player is to move, or has won.
    pub active: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PitView {
    pub name: String,
    /// `None` while it is hidden.
    pub seeds: Option<u8>,
    pub playable: bool,
    pub label: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AnswerView {
    pub letter: char,
    pub label: Message,
    pub hinted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoardView {
    pub level: u8,
    /// `move`, `thinking`, `won`, `lost` or `drawn`.
    pub standing: &'static str,
    pub label: Message,
    pub shown: bool,
    pub turns: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PracticeView {
    /// `drill`, `exercise`, `analysis` or `editor`.
    pub kind: &'static str,
    pub solved: bool,
    /// Whether the solution was shown.
    pub shown: bool,
    /// What the drill or the editor needs to go on from here.
    pub bookmark: String,
    /// What the rules say about an exercise, for the placeholders in its text.
    pub facts: Vec<(&'static str, Value)>,
    /// The best lines in analysis: what each is worth, and its moves.
    pub lines: Vec<(Message, Vec<String>)>,
}
