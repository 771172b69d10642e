//! All that the page shows around the board, as plain data.

use super::offers::Offer;
use super::{Message, Player, Seeds, Session, Sharing, Streak, Task, Value, narration};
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
    pub announced: bool,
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
    pub can_hint: bool,
    pub can_draw: bool,
    /// Whether a new game would leave a person's unfinished one.
    pub under_way: bool,
    /// What the engine should be thinking about.
    pub task: Option<Task>,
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
    pub rules: String,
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

impl Session {
    /// The view now or, during an animation, at the point that it has reached.
    pub fn view(&self, progress: Option<Progress>) -> View {
        let position = progress.map_or(*self.position(), |it| it.position);
        let seeds = progress.map_or_else(|| self.seeds(), |it| it.seeds);
        let question = self.pending().and_then(|turn| turn.question()).filter(|_| progress.is_none());
        let outcome = self.outcome().filter(|_| progress.is_none());
        let state = match self.mover() {
            _ if progress.is_some() => State::Busy,
            _ if question.is_some() => State::Choice,
            _ if outcome.is_some() => State::Over,
            Player::Computer(_) if self.looking.is_none() => State::Busy,
            _ => State::Move,
        };
        let about_mover = |key| Message::new(key).with("player", position.mover());
        let status = match state {
            State::Busy if progress.is_some() => about_mover("status.sowing"),
            State::Busy if self.paused => about_mover("status.paused"),
            State::Busy => about_mover("status.thinking"),
            _ => narration::status(&position, question, outcome.and(self.game().conceded())),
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
        let (game, turn) = (self.game(), self.turns_shown());
        let active = outcome
            .map_or(Some(position.mover()), |it| if let Outcome::Win(side) = it { Some(side) } else { None });
        View {
            state,
            status: self.naming(status),
            note: self.note(progress, question).map(|note| self.naming(note)),
            phase: match self.looking {
                Some(_) => {
                    Message::new("phase.looking").with("turn", turn).with("count", game.turns_played())
                }
                None => narration::phase(&position),
            },
            rights: self.naming(narration::rights(&position)),
            players: [self.seat, self.seat.opponent()]
                .iter()
                .map(|&it| self.player(it, &position, &seeds, active))
                .collect(),
            pits: Pit::all().map(pit).collect(),
            answers: question.iter().flat_map(|&it| it.answers.map(|choice| answer(it, choice))).collect(),
            offers: self.offers(state),
            person_sowing: progress.is_some_and(|it| !it.announced),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            can_hint: progress.is_none() && self.awaits_person() && self.allows_engine(),
            can_draw: self.may_draw(),
            under_way: game.outcome().is_none() && !self.setup.seating.is_watched() && !self.is_blank(),
            task: self.task(),
            streak: self.device.streak,
            moves: game.dotted_moves(turn),
            result: if self.looking.is_some() { "*" } else { game.result() },
            turn,
            game: self.game_view(),
        }
    }

    fn game_view(&self) -> GameView {
        let (game, comments) = (self.game(), self.record.comments.iter());
        GameView {
            key: self.key.clone(),
            id: self.id.clone(),
            blank: self.is_blank(),
            rules: game.start().rules().to_string(),
            date: self.record.tag("Date").unwrap_or("").to_owned(),
            moves: game.dotted_moves(game.turns_played()),
            turns: game.turns_played(),
            result: game.result(),
            standing: self.naming(narration::standing(game)),
            commented: comments.clone().map(|(turn, _)| *turn).collect(),
            comments: comments
                .filter(|(turn, _)| *turn == self.turns_shown())
                .map(|(_, text)| text.clone())
                .collect(),
            link: self.link(Sharing::Address).to_string(),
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
            let run = self.device.streak.run;
            return Some(
                Message::new(if run > 0 { "note.winningRun" } else { "note.losingRun" })
                    .with("count", run.unsigned_abs()),
            );
        } else if let Some(side) = self.offer.filter(|_| self.looking.is_none() && self.outcome().is_none()) {
            return Some(Message::new("note.drawOffer").with("player", side));
        }
        match (self.last_turn(), self.setup.seating.duel()) {
            _ if self.looking.is_none() && self.outcome().is_none() && self.mover() == Player::Away => {
                Some(Message::new("note.send"))
            }
            (Some(turn), _) => narration::summary(&turn, self.outcome().is_some()),
            _ if !self.awaits_person() || self.looking.is_some() => None,
            (None, Some((_, level))) => Some(Message::new("note.beginAgainst").with("level", level.number())),
            (None, None) => Some(Message::new("note.begin")),
        }
    }

    fn player(&self, side: Side, position: &Position, seeds: &Seeds, active: Option<Side>) -> PlayerView {
        let in_hand = if side == position.mover() { seeds.hand } else { 0 };
        PlayerView {
            side: side.letter(),
            kind: self.setup.seating.at(side).word(),
            name: self.name(side),
            given: self.record.name(side).to_owned(),
            resigns: self.may_resign(side),
            seeds: Message::new("player.seeds").with("count", seeds.in_half(side) + in_hand),
            active: active == Some(side),
        }
    }
}
