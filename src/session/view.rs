//! All that the page shows around the board, as plain data.

use super::{Message, Seeds, Session, narration};
use crate::record::Link;
use crate::rules::{Event, Outcome, Pit, Position, Side};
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
    /// The last capture, retreat or reversal shown.
    pub highlight: Option<Event>,
}

impl Progress {
    /// The view changes only when this does, apart from the pits, which are not read in mid-animation.
    pub(crate) fn headline(&self) -> (Option<Event>, u8) {
        (self.highlight, self.seeds.in_half(self.position.mover().opponent()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub state: State,
    pub status: Message,
    pub note: Option<Message>,
    pub phase: Message,
    pub rights: Message,
    /// The near player, then the far one.
    pub players: Vec<PlayerView>,
    pub pits: Vec<PitView>,
    pub answers: Vec<AnswerView>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether a new game would throw away one that is unfinished.
    pub under_way: bool,
    pub seat: &'static str,
    pub rules: String,
    pub moves: String,
    pub result: &'static str,
    /// The fragment that opens this game.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayerView {
    pub name: super::Value,
    pub seeds: Message,
    /// Whether this player is to move, or has won.
    pub active: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PitView {
    pub name: String,
    pub seeds: u8,
    pub playable: bool,
    pub label: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AnswerView {
    pub letter: char,
    pub label: Message,
}

impl Session {
    /// The view now or, during an animation, at the point that it has reached.
    pub fn view(&self, progress: Option<Progress>) -> View {
        let position = progress.map_or(*self.game.position(), |it| it.position);
        let seeds = progress.map_or_else(|| self.seeds(), |it| it.seeds);
        let question = self.pending.as_ref().and_then(|turn| turn.question()).filter(|_| progress.is_none());
        let (state, note) = match (progress, question) {
            (Some(progress), _) => (
                State::Busy,
                progress.highlight.and_then(narration::caption).or(Some(Message::new("note.hurry"))),
            ),
            (None, Some(question)) => (State::Choice, Some(narration::question(question))),
            (None, None) if position.outcome().is_some() => (State::Over, self.summary(true)),
            (None, None) => (State::Move, self.summary(false).or(Some(Message::new("note.begin")))),
        };
        let begun = self.pending.is_some() || self.game.turns_played() > 0;
        View {
            state,
            status: match state {
                State::Busy => Message::new("status.sowing").with("player", position.mover()),
                _ => narration::status(&position, question),
            },
            note,
            phase: narration::phase(&position),
            rights: narration::rights(&position),
            players: [self.seat, self.seat.opponent()]
                .iter()
                .map(|&side| player(side, &position, &seeds))
                .collect(),
            pits: Pit::all()
                .map(|pit| {
                    let (seeds, playable) = (seeds.at(pit), state == State::Move && self.is_playable(pit));
                    PitView {
                        name: pit.to_string(),
                        seeds,
                        playable,
                        label: narration::pit(pit, seeds, playable),
                    }
                })
                .collect(),
            answers: question.map_or(Vec::new(), |question| {
                let view = |choice| AnswerView {
                    label: narration::answer(choice, question),
                    letter: choice.letter(),
                };
                question.answers.into_iter().map(view).collect()
            }),
            can_undo: begun,
            can_redo: self.pending.is_none() && !self.undone.is_empty(),
            under_way: (begun || !self.undone.is_empty()) && self.game.position().outcome().is_none(),
            seat: self.seat.letter(),
            rules: position.rules().to_string(),
            moves: self.game.dotted_moves(),
            result: self.game.result(),
            link: Link { game: self.game.clone(), seat: self.seat }.to_string(),
        }
    }

    fn summary(&self, game_over: bool) -> Option<Message> {
        narration::summary(&self.game.last_turn()?, game_over)
    }
}

fn player(side: Side, position: &Position, seeds: &Seeds) -> PlayerView {
    let in_hand = if side == position.mover() { seeds.hand } else { 0 };
    PlayerView {
        name: side.into(),
        seeds: Message::new("player.seeds").with("count", seeds.in_half(side) + in_hand),
        active: position.outcome().map_or(side == position.mover(), |outcome| outcome == Outcome::Win(side)),
    }
}
