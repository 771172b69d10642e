//! A step of a lesson, a puzzle, or a moment of a review: the player tries, the opponent answers as written, and a
//! wrong move is taken back.

use super::Command;
use super::marking::{Fault, find_fault};
use crate::assist::{Hint, Telling};
use crate::engine::teaching::Prospect;
use crate::message::Message;
use crate::play::{Done, OpeningStyle, Play};
use crate::record::{Goal, Puzzle};
use crate::rules::{Move, Side};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ExerciseCommand {
    Next,
    /// Go to a review's card before this one.
    Back,
    /// Play the computer from a lesson's position.
    #[serde(skip)]
    PlayOut,
    /// Play a puzzle's solution.
    Reveal,
    /// Begin the same puzzle afresh.
    Again,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Attempt {
    /// Right so far.
    Open,
    /// A wrong move is on the board.
    Wrong {
        turns_before: usize,
        /// The moves that show why it is wrong, until they have been played.
        to_show: Vec<Move>,
    },
    /// The solution is being played, or has been.
    Revealed,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    puzzle: Puzzle,
    play: Play,
    attempt: Attempt,
    /// Why the last try was wrong.
    fault: Option<Message>,
    /// How much of the next move has been asked for.
    telling: Option<Telling>,
    /// Whether the player has made a wrong move, or been shown the right one.
    was_helped: bool,
}

impl Exercise {
    pub(super) fn read(line: &str) -> Result<Exercise, Message> {
        let puzzle = Puzzle::parse(line).ok_or(Message::new("refusal.download"))?;
        Ok(Exercise::new(puzzle))
    }

    pub(super) fn new(puzzle: Puzzle) -> Exercise {
        let play = Play::new(puzzle.line.clone().into(), OpeningStyle::InTurn).cut(0);
        Exercise { puzzle, play, attempt: Attempt::Open, fault: None, telling: None, was_helped: false }
    }

    /// This exercise, with its solution played from the start.
    pub(super) fn revealed(&self) -> Exercise {
        Exercise { attempt: Attempt::Revealed, was_helped: true, ..Exercise::new(self.puzzle.clone()) }
    }

    /// This exercise, beginning with moves that went wrong in a game.
    pub(super) fn after_mistake(self, to_show: Vec<Move>, reason: Message) -> Exercise {
        Exercise { attempt: Attempt::Wrong { turns_before: 0, to_show }, fault: Some(reason), ..self }
    }

    /// The player's.
    pub(crate) fn side(&self) -> Side {
        self.puzzle.line.start().mover()
    }

    pub(crate) fn was_helped(&self) -> bool {
        self.was_helped
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn play(&self) -> &Play {
        &self.play
    }

    pub(crate) fn fault(&self) -> Option<&Message> {
        self.fault.as_ref()
    }

    pub(crate) fn is_revealed(&self) -> bool {
        self.attempt == Attempt::Revealed
    }

    pub(crate) fn is_wrong(&self) -> bool {
        matches!(self.attempt, Attempt::Wrong { .. })
    }

    /// Whether it is showing what went wrong in a game, before the player's own try.
    pub(crate) fn is_recalling(&self) -> bool {
        self.is_wrong() && !self.was_helped
    }

    /// Whether the next step takes a wrong move back.
    pub(crate) fn is_about_to_retry(&self) -> bool {
        matches!(&self.attempt, Attempt::Wrong { to_show, .. } if to_show.is_empty())
    }

    /// Whether the player has solved it, or its solution has been shown to the end.
    pub(crate) fn is_finished(&self) -> bool {
        let is_at_end = self.play.turns_shown() >= self.puzzle.line.turns_played();
        !self.is_wrong() && (is_at_end || self.play.game().ending().is_some())
    }

    pub(crate) fn awaits_person(&self) -> bool {
        self.attempt == Attempt::Open && !self.is_finished() && self.play.position().mover() == self.side()
    }

    /// A step that says what to play shows it without being asked.
    pub(crate) fn hint(&self) -> Hint {
        let telling = if self.puzzle.goal == Goal::Play { Some(Telling::Move) } else { self.telling };
        match self.written_move().zip(telling) {
            Some((written, telling)) if self.awaits_person() => Hint::Given(written, telling),
            _ => Hint::None,
        }
    }

    /// Where the lesson's own words are the reason, or a question is open, the move is told at once.
    fn ask_for_hint(&mut self) {
        if self.telling.is_none() && self.puzzle.goal.is_of_puzzle() && self.play.asked().is_none() {
            self.telling = Some(Telling::Reason);
        } else {
            self.telling = Some(Telling::Move);
            self.was_helped = true;
        }
    }

    pub(super) fn apply(&mut self, command: Command) -> Done {
        match command {
            Command::Advance => return self.advance(),
            Command::Hint if self.awaits_person() => self.ask_for_hint(),
            Command::Undo if self.play.asked().is_some() => self.play.cancel_input(),
            command => return self.step(command),
        }
        Ok(None)
    }

    fn step(&mut self, command: Command) -> Done {
        let step = command.into_step()?;
        if !self.awaits_person() {
            return Err(Message::new("refusal.notNow"));
        }

        let stretch = self.play.step(&step, self.side())?;
        if !self.hint().is_followed(&self.play) {
            self.telling = None;
        }
        if self.play.asked().is_none() {
            self.mark();
        }
        Ok(stretch)
    }

    /// The next move of the solution.
    fn written_move(&self) -> Option<Move> {
        self.puzzle.line.next_move(self.play.turns_shown()).cloned()
    }

    /// Plays the next move that is not the player's to find, or takes a wrong move back.
    fn advance(&mut self) -> Done {
        if let Attempt::Wrong { turns_before, to_show } = &mut self.attempt {
            if !to_show.is_empty() {
                return self.play.announce(&to_show.remove(0));
            }
            self.play = self.play.cut(*turns_before);
            self.attempt = Attempt::Open;
            return Ok(None);
        }

        match self.written_move() {
            Some(written) if !self.awaits_person() => self.play.announce(&written),
            _ => Ok(None),
        }
    }

    /// Judges the turn just played.
    fn mark(&mut self) {
        let game = self.play.game();
        let turns_before = game.turns_played() - 1;
        let (Some(played), Some(wanted)) =
            (game.next_move(turns_before), self.puzzle.line.next_move(turns_before))
        else {
            return;
        };
        let Some(tried) = Prospect::of(game.after(turns_before), played) else { return };

        let fault = find_fault(&self.puzzle, turns_before, &tried, wanted.pit());
        let Some(Fault { reason, reply }) = fault else {
            self.fault = None;
            return;
        };
        self.fault = Some(reason);
        self.attempt = Attempt::Wrong { turns_before, to_show: reply.into_iter().collect() };
        self.was_helped = true;
    }
}
