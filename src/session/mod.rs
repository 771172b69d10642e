//! What is played at one device, and what may happen next: commands in, a view out.
//!
//! A [`Session`] is one board. A [`Room`] holds one or several, and a game that is set aside during practice.

mod beginning;
mod coach;
mod command;
mod ending;
mod history;
mod message;
mod moving;
mod names;
mod narration;
mod notes;
mod offers;
mod pair;
mod post;
mod practice;
mod reading;
mod reasons;
mod refusal;
mod review;
mod room;
mod saving;
mod seating;
mod seeds;
mod setup;
mod showing;
mod sight;
mod simul;
mod streak;
mod thinking;
mod view;

pub use beginning::Device;
pub use coach::Coach;
pub use command::Command;
pub use message::{Message, Value};
pub use post::Sharing;
pub use practice::{Act, Activity, Case, Edit, Slip};
pub use room::Room;
pub use saving::Saved;
pub use seating::{Player, Seating};
pub use seeds::{Seeds, Stretch};
pub use setup::{Plan, Setup};
pub use sight::Sight;
pub use streak::Streak;
pub use thinking::Task;
pub use view::{Progress, State, View};

use crate::record::{Game, Record};
use crate::rules::{Move, Outcome, Pit, Position, Side, Turn};
use coach::Advice;
use practice::Practice;
use review::Review;
use sight::Glance;
use thinking::Hint;

/// What a command gives: what there is to animate, or why it is refused.
type Done = Result<Option<Stretch>, Message>;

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
    /// South's and North's pits for a pair of turns, until both have chosen.
    sealed: [Option<Pit>; 2],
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
    glance: Glance,
    /// How often South and North have counted or peeked.
    glances: [u16; 2],
    /// Changes whenever an answer from the engine would no longer fit.
    ticket: u32,
    hint: Hint,
    advice: Advice,
    review: Option<Review>,
    /// What is going on, if it is not a real game.
    practice: Option<Practice>,
    paused: bool,
    /// Whether this game has had its say in the streak. Taking back its end does not give it another.
    counted: bool,
    /// Something to tell the player once.
    notice: Option<Message>,
}

impl Session {
    /// Carries out a command at once, and gives what there is to animate. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Done {
        match command {
            Command::Lift(pit) => return self.tap(pit).map_err(|why| self.naming(why)),
            Command::Answer(choice) => return self.answer(choice),
            Command::Type(text) => return self.typed(&text).map_err(|why| self.naming(why)),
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
            Command::Glance => self.toggle_glance(),
            Command::TogglePause => {
                self.paused = !self.paused && self.setup.seating.is_watched();
                self.move_on();
            }
            Command::Insist => self.settle_advice(),
            Command::Review(wanted) => self.set_reviewing(wanted),
            Command::EndReview => self.review = None,
            Command::Better { turn, sown } => return Ok(self.show_better(turn).filter(|_| sown)),
            Command::Practise(activity) => self.practise(activity)?,
            Command::InPractice(act) => return self.act(act),
            Command::Advance => return self.act(Act::Advance),
            // These are for a room.
            Command::Visit(_) | Command::NextBoard | Command::Leave => {}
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
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game().outcome().filter(|_| self.looking.is_none())
    }

    /// The turn that led to the position shown.
    fn last_turn(&self) -> Option<Turn> {
        self.game().turn(self.turns_shown())
    }

    pub(crate) fn pending(&self) -> Option<&Turn> {
        self.pending.as_ref().filter(|_| self.looking.is_none())
    }

    pub fn seat(&self) -> Side {
        self.seat
    }

    /// Where the seeds are now, in mid-turn too.
    pub fn seeds(&self) -> Seeds {
        match self.pending() {
            Some(turn) => Seeds::count(turn.hand(), |pit| turn.seeds(pit)),
            None => {
                self.practice.as_ref().and_then(Practice::seeds).unwrap_or_else(|| Seeds::of(self.position()))
            }
        }
    }
}
