//! One game in progress: its record, the half-made turn, the turns to redo, and the turn that is shown.
//!
//! It knows nothing of who plays. In a simultaneous opening, two turns in which nobody may capture are a *pair*: each
//! touches only its mover's half, so they are chosen in secret and sown at once, and the record is the usual one.

mod clocks;
mod seeds;
mod step;
mod stretch;

pub use clocks::{Clocks, Running, TimeControl, Times};
pub use seeds::Seeds;
pub use step::Step;
pub use stretch::{Lap, Stretch};

use crate::message::Message;
use crate::record::{Ending, Game, Line, MOST_TURNS, Record};
use crate::rules::{Arrangement, BySide, Choice, Move, Phase, Pit, Position, Side, Turn, excerpt};
use serde::Deserialize;

/// What a command gives: what there is to animate, or why it is refused. A refusal changes nothing.
pub type Done = Result<Option<Stretch>, Message>;

/// How the first turns, in which nobody may capture, are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OpeningStyle {
    #[default]
    InTurn,
    /// In pairs, chosen in secret and sown at once.
    Simultaneous,
}

/// How far the next turn has come.
#[derive(Clone, Debug, Default)]
pub enum Input {
    #[default]
    None,
    /// The turn waits for an answer.
    Asked(Turn),
    /// One player has chosen a pit for a pair.
    Sealed(Pit),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Shown {
    #[default]
    Latest,
    /// After this many turns. The game waits meanwhile.
    Earlier(usize),
    /// After this many turns, with the next turn to be sown after a pause.
    PlayingThrough(usize),
}

/// A way of looking through the game. A number counts the turns to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Look {
    At(usize),
    /// Show this many turns, and sow the last of them again.
    Watch(usize),
    /// Sow each turn from the one that is shown, or from the start if the last is shown.
    PlayThrough,
    Stop,
}

#[derive(Clone, Debug, Default)]
pub struct Play {
    record: Record,
    opening: OpeningStyle,
    input: Input,
    /// Turns taken back, the next to redo last.
    redo: Vec<(Move, Position)>,
    shown: Shown,
}

impl Play {
    pub(crate) fn new(record: Record, opening: OpeningStyle) -> Play {
        Play { record, opening, ..Play::default() }
    }

    /// Sets the turns to redo, from moves joined by dots. `None` if they cannot follow the game.
    pub(crate) fn with_redo(self, moves: &str) -> Option<Play> {
        let mut ahead = Game::new(*self.game().position());
        for text in moves.split('.').filter(|it| !it.is_empty()) {
            ahead.play(text).ok()?;
        }

        let redo = ahead.turns().iter().rev().cloned().collect();
        Some(Play { redo, ..self })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The whole game, whichever turn is shown.
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub(crate) fn opening(&self) -> OpeningStyle {
        self.opening
    }

    pub(crate) fn is_simultaneous(&self) -> bool {
        self.opening == OpeningStyle::Simultaneous
    }

    pub(crate) fn input(&self) -> &Input {
        &self.input
    }

    /// The moves that were taken back, in the order of play.
    pub(crate) fn moves_to_redo(&self) -> impl Iterator<Item = &Move> {
        self.redo.iter().rev().map(|(played, _)| played)
    }

    pub(crate) fn turns_shown(&self) -> usize {
        match self.shown {
            Shown::Latest => self.game().turns_played(),
            Shown::Earlier(turns) | Shown::PlayingThrough(turns) => turns,
        }
    }

    pub(crate) fn is_looking_back(&self) -> bool {
        self.shown != Shown::Latest
    }

    pub(crate) fn is_playing_through(&self) -> bool {
        matches!(self.shown, Shown::PlayingThrough(_))
    }

    /// The position that is shown.
    pub fn position(&self) -> &Position {
        self.game().after(self.turns_shown())
    }

    /// Whether the game has not ended, and is shown as it stands.
    pub(crate) fn is_running(&self) -> bool {
        !self.is_looking_back() && self.game().ending().is_none()
    }

    /// The turn that waits for an answer, if it is shown.
    pub(crate) fn asked(&self) -> Option<&Turn> {
        match &self.input {
            Input::Asked(turn) if !self.is_looking_back() => Some(turn),
            _ => None,
        }
    }

    /// Whether a pair begins after this many turns.
    pub(crate) fn begins_pair(&self, turns: usize) -> bool {
        let position = self.game().after(turns);
        let Phase::Opening { played, .. } = position.phase() else { return false };
        self.is_simultaneous() && played % 2 == 0 && played < position.rules().quiet_turns()
    }

    pub(crate) fn awaits_pair(&self) -> bool {
        self.is_running() && !self.game().is_arranging() && self.begins_pair(self.turns_shown())
    }

    /// The players who have yet to choose their next turn.
    pub(crate) fn sides_to_play(&self) -> impl Iterator<Item = Side> {
        let mover = self.position().mover();
        let mut sides = Vec::new();
        if self.is_running() {
            sides.push(mover);
        }
        if self.awaits_pair() {
            sides.push(mover.opponent());
        }
        if let Input::Sealed(pit) = self.input {
            sides.retain(|&side| side != pit.side());
        }
        sides.into_iter()
    }

    /// The position in which this side's turn is chosen. The second of a pair is chosen without the first.
    pub(crate) fn position_for(&self, side: Side) -> Position {
        if side == self.position().mover() { *self.position() } else { self.position().skipped() }
    }

    /// The turn that led to the position after this many, or both turns of a pair.
    pub(crate) fn turns_before(&self, turns: usize) -> Vec<Turn> {
        let count = if turns >= 2 && self.begins_pair(turns - 2) { 2 } else { 1 };
        (turns + 1 - count..=turns).filter_map(|number| self.game().turn(number)).collect()
    }

    /// The turn or pair that led to the position that is shown, to be sown.
    pub(crate) fn last_stretch(&self) -> Option<Stretch> {
        let turns = self.turns_before(self.turns_shown());
        let before = self.turns_shown() - turns.len();
        let position = *self.game().after(before);
        let whole = |turn: &Turn| Stretch::whole(position, before, turn.so_far().pit(), turn.events());

        let mut stretch = whole(turns.first()?);
        stretch.beside = turns.get(1).map(whole).map(Box::new);
        Some(stretch)
    }

    pub(crate) fn look(&mut self, look: Look) -> Option<Stretch> {
        let now = self.turns_shown();
        let last = self.game().turns_played();
        match look {
            Look::At(turns) => self.show(Shown::Earlier, turns),
            Look::Watch(turns) => return self.watch(Shown::Earlier, turns.min(last)),
            Look::PlayThrough => self.show(Shown::PlayingThrough, if now < last { now } else { 0 }),
            Look::Stop => self.show(Shown::Earlier, now),
        }
        None
    }

    /// Sows the next turn of a game that is playing through.
    pub(crate) fn advance(&mut self) -> Option<Stretch> {
        let Shown::PlayingThrough(turns) = self.shown else { return None };
        self.watch(Shown::PlayingThrough, turns + 1)
    }

    fn show(&mut self, how: fn(usize) -> Shown, turns: usize) {
        self.shown = if turns < self.game().turns_played() { how(turns) } else { Shown::Latest };
    }

    /// Shows this many turns, and gives the last of them to sow again. A pair is sown whole.
    fn watch(&mut self, how: fn(usize) -> Shown, turns: usize) -> Option<Stretch> {
        let splits_pair = turns > 0 && self.begins_pair(turns - 1);
        self.show(how, if splits_pair { turns + 1 } else { turns });
        self.last_stretch().map(|stretch| Stretch { is_replay: true, ..stretch })
    }

    /// Why no turn can begin now, whoever asks.
    pub(crate) fn check_open(&self) -> Result<(), Message> {
        if self.is_looking_back() {
            return Err(Message::new("refusal.lookingBack"));
        }
        if self.asked().is_some() {
            return Err(Message::new("refusal.answerFirst"));
        }
        if self.game().ending().is_some() {
            return Err(Message::new("refusal.gameOver"));
        }
        if self.game().is_arranging() {
            return Err(Message::new("refusal.arrangeFirst"));
        }
        if self.turns_shown() >= MOST_TURNS {
            return Err(Message::new("refusal.turns").with("limit", MOST_TURNS));
        }
        Ok(())
    }

    /// Plays the step for `side`, which is one of [`Play::sides_to_play`].
    pub(crate) fn step(&mut self, step: &Step, side: Side) -> Done {
        match step {
            Step::Begin(wanted) => self.begin(wanted, side),
            Step::Answer(choice) => self.answer(*choice),
        }
    }

    /// Plays a whole move that the player only watches.
    pub(crate) fn announce(&mut self, played: &Move) -> Done {
        let stretch = self.begin(played, played.pit().side())?;
        Ok(stretch.map(|stretch| Stretch { announced: true, ..stretch }))
    }

    fn begin(&mut self, wanted: &Move, side: Side) -> Done {
        self.check_open()?;
        let turn = self.position_for(side).follow(wanted)?;
        if !turn.so_far().begins_with(wanted) {
            return Err(Message::new("refusal.otherChoices").with("found", excerpt(&wanted.to_string())));
        }

        if self.awaits_pair() {
            return Ok(self.seal(wanted.pit()));
        }
        Ok(Some(self.proceed(turn, wanted.pit())))
    }

    fn answer(&mut self, choice: Choice) -> Done {
        let nothing_asked = || Message::new("refusal.nothingAsked");
        let mut turn = self.asked().ok_or_else(nothing_asked)?.clone();
        let question = turn.question().ok_or_else(nothing_asked)?;

        // The rules' own message would list the legal moves, which a blindfold player must not be told.
        turn.answer(choice).map_err(|_| Message::new("refusal.answerFirst"))?;
        let from = if question.answers[0] == Choice::Reverse { question.source } else { question.landing };
        Ok(Some(self.proceed(turn, from)))
    }

    /// Keeps a turn that has gone further, and gives its new part, which begins with the hand at `from`.
    fn proceed(&mut self, turn: Turn, from: Pit) -> Stretch {
        let events_shown = self.asked().map_or(0, |asked| asked.events().len());
        let (old_events, new_events) = turn.events().split_at(events_shown);
        let finished = turn.finished();
        let stretch = Stretch {
            before: Seeds::of(self.position()).after(old_events),
            begins_turn: old_events.is_empty(),
            ends_turn: finished.is_some(),
            announced: false,
            ..Stretch::whole(*self.position(), self.turns_shown(), from, new_events)
        };

        match finished {
            Some(finished) => self.add(finished),
            None => self.input = Input::Asked(turn),
        }
        stretch
    }

    /// Keeps one player's pit, and plays both once the other's is in.
    fn seal(&mut self, pit: Pit) -> Option<Stretch> {
        let Input::Sealed(other) = self.input else {
            self.input = Input::Sealed(pit);
            return None;
        };

        let in_order = if pit.side() == self.position().mover() { [pit, other] } else { [other, pit] };
        for pit in in_order {
            // From a set-up position, the first of the two may end the game.
            if let Ok(turn) = Turn::begin(self.position(), pit)
                && let Some(finished) = turn.finished()
            {
                self.add(finished);
            }
        }
        self.last_stretch()
    }

    /// Adds a finished turn. Playing the very move that was taken back keeps the rest to redo.
    fn add(&mut self, turn: (Move, Position)) {
        if self.redo.pop().is_none_or(|next| next != turn) {
            self.redo.clear();
        }
        self.input = Input::None;
        self.record.game_mut().push(turn);
    }

    /// Lays out the mover's seeds.
    pub(crate) fn arrange(&mut self, arrangement: Arrangement) -> Result<(), Message> {
        if !self.record.game_mut().arrange(arrangement) {
            return Err(Message::unavailable());
        }
        Ok(())
    }

    /// Takes a pit that was chosen for the next pair before this was made.
    pub(crate) fn restore_seal(&mut self, pit: Pit) {
        if self.game().ending().is_none() && self.begins_pair(self.game().turns_played()) {
            self.input = Input::Sealed(pit);
        }
    }

    pub(crate) fn cancel_input(&mut self) {
        self.input = Input::None;
    }

    /// Takes back a declared ending, or else the last turn or pair.
    pub(crate) fn undo(&mut self) {
        let mut turns = self.game().turns_played();
        if self.game().declared().is_none() {
            turns -= self.turns_before(turns).len();
        }
        self.redo.extend(self.record.game().turns()[turns..].iter().rev().cloned());
        self.record.take_back(turns);
        self.input = Input::None;
    }

    /// Plays the next turn or pair that was taken back.
    pub(crate) fn redo(&mut self) {
        let turns = if self.awaits_pair() { 2 } else { 1 };
        for _ in 0..turns {
            if let Some(turn) = self.redo.last().cloned() {
                self.add(turn);
            }
        }
    }

    pub(crate) fn declare(&mut self, ending: Ending) {
        let mut record = std::mem::take(&mut self.record);
        record.game_mut().declare(ending);
        *self = Play::new(record, self.opening);
    }

    /// Keeps the record's tags. A half-made turn is kept only if the game is as it was.
    pub(crate) fn replace_game(&mut self, game: Game, names: &BySide<String>) {
        let mut record = std::mem::take(&mut self.record).with_names(names);
        if *record.game() == game {
            self.record = record;
        } else {
            record.set_game(game);
            *self = Play::new(record, self.opening);
        }
    }

    /// The line must have the game's own moves.
    pub(crate) fn annotate(&mut self, line: Line) {
        self.record.set_line(line);
    }

    /// The game up to this many turns, to go on from there.
    pub(crate) fn cut(&self, turns: usize) -> Play {
        let mut record = self.record.clone();
        record.truncate(turns);
        Play::new(record, self.opening)
    }
}
