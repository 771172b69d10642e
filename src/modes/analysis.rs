//! Free play for both sides, with the engine's best lines.

use super::Command;
use crate::assist::{Hint, Work};
use crate::engine::Job;
use crate::engine::study::Line;
use crate::play::{Done, Look, Play};
use crate::record::{Game, Link};
use crate::rules::{Position, Side};

#[derive(Clone, Debug)]
pub struct Analysis {
    play: Play,
    near: Side,
    hint: Hint,
    /// The last position analysed, and its lines.
    analysed: Option<(Position, Vec<Line>)>,
}

impl Analysis {
    pub(super) fn new(game: Game, near: Side) -> Analysis {
        Analysis { play: Play::new(game.into(), false), near, hint: Hint::None, analysed: None }
    }

    /// At the turn that is shown or, if the moves end the game there, the one before. The rest can be stepped through.
    pub(super) fn of(shown: &Play, near: Side) -> Analysis {
        let mut analysis = Analysis::new(shown.game().clone(), near);
        let play = &mut analysis.play;
        while play.turns_shown() > shown.turns_shown()
            || (!play.is_running() && (play.turns_shown() > 0 || play.game().declared().is_some()))
        {
            play.undo();
        }
        analysis
    }

    pub(super) fn resume(bookmark: &str) -> Option<Analysis> {
        Link::read(bookmark).ok().flatten().map(|link| Analysis::new(link.game, link.seat))
    }

    pub(crate) fn bookmark(&self) -> String {
        Link { game: self.play.game().clone(), seat: self.near, ..Link::default() }.to_string()
    }

    pub(crate) fn play(&self) -> &Play {
        &self.play
    }

    pub(crate) fn near(&self) -> Side {
        self.near
    }

    pub(crate) fn hint(&self) -> &Hint {
        &self.hint
    }

    /// For the position that is shown.
    pub(crate) fn lines(&self) -> Option<&[Line]> {
        self.analysed
            .as_ref()
            .filter(|(position, _)| position == self.play.position())
            .map(|(_, lines)| &lines[..])
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.play.asked().is_some() || self.play.turns_shown() > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.play.asked().is_none() && self.play.moves_to_redo().next().is_some()
    }

    pub(super) fn work(&self) -> Option<Work> {
        let wants_lines = self.lines().is_none() && self.play.is_running();
        self.hint
            .work(&self.play)
            .or(wants_lines.then(|| Work { job: Job::Analyse, position: *self.play.position() }))
    }

    pub(super) fn apply(&mut self, command: Command) -> Done {
        let position = *self.play.position();
        match command {
            Command::Hint if self.play.is_running() => self.hint.ask(),
            Command::TurnBoard => self.near = self.near.opponent(),
            Command::Reply { answer, .. } if self.hint == Hint::Wanted => {
                self.hint = Hint::Given(position.read_move(&answer)?.0);
            }
            Command::Reply { answer, .. } => self.analysed = Some((position, Line::read(&answer))),
            Command::Advance => {}
            command => return self.change_position(command).inspect(|_| self.hint = Hint::None),
        }
        Ok(None)
    }

    /// Any position here can be played from, so looking back is taking back.
    fn change_position(&mut self, command: Command) -> Done {
        let turns = self.play.turns_shown();
        match command {
            Command::Undo if self.play.asked().is_some() => self.play.cancel_input(),
            Command::Undo if self.can_undo() => self.play.undo(),
            Command::Redo if self.can_redo() => self.play.redo(),
            Command::Look(Look::At(wanted)) if wanted < turns => self.play.undo(),
            Command::Look(Look::At(wanted)) if wanted > turns && self.can_redo() => self.play.redo(),
            Command::Look(_) => {}
            command => return self.play.step(&command.into_step()?, self.play.position().mover()),
        }
        Ok(None)
    }
}
