//! The one moment that the page shows. A mode runs ahead of the animation, so the view takes its counts, totals and
//! result from here and never from the mode.

use super::Motion;
use crate::assist::{Hint, allows_engine};
use crate::game::{Glance, Visibility};
use crate::message::Message;
use crate::modes::{AssistedGame, Drill, DrillStep, Exercise, Mode, SeveralBoards};
use crate::play::{Play, Seeds};
use crate::record::{Ending, Goal};
use crate::rules::{BySide, Choice, Pit, Position, Question, Rules, Side, Turn};

/// All that the meaning of a tap on the board depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prompt {
    position: Option<Position>,
    asked: Option<(Question, Seeds)>,
    is_moving: bool,
    counts_pit: bool,
}

#[derive(Clone, Debug)]
pub struct Moment {
    pub(super) motion: Option<Motion>,
    pub(super) rules: Rules,
    pub(super) near: Side,
    pub(super) seeds: Seeds,
    /// In mid-turn, the position from which the turn began. The drill and set-up have only seeds.
    pub(super) position: Option<Position>,
    /// The turns that led to it, and those that the player has seen, which are more when they look back.
    pub(super) turns: usize,
    pub(super) known_turns: usize,
    pub(super) last_turns: Vec<Turn>,
    /// The turn that waits for an answer, and its question.
    pub(super) asked: Option<Turn>,
    pub(super) question: Option<Question>,
    pub(super) ending: Option<Ending>,
    /// The ending that the player has seen, even while they look back.
    pub(super) known_ending: Option<Ending>,
    /// The half that is lit.
    pub(super) active: Option<Side>,
    /// Whether a person may begin a turn from each half.
    pub(super) awaited: BySide<bool>,
    /// Whether a tap on a half moves its seeds about, as in set-up.
    pub(super) editable: BySide<bool>,

    pub(super) visibility: Visibility,
    pub(super) glance: Option<Glance>,
    pub(super) spread: bool,
    /// Whether a turn may be previewed, which it may wherever hints are given.
    pub(super) allows_aids: bool,
    /// Whether the words name pits that the board does not mark, so that the player must find them by row.
    pub(super) names_rows: bool,
    /// What a hint says before a turn.
    pub(super) hint: Vec<Message>,
    pub(super) hinted_pit: Option<Pit>,
    pub(super) hinted_answer: Option<Choice>,
    /// The side whose threatened columns are marked.
    pub(super) guarded: Option<Side>,
    /// Whether a line of calves is pointed out. The sparse boards of lessons would have one all the time.
    pub(super) notes_calves: bool,
    /// The pit that is being filled in, or in which the drill's slip was made.
    pub(super) spotlight: Option<Pit>,
}

impl Moment {
    pub fn of(mode: &Mode, motion: Option<Motion>) -> Moment {
        match mode {
            Mode::Game(game) => Moment::of_game(game, motion),
            Mode::SeveralBoards(boards) => Moment::of_several(boards, motion),
            Mode::Lessons(lessons) => Moment::of_exercise(lessons.exercise(), Side::South, motion),
            Mode::Puzzles(puzzles) => {
                Moment { names_rows: false, ..Moment::of_exercise(puzzles.exercise(), Side::South, motion) }
            }
            Mode::Review(review) => Moment {
                names_rows: false,
                ..Moment::of_exercise(review.exercise(), review.game().near(), motion)
            },
            Mode::Analysis(analysis) => Moment {
                allows_aids: analysis.verdicts().is_some(),
                ..Moment::of_play(analysis.play(), analysis.near(), analysis.hint(), motion)
            },
            Mode::Arranging(arranging) => Moment {
                rules: arranging.rules(),
                spotlight: arranging.touched(),
                editable: BySide::from_fn(|side| side == arranging.side()),
                ..Moment::of_seeds(arranging.seeds(), arranging.near(), arranging.side(), None)
            },
            Mode::Drill(drill) => Moment::of_drill(drill, motion),
            Mode::SetUp(set_up) => Moment {
                rules: set_up.rules(),
                spotlight: Some(set_up.lit()),
                editable: BySide::both(true),
                ..Moment::of_seeds(set_up.seeds(), set_up.near(), set_up.mover(), None)
            },
        }
    }

    /// Any of a mode's real games. A turn that was played while the player was at another board has yet to be shown.
    pub fn of_board(mode: &Mode, board: usize, motion: Option<Motion>) -> Option<Moment> {
        let assisted = mode.boards().get(board)?;
        let motion = match mode {
            Mode::SeveralBoards(several) if several.is_unseen(board) => {
                assisted.game().play().last_stretch().as_ref().map(Motion::at_start)
            }
            _ if board == mode.shown_board() => motion,
            _ => None,
        };
        Some(Moment::of_game(assisted, motion))
    }

    fn of_seeds(seeds: Seeds, near: Side, active: Side, motion: Option<Motion>) -> Moment {
        Moment {
            motion,
            rules: Rules::default(),
            near,
            seeds: motion.map_or(seeds, |it| it.seeds),
            position: None,
            turns: 0,
            known_turns: 0,
            last_turns: Vec::new(),
            asked: None,
            question: None,
            ending: None,
            known_ending: None,
            active: match motion {
                Some(motion) if motion.together => None,
                Some(motion) => Some(motion.position.mover()),
                None => Some(active),
            },
            awaited: BySide::both(false),
            editable: BySide::both(false),
            visibility: Visibility::Full,
            glance: None,
            spread: false,
            allows_aids: true,
            names_rows: true,
            hint: Vec::new(),
            hinted_pit: None,
            hinted_answer: None,
            guarded: None,
            notes_calves: false,
            spotlight: None,
        }
    }

    fn of_play(play: &Play, near: Side, hint: &Hint, motion: Option<Motion>) -> Moment {
        let game = play.game();
        let position = *play.position();
        let seeds = Seeds::of(&position).after(play.asked().map_or(&[], Turn::events));
        let bare =
            Moment { rules: position.rules(), ..Moment::of_seeds(seeds, near, position.mover(), motion) };

        if let Some(motion) = motion {
            return Moment {
                position: Some(motion.position),
                turns: motion.turns_before,
                known_turns: if motion.is_replay { game.turns_played() } else { motion.turns_before },
                known_ending: if motion.is_replay { game.ending() } else { None },
                ..bare
            };
        }

        let ending = if play.is_looking_back() { None } else { game.ending() };
        Moment {
            position: Some(position),
            turns: play.turns_shown(),
            known_turns: game.turns_played(),
            last_turns: play.turns_before(play.turns_shown()),
            asked: play.asked().cloned(),
            question: play.asked().and_then(Turn::question),
            ending,
            known_ending: game.ending(),
            active: ending.is_none().then_some(position.mover()),
            awaited: BySide::from_fn(|side| play.check_open().is_ok() && side == position.mover()),
            hint: hint.sentences(play),
            hinted_pit: hint.pit(play),
            hinted_answer: hint.answer(play),
            ..bare
        }
    }

    fn of_game(assisted: &AssistedGame, motion: Option<Motion>) -> Moment {
        let game = assisted.game();
        let mut moment = Moment::of_play(game.play(), game.near(), assisted.assistant().hint(), motion);
        moment.spread = game.visibility() == Visibility::MastersEye;
        moment.notes_calves = true;
        moment.allows_aids = allows_engine(game) && !game.play().awaits_pair();
        moment.names_rows = game.visibility() == Visibility::Blindfold;
        if moment.is_at_rest() {
            moment.glance = game.concealment().glance().map(|(_, glance)| glance);
        }
        // The end of the game reveals everything.
        if moment.known_ending.is_none() && moment.glance != Some(Glance::Peeking) {
            moment.visibility = game.visibility();
        }

        if game.is_paused() {
            moment.visibility = Visibility::Blindfold;
            moment.last_turns.clear();
            moment.hint.clear();
            moment.hinted_pit = None;
        }

        let is_asked = moment.question.is_some() || game.played().is_arranging();
        if moment.is_at_rest() && !is_asked && moment.ending.is_none() {
            moment.awaited = BySide::from_fn(|side| game.people_to_play().any(|person| person == side));
            moment.active =
                if moment.awaited == BySide::both(true) { None } else { Some(game.side_to_play()) };
            if game.opponent().coaching().is_some() {
                moment.guarded = game.opponent().lone_person();
            }
        }
        moment
    }

    fn of_several(several: &SeveralBoards, motion: Option<Motion>) -> Moment {
        let mut moment = Moment::of_game(several.here(), motion);
        if several.is_leaving() {
            moment.awaited = BySide::both(false);
        }
        moment
    }

    fn of_exercise(exercise: &Exercise, near: Side, motion: Option<Motion>) -> Moment {
        let person = exercise.side();
        let mut moment = Moment::of_play(exercise.play(), near, &exercise.hint(), motion);
        moment.awaited =
            BySide::from_fn(|side| side == person && moment.awaited[side] && exercise.awaits_person());
        // The reason for a move that wins later lies beyond the reply.
        let wins_later =
            matches!(exercise.puzzle().goal, Goal::Win(turns) if moment.turns / 2 + 1 < turns.into());
        if wins_later && let [reason, _] = &mut moment.hint[..] {
            *reason = Message::new("hint.forces");
        }
        if moment.is_at_rest() && moment.ending.is_none() {
            if exercise.is_finished() {
                moment.active = Some(person);
            }
            if exercise.puzzle().goal == Goal::Safe {
                moment.guarded = Some(person);
            }
        }
        moment
    }

    fn of_drill(drill: &Drill, motion: Option<Motion>) -> Moment {
        let case = drill.case();
        let (events, spotlight) = match drill.step() {
            DrillStep::Ready => (&[][..], Some(case.first)),
            DrillStep::Asked => (&case.events[..], None),
            DrillStep::Told { .. } => (&case.events[..], case.slip.map(|(_, pit)| pit)),
        };
        let seeds = Seeds::of(&case.position).after(events);
        Moment {
            rules: drill.case().position.rules(),
            spotlight,
            ..Moment::of_seeds(seeds, Side::South, case.position.mover(), motion)
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.motion.is_none()
    }

    /// Whether a person's turn is half made or still being sown.
    pub(super) fn is_mid_turn(&self) -> bool {
        self.question.is_some() || self.motion.is_some_and(|motion| !motion.announced)
    }

    pub(crate) fn is_blindfold(&self) -> bool {
        self.visibility == Visibility::Blindfold
    }

    pub(crate) fn prompt(&self) -> Prompt {
        Prompt {
            position: self.position,
            asked: self.question.map(|question| (question, self.seeds)),
            is_moving: self.motion.is_some(),
            counts_pit: self.glance == Some(Glance::Choosing),
        }
    }

    pub(super) fn shows_count(&self, pit: Pit) -> bool {
        self.visibility == Visibility::Full || self.glance == Some(Glance::Counted(pit))
    }

    pub(super) fn is_playable(&self, pit: Pit) -> bool {
        self.awaited[pit.side()] && self.seeds.at(pit) > 1
    }

    pub(super) fn has_calves(&self, side: Side) -> bool {
        self.notes_calves && !self.is_blindfold() && self.seeds.are_calves(side)
    }
}
