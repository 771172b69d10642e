//! All that the page shows around the board, as plain data.

use super::{Message, Seeds, Session, Streak, Task, Value, narration};
use crate::engine::Level;
use crate::record::Link;
use crate::rules::{Choice, Event, Outcome, Pit, Position, Question, Side};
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
    /// The other buttons under the status line.
    pub offers: Vec<Offer>,
    /// Whether the seeds that are moving are a person's.
    pub person_sowing: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether a new game would throw away a person's unfinished one.
    pub under_way: bool,
    /// What the engine should be thinking about.
    pub task: Option<Task>,
    /// South's level and North's, with 0 for a person.
    pub levels: [u8; 2],
    pub streak: Streak,
    pub seat: &'static str,
    pub rules: String,
    pub moves: String,
    pub result: &'static str,
    /// The fragment that opens this game.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayerView {
    pub name: Value,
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
    pub hinted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    pub action: &'static str,
    pub label: Message,
}

impl Session {
    /// The view now or, during an animation, at the point that it has reached.
    pub fn view(&self, progress: Option<Progress>) -> View {
        let position = progress.map_or(*self.game.position(), |it| it.position);
        let seeds = progress.map_or_else(|| self.seeds(), |it| it.seeds);
        let question = self.pending.as_ref().and_then(|turn| turn.question()).filter(|_| progress.is_none());
        let state = match question {
            Some(_) => State::Choice,
            None if progress.is_none() && position.outcome().is_some() => State::Over,
            None if progress.is_none() && self.awaits_person() => State::Move,
            None => State::Busy,
        };
        let status = match state {
            State::Busy if progress.is_some() => {
                Message::new("status.sowing").with("player", position.mover())
            }
            State::Busy if self.paused => Message::new("status.paused").with("player", position.mover()),
            State::Busy => Message::new("status.thinking").with("player", position.mover()),
            _ => narration::status(&position, question),
        };
        let answer = |question, choice: Choice| AnswerView {
            letter: choice.letter(),
            label: narration::answer(choice, question),
            hinted: self.hinted_answer() == Some(choice),
        };
        let pit = |pit: Pit| {
            let (seeds, playable) = (seeds.at(pit), state == State::Move && self.is_playable(pit));
            PitView { name: pit.to_string(), seeds, playable, label: narration::pit(pit, seeds, playable) }
        };
        let unfinished = self.game.position().outcome().is_none() && !self.seating.is_watched();
        View {
            state,
            status: self.seating.naming(status),
            note: self.note(progress, question).map(|note| self.seating.naming(note)),
            phase: narration::phase(&position),
            rights: self.seating.naming(narration::rights(&position)),
            players: [self.seat, self.seat.opponent()]
                .iter()
                .map(|&it| self.player(it, &position, &seeds))
                .collect(),
            pits: Pit::all().map(pit).collect(),
            answers: question.iter().flat_map(|&it| it.answers.map(|choice| answer(it, choice))).collect(),
            offers: self.offers(state),
            person_sowing: progress.is_some() && self.seating.computer(position.mover()).is_none(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            under_way: unfinished && (self.can_undo() || self.can_redo()),
            task: self.task(),
            levels: self.seating.0.map(|level| level.map_or(0, Level::number)),
            streak: self.streak,
            seat: self.seat.letter(),
            rules: position.rules().to_string(),
            moves: self.game.dotted_moves(),
            result: self.game.result(),
            link: self.link().to_string(),
        }
    }

    fn note(&self, progress: Option<Progress>, question: Option<Question>) -> Option<Message> {
        if let Some(Progress { highlight, position, .. }) = progress {
            let caption = highlight.and_then(|event| narration::caption(event, position.mover()));
            return caption.or(Some(Message::new("note.hurry")));
        } else if let Some(question) = question {
            let hint =
                |choice| Message::new("note.hintAnswer").with("answer", narration::answer(choice, question));
            return Some(self.hinted_answer().map_or_else(|| narration::question(question), hint));
        } else if let Some(pit) = self.hinted_pit() {
            return Some(Message::new("note.hintPit").with("pit", pit));
        } else if self.suggestion().is_some() {
            let key = if self.streak.run > 0 { "note.winningRun" } else { "note.losingRun" };
            return Some(Message::new(key).with("count", self.streak.run.unsigned_abs()));
        }
        let game_over = self.game.position().outcome().is_some();
        match (self.game.last_turn(), self.seating.duel()) {
            (Some(turn), _) => narration::summary(&turn, game_over),
            _ if !self.awaits_person() => None,
            (None, Some((_, level))) => Some(Message::new("note.beginAgainst").with("level", level.number())),
            (None, None) => Some(Message::new("note.begin")),
        }
    }

    fn offers(&self, state: State) -> Vec<Offer> {
        let offer = |action, key| Offer { action, label: Message::new(key) };
        let untouched = self.seating.duel().is_some() && self.game.turns_played() == 0 && !self.can_redo();
        match state {
            State::Over => {
                let suggestion = self.suggestion().map(|(_, level)| Offer {
                    action: "suggestion",
                    label: Message::new("action.tryLevel").with("level", level.number()),
                });
                [offer("again", "action.again")].into_iter().chain(suggestion).collect()
            }
            _ if self.seating.is_watched() => {
                vec![offer("pause", if self.paused { "action.resume" } else { "action.pause" })]
            }
            State::Move if untouched => vec![offer("friend", "action.friend")],
            _ => Vec::new(),
        }
    }

    /// Against the computer the seat tells who is who, so it stays the person's when the board is turned round.
    fn link(&self) -> Link {
        let (seat, level) =
            self.seating.duel().map_or((self.seat, None), |(person, level)| (person, Some(level)));
        Link { game: self.game.clone(), seat, level }
    }

    fn player(&self, side: Side, position: &Position, seeds: &Seeds) -> PlayerView {
        let in_hand = if side == position.mover() { seeds.hand } else { 0 };
        PlayerView {
            name: self.seating.name(side),
            seeds: Message::new("player.seeds").with("count", seeds.in_half(side) + in_hand),
            active: position
                .outcome()
                .map_or(side == position.mover(), |outcome| outcome == Outcome::Win(side)),
        }
    }
}
