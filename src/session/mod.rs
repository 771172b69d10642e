//! One game at one device, and what may happen next: commands in, a view out.

mod message;
mod narration;
mod refusal;
mod view;

pub use message::{Message, Value};
pub use view::{Progress, State, View};

use crate::record::{Game, Link};
use crate::rules::{Choice, Event, Move, Pit, Position, Side, Turn};

/// What a player can ask for.
#[derive(Clone, Debug)]
pub enum Command {
    /// Begin a turn from this pit.
    Lift(Pit),
    Answer(Choice),
    /// Take back a half-made turn, or else the last finished one.
    Undo,
    Redo,
    /// Begin a new game from this position.
    Start(Position),
    /// Begin again under the same rules. Players take turns to begin.
    Again,
    /// Open the game in this fragment, if it has one.
    Open(String),
    TurnBoard,
}

/// The seeds in each pit, in the order of [`Pit::all`], and in the mover's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seeds {
    pub pits: [u8; 32],
    pub hand: u8,
}

impl Seeds {
    fn count(hand: u8, seeds: impl Fn(Pit) -> u8) -> Seeds {
        let mut pits = [0; 32];
        Pit::all().for_each(|pit| pits[pit.index()] = seeds(pit));
        Seeds { pits, hand }
    }

    pub fn at(&self, pit: Pit) -> u8 {
        self.pits[pit.index()]
    }

    fn in_half(&self, side: Side) -> u8 {
        Pit::all().filter(|pit| pit.side() == side).map(|pit| self.at(pit)).sum()
    }
}

/// The part of a turn that one command played: from its start or a choice, to the next choice or its end.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub before: Seeds,
    /// The pit at which the hand is when it begins.
    pub from: Pit,
    pub events: Vec<Event>,
    pub begins_turn: bool,
    pub ends_turn: bool,
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    /// A turn that waits for an answer.
    pending: Option<Turn>,
    /// Turns taken back, the next to redo last.
    undone: Vec<(Move, Position)>,
    /// The player at the near side of the screen.
    seat: Side,
}

impl Default for Session {
    fn default() -> Session {
        Session::new(Game::default(), Side::South)
    }
}

impl Session {
    fn new(game: Game, seat: Side) -> Session {
        Session { game, pending: None, undone: Vec::new(), seat }
    }

    /// Carries out a command at once, and gives what there is to animate. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Option<Stretch>, Message> {
        let start = *self.game.start();
        match command {
            Command::Lift(pit) => return self.lift(pit).map(Some),
            Command::Answer(choice) => return self.answer(choice).map(Some),
            Command::Undo if self.pending.is_some() => self.pending = None,
            Command::Undo => self.undone.extend(self.game.pop()),
            Command::Redo if self.pending.is_some() => {}
            Command::Redo => self.undone.pop().into_iter().for_each(|turn| self.game.push(turn)),
            Command::Start(position) => *self = Session::new(Game::new(position), self.seat),
            Command::Again => {
                return self.apply(Command::Start(Position::start(start.rules(), start.mover().opponent())));
            }
            Command::Open(fragment) => {
                if let Some(Link { game, seat }) = Link::read(&fragment)? {
                    *self = Session::new(game, seat);
                }
            }
            Command::TurnBoard => self.seat = self.seat.opponent(),
        }
        Ok(None)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn pending(&self) -> Option<&Turn> {
        self.pending.as_ref()
    }

    pub fn seat(&self) -> Side {
        self.seat
    }

    /// Where the seeds are now, in mid-turn too.
    pub fn seeds(&self) -> Seeds {
        match &self.pending {
            Some(turn) => Seeds::count(turn.hand(), |pit| turn.seeds(pit)),
            None => Seeds::count(0, |pit| self.game.position().seeds(pit)),
        }
    }

    /// Whether a turn may begin from this pit now.
    pub fn is_playable(&self, pit: Pit) -> bool {
        self.pending.is_none() && self.game.position().check_first_pit(pit).is_ok()
    }

    fn lift(&mut self, pit: Pit) -> Result<Stretch, Message> {
        if self.pending.is_some() {
            return Err(Message::new("refusal.answerFirst"));
        }
        let turn = Turn::begin(self.game.position(), pit)?;
        Ok(self.proceed(turn, pit, 0))
    }

    fn answer(&mut self, choice: Choice) -> Result<Stretch, Message> {
        let asked = self.pending.clone().and_then(|turn| Some((turn.question()?, turn)));
        let (question, mut turn) = asked.ok_or(Message::new("refusal.nothingAsked"))?;
        let told = turn.events().len();
        turn.answer(choice)?;
        let from = if question.answers[0] == Choice::Reverse { question.source } else { question.landing };
        Ok(self.proceed(turn, from, told))
    }

    /// Takes over a turn that has moved on, of which the first `told` events were reported before.
    fn proceed(&mut self, turn: Turn, from: Pit, told: usize) -> Stretch {
        let finished = turn.finished();
        let events = turn.events()[told..].to_vec();
        let stretch = Stretch {
            before: self.seeds(),
            from,
            events,
            begins_turn: told == 0,
            ends_turn: finished.is_some(),
        };
        self.pending = finished.is_none().then_some(turn);
        if let Some(finished) = finished {
            // Playing the very move that was taken back keeps the rest to redo.
            if self.undone.pop().is_none_or(|next| next != finished) {
                self.undone.clear();
            }
            self.game.push(finished);
        }
        stretch
    }
}
