//! One game at one device, and what may happen next: commands in, a view out.

mod beginning;
mod command;
mod ending;
mod history;
mod message;
mod names;
mod narration;
mod offers;
mod post;
mod refusal;
mod saving;
mod seating;
mod seeds;
mod setup;
mod streak;
mod thinking;
mod view;

pub use beginning::Device;
pub use command::Command;
pub use message::{Message, Value};
pub use post::Sharing;
pub use saving::Saved;
pub use seating::{Player, Seating};
pub use seeds::{Seeds, Stretch};
pub use setup::{Plan, Setup};
pub use streak::Streak;
pub use thinking::Task;
pub use view::{Progress, State, View};

use crate::record::{Game, MOST_TURNS, Record};
use crate::rules::{Choice, Move, Outcome, Pit, Position, Side, Turn};
use thinking::Hint;

#[derive(Clone, Debug, Default)]
pub struct Session {
    /// What outlasts the game.
    pub device: Device,
    /// The name under which the game is stored. Another key means another game.
    key: String,
    record: Record,
    setup: Setup,
    /// A turn that waits for an answer.
    pending: Option<Turn>,
    /// Turns taken back, the next to redo last.
    undone: Vec<(Move, Position)>,
    /// The number of turns shown, while the player looks back. The game waits meanwhile.
    looking: Option<usize>,
    /// The player at the near side of the screen.
    seat: Side,
    /// The name of a game by link.
    id: String,
    /// In a game by link, the player who offers a draw.
    offer: Option<Side>,
    hint: Hint,
    paused: bool,
    /// Whether this game has had its say in the streak. Taking back its end does not give it another.
    counted: bool,
    /// Something to tell the player once.
    notice: Option<Message>,
}

impl Session {
    /// Carries out a command at once, and gives what there is to animate. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Option<Stretch>, Message> {
        match command {
            Command::Lift(pit) => return self.lift(pit).map(Some).map_err(|why| self.naming(why)),
            Command::Answer(choice) => return self.answer(choice).map(Some),
            Command::Reply { ticket, choice } => return self.reply(ticket, &choice),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Resign(side) => self.resign(side),
            Command::Draw => self.draw(),
            Command::Look(turns) => self.look(turns),
            Command::Watch(turns) => {
                self.look(turns);
                return Ok(self.last_turn_again());
            }
            Command::PlayOn => self.play_on(),
            Command::Branch => self.key = self.device.random_name(),
            Command::Start(plan) => self.start(*plan),
            Command::Again => self.again(self.setup),
            Command::FollowSuggestion => self.follow_suggestion(),
            Command::PlayFriend => self.start(Plan::new(*self.game().start(), Seating::default())),
            Command::Open { fragment, known, salvage } => return self.open(&fragment, &known, salvage),
            Command::Restore(saved) => self.replace(Session::load(&saved)?),
            Command::TurnBoard => self.seat = self.seat.opponent(),
            Command::AskHint => self.ask_hint(),
            Command::TogglePause => {
                self.paused = !self.paused && self.setup.seating.is_watched();
                self.move_on();
            }
        }
        Ok(None)
    }

    pub fn take_notice(&mut self) -> Option<Message> {
        self.notice.take()
    }

    /// All of it, whichever turn is shown.
    pub fn game(&self) -> &Game {
        &self.record.game
    }

    fn turns_shown(&self) -> usize {
        self.looking.unwrap_or(self.game().turns_played())
    }

    /// The position that is shown.
    pub fn position(&self) -> &Position {
        self.game().after(self.turns_shown())
    }

    /// How the game ended, if its end is shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game().outcome().filter(|_| self.looking.is_none())
    }

    /// The turn that led to the position shown.
    pub fn last_turn(&self) -> Option<Turn> {
        self.game().turn(self.turns_shown())
    }

    pub fn pending(&self) -> Option<&Turn> {
        self.pending.as_ref().filter(|_| self.looking.is_none())
    }

    pub fn seat(&self) -> Side {
        self.seat
    }

    /// Where the seeds are now, in mid-turn too.
    pub fn seeds(&self) -> Seeds {
        match self.pending() {
            Some(turn) => Seeds::count(turn.hand(), |pit| turn.seeds(pit)),
            None => Seeds::of(self.position()),
        }
    }

    /// Whether a person may begin a turn from this pit now.
    pub fn is_playable(&self, pit: Pit) -> bool {
        self.pending().is_none() && self.awaits_person() && self.position().check_first_pit(pit).is_ok()
    }

    fn mover(&self) -> Player {
        self.setup.seating.at(self.position().mover())
    }

    fn awaits_person(&self) -> bool {
        // A friend's moves cannot be taken back, so a game by link is not played on from its past.
        let past = self.looking.is_some() && self.setup.seating.is_by_link();
        self.outcome().is_none() && self.mover() == Player::Person && !past
    }

    fn lift(&mut self, pit: Pit) -> Result<Stretch, Message> {
        let about_mover = |key| Message::new(key).with("player", self.position().mover());
        match self.mover() {
            _ if self.pending().is_some() => return Err(Message::new("refusal.answerFirst")),
            _ if self.outcome().is_some() => return Err(Message::new("refusal.gameOver")),
            _ if self.turns_shown() >= MOST_TURNS => {
                return Err(Message::new("refusal.turns").with("limit", MOST_TURNS));
            }
            _ if self.awaits_person() => {}
            _ if self.looking.is_some() => return Err(Message::new("refusal.lookingBack")),
            Player::Away => return Err(about_mover("refusal.friendsTurn")),
            _ => return Err(about_mover("status.thinking")),
        }
        let turn = Turn::begin(self.position(), pit)?;
        self.play_on();
        Ok(self.proceed(turn, pit, 0))
    }

    fn answer(&mut self, choice: Choice) -> Result<Stretch, Message> {
        let asked = self.pending().and_then(|turn| Some((turn.question()?, turn.clone())));
        let (question, mut turn) = asked.ok_or(Message::new("refusal.nothingAsked"))?;
        let told = turn.events().len();
        turn.answer(choice)?;
        let from = if question.answers[0] == Choice::Reverse { question.source } else { question.landing };
        Ok(self.proceed(turn, from, told))
    }

    /// Takes over a turn that has moved on, of which the first `told` events were reported before.
    fn proceed(&mut self, turn: Turn, from: Pit, told: usize) -> Stretch {
        let finished = turn.finished();
        let stretch = Stretch {
            position: *self.position(),
            before: self.seeds(),
            from,
            events: turn.events()[told..].to_vec(),
            begins_turn: told == 0,
            ends_turn: finished.is_some(),
            announced: !self.awaits_person(),
        };
        self.pending = finished.is_none().then_some(turn);
        if let Some(finished) = finished {
            // A move declines the other player's offer of a draw.
            self.offer = self.offer.filter(|&side| side == from.side());
            self.add(finished);
            self.count_result();
        }
        self.move_on();
        stretch
    }
}
