//! One game at one device, and what may happen next: commands in, a view out.

mod history;
mod message;
mod narration;
mod refusal;
mod seating;
mod seeds;
mod streak;
mod thinking;
mod view;

pub use message::{Message, Value};
pub use seating::Seating;
pub use seeds::{Seeds, Stretch};
pub use streak::Streak;
pub use thinking::Task;
pub use view::{Progress, State, View};

use crate::engine::Level;
use crate::record::{Game, Link};
use crate::rules::{Choice, Move, Outcome, Pit, Position, Side, Turn};
use thinking::Hint;

/// What a player, or the engine, can ask for.
#[derive(Clone, Debug)]
pub enum Command {
    /// Begin a turn from this pit.
    Lift(Pit),
    Answer(Choice),
    /// Take back a half-made turn, or else a person's last turn and any reply.
    Undo,
    Redo,
    /// Begin a new game from this position.
    Start(Position, Seating),
    /// Begin again under the same rules. Players take turns to begin.
    Again,
    /// The same, against the level that the view suggests.
    FollowSuggestion,
    /// Begin again from the same position, with a friend in the computer's place.
    PlayFriend,
    /// Open the game in this fragment, if it has one.
    Open(String),
    TurnBoard,
    AskHint,
    /// Stop a game between two computers, or let it go on.
    TogglePause,
    /// The engine's move for the [`Task`] with this ticket.
    Reply {
        ticket: u32,
        choice: String,
    },
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    seating: Seating,
    /// A turn that waits for an answer.
    pending: Option<Turn>,
    /// Turns taken back, the next to redo last.
    undone: Vec<(Move, Position)>,
    /// The player at the near side of the screen.
    seat: Side,
    /// Changes whenever an answer from the engine would no longer fit.
    ticket: u32,
    hint: Hint,
    paused: bool,
    /// Outlasts the game.
    pub streak: Streak,
    /// Whether this game has had its say in the streak. Taking back its end does not give it another.
    counted: bool,
}

impl Default for Session {
    fn default() -> Session {
        Session {
            game: Game::default(),
            seating: Seating::default(),
            pending: None,
            undone: Vec::new(),
            seat: Side::South,
            ticket: 0,
            hint: Hint::None,
            paused: false,
            streak: Streak::default(),
            counted: false,
        }
    }
}

impl Session {
    /// Carries out a command at once, and gives what there is to animate. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Option<Stretch>, Message> {
        let start = *self.game.start();
        let next_start = Position::start(start.rules(), start.mover().opponent());
        match command {
            Command::Lift(pit) => return self.lift(pit).map(Some).map_err(|why| self.seating.naming(why)),
            Command::Answer(choice) => return self.answer(choice).map(Some),
            Command::Reply { ticket, choice } => return self.reply(ticket, &choice),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Start(position, seating) => self.start(position, seating),
            Command::Again => self.start(next_start, self.seating),
            Command::FollowSuggestion => {
                if let Some((person, level)) = self.suggestion() {
                    self.start(next_start, Seating::against(person, Some(level)));
                }
            }
            Command::PlayFriend => self.start(start, Seating::default()),
            Command::Open(fragment) => {
                if let Some(Link { game, seat, level }) = Link::read(&fragment)? {
                    self.replace(game, Seating::against(seat, level), seat);
                }
            }
            Command::TurnBoard => self.seat = self.seat.opponent(),
            Command::AskHint => self.ask_hint(),
            Command::TogglePause => {
                self.paused = !self.paused && self.seating.is_watched();
                self.move_on();
            }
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

    /// Whether a person may begin a turn from this pit now.
    pub fn is_playable(&self, pit: Pit) -> bool {
        self.pending.is_none() && self.awaits_person() && self.game.position().check_first_pit(pit).is_ok()
    }

    fn awaits_person(&self) -> bool {
        let position = self.game.position();
        position.outcome().is_none() && self.seating.computer(position.mover()).is_none()
    }

    /// A person alone sits at their own side.
    fn start(&mut self, position: Position, seating: Seating) {
        self.replace(Game::new(position), seating, seating.duel().map_or(self.seat, |(person, _)| person));
    }

    fn replace(&mut self, game: Game, seating: Seating, seat: Side) {
        let counted = game.position().outcome().is_some();
        *self = Session {
            game,
            seating,
            seat,
            counted,
            ticket: self.ticket,
            streak: self.streak,
            ..Session::default()
        };
        self.move_on();
    }

    fn lift(&mut self, pit: Pit) -> Result<Stretch, Message> {
        let position = self.game.position();
        if self.pending.is_some() {
            return Err(Message::new("refusal.answerFirst"));
        } else if position.outcome().is_none() && !self.awaits_person() {
            return Err(Message::new("status.thinking").with("player", position.mover()));
        }
        let turn = Turn::begin(position, pit)?;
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
        let stretch = Stretch {
            before: self.seeds(),
            from,
            events: turn.events()[told..].to_vec(),
            begins_turn: told == 0,
            ends_turn: finished.is_some(),
            announced: !self.awaits_person(),
        };
        self.pending = finished.is_none().then_some(turn);
        if let Some(finished) = finished {
            self.record(finished);
            self.count_result();
        }
        self.move_on();
        stretch
    }

    fn count_result(&mut self) {
        let Some((outcome, (person, level))) = self.game.position().outcome().zip(self.seating.duel()) else {
            return;
        };
        if !std::mem::replace(&mut self.counted, true) {
            let result = match outcome {
                Outcome::Win(winner) if winner == person => 1,
                Outcome::Win(_) => -1,
                Outcome::Draw => 0,
            };
            self.streak = self.streak.after(level, result);
        }
    }

    /// At the end of a game, the person's side and the level that might suit them better.
    fn suggestion(&self) -> Option<(Side, Level)> {
        let (person, level) = self.seating.duel().filter(|_| self.game.position().outcome().is_some())?;
        Some((person, self.streak.suggestion(level)?))
    }
}
