//! What a player, or the engine, can ask for.

use super::{Plan, Saved};
use crate::rules::{Choice, Pit, Side};

#[derive(Clone, Debug)]
pub enum Command {
    /// Begin a turn from this pit.
    Lift(Pit),
    Answer(Choice),
    /// Take back a half-made turn, or else a person's last turn and any reply.
    Undo,
    Redo,
    Resign(Side),
    /// Agree a draw at one device. By link, offer one or accept the friend's offer.
    Draw,

    /// Show the game as it was after this many turns.
    Look(usize),
    /// The same, with the last of them sown again.
    Watch(usize),
    /// Go on from the turn that is shown, as another game.
    PlayOn,
    /// Go on under a new key, leaving what is stored under the old one.
    Branch,

    Start(Box<Plan>),
    /// Begin again under the same rules. Players take turns to begin.
    Again,
    /// The same, against the level that the view suggests.
    FollowSuggestion,
    /// Begin again from the same position, with a friend in the computer's place.
    PlayFriend,
    /// Open the game in this fragment, if it has one.
    Open {
        fragment: String,
        /// The stored games that bear the link's name, the latest first.
        known: Vec<Saved>,
        /// Whether a damaged link is opened as far as it goes.
        salvage: bool,
    },
    Restore(Saved),

    TurnBoard,
    AskHint,
    /// Stop a game between two computers, or let it go on.
    TogglePause,
    /// The engine's move for the [`super::Task`] with this ticket.
    Reply {
        ticket: u32,
        choice: String,
    },
}

impl Command {
    pub fn open(fragment: &str) -> Command {
        Command::Open { fragment: fragment.to_owned(), known: Vec::new(), salvage: false }
    }

    pub fn start(plan: Plan) -> Command {
        Command::Start(Box::new(plan))
    }
}
