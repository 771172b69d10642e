//! What a player, or the engine, can ask for.

use super::practice::{Act, Activity};
use super::{Plan, Saved};
use crate::rules::{Choice, Pit, Side};

#[derive(Clone, Debug)]
pub enum Command {
    /// Begin a turn from this pit.
    Lift(Pit),
    Answer(Choice),
    /// A pit, a whole move or an answer, as it was typed.
    Type(String),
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
    /// Begin the next game under the same rules.
    Again,
    /// The same, against the level that the view suggests.
    FollowSuggestion,
    /// Begin again from the same position, with a friend in the computer's place.
    PlayFriend,
    /// Open the game in this fragment, if it has one.
    Open {
        fragment: String,
        /// The stored games that bear the link's name or may have come before it, the latest first.
        known: Vec<Saved>,
        /// Whether a damaged link is opened as far as it goes.
        salvage: bool,
    },
    Restore(Saved),

    TurnBoard,
    AskHint,
    /// Begin or stop counting a pit, or peeking at the board.
    Glance,
    /// Stop a game between two computers, or let it go on.
    TogglePause,
    /// Keep a move that the coach warns of.
    Insist,
    /// Go to this one of several boards.
    Visit(usize),
    /// Go to the next board that waits.
    NextBoard,
    /// Do what the view's cue has waited for.
    Advance,

    /// Have the game's turns judged, or stop that.
    Review(bool),
    /// Forget the review, during which the computer does not move.
    EndReview,
    /// Show the position before the turn with this number, and the better move. It is sown too if asked.
    Better {
        turn: usize,
        sown: bool,
    },
    /// Set the game aside for something that is not stored.
    Practise(Activity),
    InPractice(Act),
    /// Go back to the game that was set aside.
    Leave,

    /// The engine's answer to the [`super::Task`] with this ticket.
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

    /// Those that need no argument, by the names of their buttons.
    pub fn named(action: &str) -> Option<Command> {
        Some(match action {
            "undo" | "takeBack" => Command::Undo,
            "redo" => Command::Redo,
            "again" => Command::Again,
            "suggestion" => Command::FollowSuggestion,
            "friend" => Command::PlayFriend,
            "turn" => Command::TurnBoard,
            "hint" => Command::AskHint,
            "glance" => Command::Glance,
            "pause" => Command::TogglePause,
            "draw" => Command::Draw,
            "latest" => Command::Look(usize::MAX),
            "playOn" => Command::PlayOn,
            "branch" => Command::Branch,
            "insist" => Command::Insist,
            "nextBoard" => Command::NextBoard,
            "advance" => Command::Advance,
            "judge" => Command::Review(true),
            "stopJudging" => Command::Review(false),
            "endReview" => Command::EndReview,
            "leave" => Command::Leave,
            _ => Command::InPractice(Act::named(action)?),
        })
    }
}
