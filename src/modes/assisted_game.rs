//! A real game with its assistant beside it, and the commands that the two take.

use super::course::{self, CHALLENGE, GUIDED_GAME};
use super::{Command, Device, Sequel, computer};
use crate::assist::{Assistant, Work};
use crate::game::{Now, Reach, SingleGame, TimeCheck};
use crate::live::Act;
use crate::message::Message;
use crate::play::{Done, Look, Step, Stretch};
use crate::rules::{Arrangement, Side};
use serde::Deserialize;

/// The page cannot name the commands that are skipped. They come only from a button that the view offers.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GameCommand {
    Resign(Side),
    /// Agree a draw at one device. With a friend far away, offer one or accept the friend's offer.
    Draw,
    WithdrawDraw,
    #[serde(skip)]
    DeclineDraw,
    /// Lay out the mover's seeds.
    #[serde(skip)]
    Arrange(Arrangement),
    /// In a game by link, note that its link has left the page.
    Sent,
    /// In a game by link, play the friend's side at this device.
    ChangeSeats,
    /// Begin or stop counting a pit, or peeking. With no side it is for the one to play.
    #[serde(skip)]
    Glance(Option<Side>),
    /// Stop two computers or the clocks, or let them go on.
    #[serde(skip)]
    Pause,
    /// Keep a move that the coach warns of.
    #[serde(skip)]
    Insist,
    /// Open the grading and have the turns judged. The computer does not move until the grading is closed.
    StartGrading,
    /// Judge no more turns, and leave the grading open.
    StopGrading,
    CloseGrading,
    /// Show the position before the turn with this number, and the better move.
    Better(usize),
    /// Show the better move being sown.
    SowBetter(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LiveCommand {
    /// Send the set phrase with this number.
    Say(usize),
    /// Let the friend take their move back.
    Grant,
    /// Take the game, the friend's time having run out. A relay must have just answered.
    Claim,
    /// Give up the relays, and go on by link.
    ByLink,
    /// Cancel the invitation, or leave before both have moved.
    CallOff,
    /// Take the seat back from another browser.
    #[serde(skip)]
    PlayHere,
}

#[derive(Clone, Debug)]
pub struct AssistedGame {
    game: SingleGame,
    assistant: Assistant,
}

impl AssistedGame {
    pub(super) fn new(game: SingleGame) -> AssistedGame {
        let assistant = Assistant::new(&game);
        AssistedGame { game, assistant }
    }

    pub fn game(&self) -> &SingleGame {
        &self.game
    }

    pub(crate) fn assistant(&self) -> &Assistant {
        &self.assistant
    }

    pub(super) fn work(&self) -> Option<Work> {
        match self.assistant.work(&self.game) {
            None if !self.assistant.holds_game() => computer::work(&self.game),
            work => work,
        }
    }

    /// Every change of the game goes through here, so that the assistant keeps up with it.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut SingleGame) -> T) -> T {
        let result = change(&mut self.game);
        self.assistant.follow(&self.game);
        result
    }

    /// The coach judges the last turn, as it was doing when the game was stored.
    pub(super) fn resume_coaching(&mut self) {
        self.assistant.judge_last_turn(&self.game);
    }

    /// The player goes to another board or closes the grading, and will find this game as it stands.
    pub(super) fn leave(&mut self) {
        self.change(SingleGame::stop_looking);
        self.assistant.put_away(&self.game);
    }

    pub(super) fn apply(&mut self, command: Command, device: &mut Device) -> Done {
        let mut stretch = None;
        match command {
            Command::Undo => self.change(|game| game.undo(&device.now))?,
            Command::Redo => self.change(SingleGame::redo)?,
            Command::Look(_) if self.game.is_paused() => return Err(Message::new("refusal.paused")),
            Command::Look(look) => stretch = self.change(|game| game.look(look)),
            Command::Advance => stretch = self.change(SingleGame::advance),
            Command::TurnBoard => self.change(SingleGame::turn_board),
            Command::Hint => self.assistant.ask_for_hint(&self.game)?,
            Command::Reply { answer, .. } => stretch = self.take_answer(&answer, &device.now)?,
            Command::Game(command) => stretch = self.apply_game_command(command, &device.now)?,
            Command::Live(command) => self.change(|game| apply_live_command(game, command, device))?,
            Command::Next(Sequel::Again) => self.change(|game| game.act(Act::Again, &device.now))?,
            command => stretch = self.step(&command.into_step()?, &device.now)?,
        }
        self.note_result(device);
        Ok(stretch)
    }

    fn apply_game_command(&mut self, command: GameCommand, now: &Now) -> Done {
        match command {
            GameCommand::Resign(side) => self.change(|game| game.resign(side, now))?,
            GameCommand::Draw => self.change(|game| game.draw(now))?,
            GameCommand::WithdrawDraw => self.change(SingleGame::withdraw_draw)?,
            GameCommand::DeclineDraw => self.change(SingleGame::decline_draw)?,
            GameCommand::Arrange(arrangement) => self.change(|game| game.arrange(arrangement, now))?,
            GameCommand::Sent => self.change(SingleGame::note_sent),
            GameCommand::ChangeSeats => self.change(SingleGame::change_seats)?,
            GameCommand::Glance(side) => self.change(|game| game.glance(side))?,
            GameCommand::Pause => self.change(SingleGame::toggle_pause)?,
            GameCommand::Insist => self.assistant.dismiss_coach(),
            GameCommand::StartGrading => self.assistant.grading_mut(&self.game)?.start(),
            GameCommand::StopGrading => self.assistant.grading_mut(&self.game)?.stop(),
            GameCommand::CloseGrading => {
                if self.assistant.grading().is_open() {
                    self.leave();
                }
            }
            GameCommand::Better(turn) => {
                self.show_better(turn)?;
            }
            GameCommand::SowBetter(turn) => return self.show_better(turn).map(Some),
        }
        Ok(None)
    }

    fn step(&mut self, step: &Step, now: &Now) -> Done {
        if self.assistant.warning().is_some() && matches!(step, Step::Begin(_)) {
            return Err(Message::new("refusal.notNow"));
        }

        if self.assistant.grading().is_open() && self.game.play().is_looking_back() {
            return Err(Message::new("refusal.earlierTurn"));
        }

        let is_pair = self.game.play().awaits_pair();
        let turns = self.game.played().turns_played();
        let stretch = self.change(|game| game.step(step, now))?;
        if !is_pair && self.game.played().turns_played() > turns {
            self.assistant.judge_last_turn(&self.game);
        }
        Ok(stretch)
    }

    fn take_answer(&mut self, answer: &str, now: &Now) -> Done {
        if self.assistant.work(&self.game).is_none() {
            return self.change(|game| computer::play(game, answer, now));
        }

        self.assistant.take_answer(&self.game, answer)?;
        Ok(None)
    }

    /// Shows the position before this turn, with the better move as a hint. Gives that move, to be sown.
    fn show_better(&mut self, turn: usize) -> Result<Stretch, Message> {
        let better = self.assistant.better_move(turn).ok_or(Message::unavailable())?;
        self.change(|game| game.look(Look::At(turn - 1)));

        let position = *self.game.play().position();
        let stretch = Stretch::whole(position, turn - 1, better.pit(), position.follow(&better)?.events());
        self.assistant.show_as_hint(better);
        // It has a speed of its own. Shown at once, it would leave nothing to see.
        Ok(Stretch { rate: Some(1.0), is_replay: true, ..stretch })
    }

    fn note_result(&mut self, device: &mut Device) {
        if let Some((level, person, outcome)) = self.game.take_result_to_count() {
            device.streak = device.streak.after(level, person, outcome);
        }

        if self.game.is_won() && course::is_challenge(&self.game) {
            device.progress.add_lesson(CHALLENGE);
        }

        let is_played_out = self.game.is_over() && self.game.played().declared().is_none();
        if is_played_out && self.game.opponent().is_guided() {
            device.progress.add_lesson(GUIDED_GAME);
        }
    }
}

fn apply_live_command(game: &mut SingleGame, command: LiveCommand, device: &Device) -> Result<(), Message> {
    let now = &device.now;
    match command {
        LiveCommand::Say(phrase) => game.act(Act::Say(phrase), now),
        LiveCommand::Grant => game.act(Act::GrantBack, now),
        LiveCommand::Claim if device.reach == Reach::Connected && now.time_check() != TimeCheck::Due => {
            game.act(Act::Claim, now)
        }
        LiveCommand::Claim => Err(Message::unavailable()),
        LiveCommand::ByLink => game.act(Act::ByLink, now),
        LiveCommand::CallOff => game.act(Act::CallOff, now),
        LiveCommand::PlayHere => {
            game.change_live(|live| live.take_seat(now.true_time())).ok_or(Message::unavailable())
        }
    }
}
