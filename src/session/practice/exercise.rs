//! A step of a lesson, or a puzzle: South tries, North answers as written, and a wrong move is taken back.

use super::Practice;
use crate::engine::Haul;
use crate::record::{Game, Goal, Puzzle};
use crate::rules::{Direction, Event, Move, Pit, Side};
use crate::session::offers::Offer;
use crate::session::view::PracticeView;
use crate::session::{Done, Message, Session, State, Value, View};

/// In milliseconds: before a written move, and before a wrong one is taken back.
const PAUSES: [u16; 2] = [700, 1_600];

#[derive(Clone, Debug)]
pub struct Exercise {
    puzzle: Puzzle,
    /// While a wrong move is on the board: the turns before it, and North's reply if that is yet to be shown.
    wrong: Option<(usize, Option<Move>)>,
    /// Why the last try was wrong.
    fault: Option<Message>,
    /// Whether the solution is being played, or has been.
    shown: bool,
}

impl Exercise {
    pub fn new(puzzle: Puzzle) -> Exercise {
        Exercise { puzzle, wrong: None, fault: None, shown: false }
    }

    fn is_solved(&self, game: &Game) -> bool {
        self.wrong.is_none() && game.turns_played() >= self.puzzle.line.turns_played()
    }

    pub fn takes_moves(&self, game: &Game) -> bool {
        self.wrong.is_none() && !self.shown && !self.is_solved(game) && game.position().mover() == Side::South
    }

    /// Judges the turn just played. North's reply is shown where it is the reason.
    fn mark(&mut self, game: &Game) {
        let (turns, line, after) = (game.turns_played(), &self.puzzle.line, game.position());
        let (Some(played), Some(wanted)) = (game.next_move(turns - 1), line.next_move(turns - 1)) else {
            return;
        };
        let (haul, reply) = (Haul::between(game.after(turns - 1), after), Haul::greatest(after));
        let escape = Pit::all().find(|&pit| after.check_first_pit(pit).is_ok());
        let Some(Event::Stop { pit: end, .. }) = game.turn(turns).and_then(|it| it.events().last().copied())
        else {
            return;
        };
        let mut punished = false;
        let fault = match (self.puzzle.goal, &reply, escape) {
            _ if after == line.after(turns) => None,
            (Goal::Any, ..) | (Goal::Safe, None, _) => None,
            (Goal::Capture, ..) if haul.seeds > 0 => None,
            (Goal::Capture, ..) => Some(Message::new("wrong.noCapture").with("end", end)),
            (Goal::Safe | Goal::Survive(_), Some((_, haul)), _) => {
                punished = true;
                let key = if haul.wins { "wrong.loses" } else { "wrong.leftOpen" };
                Some(Message::new(key).with_haul(*haul))
            }
            (Goal::Win(_), _, Some(pit)) if turns == line.turns_played() => {
                Some(Message::new("wrong.stillPlays").with("pit", pit))
            }
            (Goal::Win(_), ..) => Some(Message::new("wrong.escapes")),
            (Goal::Play, ..) => Some(Message::new("wrong.otherPit").with("pit", wanted.pit())),
            _ => Some(Message::new("wrong.elsewhere").with("end", end)),
        };
        self.wrong =
            fault.as_ref().map(|_| (turns - 1, reply.map(|(played, _)| played).filter(|_| punished)));
        let fault =
            fault.map(|it| if played.pit() == wanted.pit() { Message::new("wrong.otherChoice") } else { it });
        self.fault = fault.map(|fault| fault.with("move", played.pit()));
    }

    pub fn show(&self, view: &mut View, game: &Game, moving: bool) -> PracticeView {
        let solved = self.is_solved(game) && !moving;
        if solved {
            view.state = State::Over;
            view.status = Message::new(match game.position().mover() {
                _ if self.shown => "exercise.shown",
                Side::South => "exercise.seen",
                Side::North => "exercise.solved",
            });
            if self.shown || view.notes.is_empty() {
                view.notes = vec![
                    Message::new("exercise.line")
                        .with("moves", game.dotted_moves(game.turns_played()).replace('.', " ")),
                ];
            }
            view.offers.push(Offer::primary("next", "action.next"));
        } else if !moving && !self.takes_moves(game) {
            view.state = State::Busy;
            view.cue = Some(PAUSES[usize::from(matches!(self.wrong, Some((_, None))))]);
            view.status =
                Message::new(if self.wrong.is_some() { "exercise.wrong" } else { "exercise.watch" });
        }
        let hinted = view.notes.first().is_some_and(|note| note.key == "note.hintPit");
        let explains = !moving && view.state != State::Choice && !hinted;
        if let Some(fault) = self.fault.as_ref().filter(|_| explains) {
            view.notes = vec![fault.clone()];
        }
        if self.fault.is_some() && view.state == State::Move {
            view.status = Message::new("exercise.again");
        }
        view.result = if solved { view.result } else { "*" };
        PracticeView {
            kind: "exercise",
            solved,
            shown: self.shown,
            facts: self.facts(),
            ..PracticeView::default()
        }
    }

    /// About the line's first turn. A lesson's text takes its pits and numbers from here, so it cannot disagree.
    fn facts(&self) -> Vec<(&'static str, Value)> {
        let line = &self.puzzle.line;
        let Some(turn) = line.turn(1) else { return Vec::new() };
        let (pit, start) = (turn.so_far().pit(), line.start());
        let landing = pit.after(start.seeds(pit), Direction::Anticlockwise);
        let mut facts =
            Message::new("").with("pit", pit).with("seeds", start.seeds(pit)).with("landing", landing);
        for event in turn.events() {
            facts = match *event {
                Event::Capture { pit, source, .. } => facts.with("at", pit).with("source", source),
                Event::Retreat { from, to, .. } => facts.with("from", from).with("to", to),
                Event::Stop { pit, .. } => facts.with("end", pit),
                _ => facts,
            };
        }
        facts.with_haul(Haul::between(start, line.after(1))).values
    }
}

impl Session {
    fn exercise(&self) -> Option<&Exercise> {
        if let Some(Practice::Exercise(exercise)) = &self.practice { Some(exercise) } else { None }
    }

    pub(in crate::session) fn is_solved(&self) -> bool {
        self.exercise().is_some_and(|it| it.is_solved(self.game()))
    }

    pub(in crate::session) fn mark_attempt(&mut self) {
        if let Some(Practice::Exercise(exercise)) = &mut self.practice {
            exercise.mark(&self.record.game);
        }
    }

    pub(in crate::session) fn written_hint(&self) -> Option<Move> {
        self.exercise()?.puzzle.line.next_move(self.game().turns_played()).cloned()
    }

    pub(in crate::session) fn lesson_shows_move(&self) -> bool {
        self.exercise().is_some_and(|it| it.puzzle.goal == Goal::Play)
    }

    pub(in crate::session) fn lesson_shows_dangers(&self) -> bool {
        self.exercise().is_some_and(|it| it.puzzle.goal == Goal::Safe)
    }

    /// Plays the solution from its start.
    pub(super) fn reveal(&mut self) {
        if let Some(Practice::Exercise(exercise)) = &mut self.practice {
            *exercise = Exercise { shown: true, ..Exercise::new(exercise.puzzle.clone()) };
            self.go_back_to(0);
        }
    }

    pub(super) fn advance_exercise(&mut self) -> Done {
        let written = self.written_hint();
        let Some(Practice::Exercise(exercise)) = &mut self.practice else { return Ok(None) };
        let played = match exercise.wrong.take() {
            Some((turns, None)) => {
                self.go_back_to(turns);
                return Ok(None);
            }
            Some((turns, reply)) => {
                exercise.wrong = Some((turns, None));
                reply
            }
            None => written.filter(|_| !exercise.takes_moves(&self.record.game)),
        };
        let Some(played) = played else { return Ok(None) };
        Ok(Some(self.proceed(self.position().follow(&played)?, played.pit(), 0)))
    }

    fn go_back_to(&mut self, turns: usize) {
        self.record.truncate(turns);
        self.drop_turn();
        self.move_on();
    }
}
