//! Free play for both sides, in a tree of variations, with the engine's verdict on each move.
//!
//! It edits a game or a study. A game's main line is what was played, so changing that makes a study of it.

use super::Command;
use crate::assist::{Hint, MoveValues, Work};
use crate::message::Message;
use crate::play::{Done, Look, OpeningStyle, Play};
use crate::record::{Cutting, Fields, Game, Link, Listed, ROOT, Reader, Record, Tree};
use crate::rules::{Move, Position, Side, Turn};
use crate::saved::NAME_TAG;
use serde::Deserialize;

/// In characters.
const LONGEST_COMMENT: usize = 2_000;
const LONGEST_TITLE: usize = 80;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StudyCommand {
    /// Go to the move with this place in the view's list.
    Go(usize),
    /// Write on the position that is shown, in place of the comment that the player has `seen`.
    Comment {
        seen: String,
        text: String,
    },
    Title(String),
    /// Delete the move that led to the board, with all that follows it.
    Prune,
    /// Undo the last delete.
    Restore,
    /// Make the line that leads to the board the main one.
    Promote,
}

/// Where the record is stored.
#[derive(Clone, Debug, Default)]
pub struct Home {
    /// Empty until it is stored.
    pub key: String,
    /// Which of several boards it is.
    pub board: usize,
    /// The item's, when it was last read or written.
    pub text: String,
    pub revision: u32,
}

/// What a command has done to the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Edited,
    /// It has made a study of a game.
    Copied,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    record: Record,
    /// The record's moves and comments.
    tree: Tree,
    home: Home,
    unstored: Option<Change>,
    /// The latest last.
    deleted: Vec<Cutting>,
    /// The moves that lead to the board, which are always in the tree, and the rest of their line to redo.
    play: Play,
    near: Side,
    hint: Hint,
    verdicts: MoveValues,
    /// The position of a real game in which the engine must not help, there or further on.
    barred: Option<Position>,
}

impl Analysis {
    fn new(record: Record, near: Side, home: Home) -> Analysis {
        let mut analysis = Analysis {
            verdicts: MoveValues::new(*record.game().start()),
            tree: Tree::of(record.line()),
            record,
            home,
            unstored: None,
            deleted: Vec::new(),
            play: Play::default(),
            near,
            hint: Hint::None,
            barred: None,
        };
        analysis.go(ROOT);
        analysis
    }

    /// A study with nothing in it yet.
    pub(super) fn of_position(position: Position, near: Side) -> Analysis {
        let mut record = Record::from(Game::new(position));
        record.set_title("");
        Analysis::new(record, near, Home::default())
    }

    /// Shows the main line after this many turns. If the moves end the game there, the turn before is shown.
    pub(crate) fn of_record(record: Record, turns: usize, near: Side, home: Home) -> Analysis {
        let game = record.game();
        let mut last = game.turns_played();
        if game.position().outcome().is_some() {
            last = last.saturating_sub(1);
        }
        let mut analysis = Analysis::new(record, near, home);
        analysis.step_to(turns.min(last));
        analysis
    }

    /// A bookmark has a link's fields, and the record on the lines after them.
    pub(super) fn resume(bookmark: &str) -> Option<Analysis> {
        let (head, text) = bookmark.split_once('\n').unwrap_or((bookmark, ""));
        let link = Link::read(head).ok()??;
        let Some(record) = Reader::first(text) else {
            return Some(Analysis::of_position(*link.game.position(), link.seat));
        };

        let fields = Fields::read(head);
        let key = fields.get("stored").unwrap_or("").to_owned();
        let home = Home { key, board: fields.number("board").unwrap_or(0), ..Home::default() };
        let mut analysis = Analysis::new(record, link.seat, home);
        analysis.go(analysis.tree.find(&link.game));
        Some(analysis)
    }

    pub(crate) fn bookmark(&self) -> String {
        let link = Link { game: self.play.game().clone(), seat: self.near, ..Link::default() };
        let mut fields = Fields::default();
        fields.put("stored", &self.home.key);
        fields.put_number("board", self.home.board);
        format!("{link}&{fields}\n{}", self.record)
    }

    // Questions.

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn home(&self) -> &Home {
        &self.home
    }

    pub(crate) fn is_study(&self) -> bool {
        self.record.title().is_some()
    }

    /// Whether it is a study of one line, with nothing written. That is not yet worth a place among the games.
    pub(super) fn is_draft(&self) -> bool {
        self.home.key.is_empty()
            && self.record.title() == Some("")
            && self.unstored != Some(Change::Copied)
            && !self.record.line().has_notes()
    }

    pub(crate) fn change_to_store(&self) -> Option<Change> {
        self.unstored.filter(|_| !self.is_draft())
    }

    pub(crate) fn moves(&self) -> Vec<Listed<'_>> {
        self.tree.list(self.record.game().turns_played())
    }

    /// Where the board stands in the tree.
    pub(crate) fn node(&self) -> usize {
        self.tree.find(self.play.game())
    }

    pub(crate) fn comment(&self, node: usize) -> &str {
        self.tree.comment(node)
    }

    pub(crate) fn is_in_variation(&self) -> bool {
        self.play.game().shared_turns(self.record.game()) < self.play.turns_shown()
    }

    pub(crate) fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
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

    /// `None` where the engine must not help.
    pub(crate) fn verdicts(&self) -> Option<&MoveValues> {
        let game = self.play.game();
        let is_barred =
            (0..=self.play.turns_shown()).any(|turns| self.barred.as_ref() == Some(game.after(turns)));
        (!is_barred).then_some(&self.verdicts)
    }

    /// The turn that waits for an answer.
    pub(crate) fn so_far(&self) -> Option<Move> {
        self.play.asked().map(Turn::so_far)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.play.asked().is_some() || self.play.turns_shown() > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.play.asked().is_none() && self.play.moves_to_redo().next().is_some()
    }

    pub(super) fn work(&self) -> Option<Work> {
        let verdicts = self.verdicts()?;
        self.hint.work(&self.play).or_else(|| verdicts.work(self.so_far().as_ref()))
    }

    // Changes from outside.

    pub(super) fn bar(&mut self, position: Option<Position>) {
        self.barred = position;
    }

    /// Takes the record as it is stored, and stays as near to the same move as that allows.
    pub(crate) fn follow(&mut self, record: Record, home: Home) {
        if record.line() != self.record.line() {
            self.tree = Tree::of(record.line());
            self.go(self.node());
        }
        self.record = record;
        self.home = home;
        self.unstored = None;
    }

    // Commands.

    pub(super) fn apply(&mut self, command: Command) -> Done {
        let turns = self.play.turns_shown();
        match command {
            Command::Hint if self.verdicts().is_none() => return Err(Message::new("refusal.noEngine")),
            Command::Hint if self.play.is_running() => self.hint.ask(),
            Command::TurnBoard => self.near = self.near.opponent(),
            Command::Reply { answer, .. } if self.hint.work(&self.play).is_some() => {
                self.hint.take_answer(&self.play, &answer)?;
            }
            Command::Reply { answer, .. } => self.verdicts.take_answer(&answer),
            Command::Advance | Command::Look(Look::Watch(_) | Look::PlayThrough | Look::Stop) => {}
            Command::Undo if self.play.asked().is_some() => self.step_to(turns),
            Command::Undo if self.can_undo() => self.step_to(turns - 1),
            Command::Redo if self.can_redo() => self.step_to(turns + 1),
            Command::Look(Look::At(wanted)) => self.step_to(wanted),
            Command::Study(command) => self.study(command)?,
            command => return self.step(command),
        }
        Ok(None)
    }

    fn study(&mut self, command: StudyCommand) -> Result<(), Message> {
        let node = self.node();
        let mut tree = self.tree.clone();
        match command {
            StudyCommand::Go(index) => self.go(self.moves().get(index).ok_or(Message::unavailable())?.node),
            StudyCommand::Comment { seen, text } => {
                // An imported comment may be longer, and is not cut short by an edit.
                let longest = LONGEST_COMMENT.max(seen.chars().count());
                tree.set_comment(node, text.trim().chars().take(longest).collect());
                // Another tab has written here meanwhile.
                if seen != self.comment(node) {
                    tree.add_comment(node, self.comment(node));
                }
                self.edit(tree, MainLine::Stays)?;
            }
            StudyCommand::Title(title) if self.is_study() => {
                self.record.set_title(&title.chars().take(LONGEST_TITLE).collect::<String>());
                self.unstored = Some(Change::Edited);
            }
            StudyCommand::Prune => {
                let cutting = tree.cut(node).ok_or(Message::unavailable())?;
                self.edit(tree, if self.is_in_variation() { MainLine::Stays } else { MainLine::Changes })?;
                self.deleted.push(cutting);
                self.go(self.tree.parent(node));
            }
            StudyCommand::Restore => {
                let restored = tree.restore(self.deleted.last().ok_or(Message::unavailable())?);
                if !self.is_study() {
                    // The game may have been played on since.
                    tree.promote(tree.find(self.record.game()));
                }
                self.edit(tree, MainLine::Stays)?;
                self.deleted.pop();
                self.go(restored);
            }
            StudyCommand::Promote if self.is_in_variation() => {
                tree.promote(node);
                self.edit(tree, MainLine::Changes)?;
            }
            StudyCommand::Title(_) | StudyCommand::Promote => return Err(Message::unavailable()),
        }
        Ok(())
    }

    /// Takes the changed tree, unless a record cannot hold it.
    fn edit(&mut self, tree: Tree, main_line: MainLine) -> Result<(), Message> {
        // A game with no move has no place for a variation.
        let holds_notes = !self.home.key.is_empty() && self.record.game().turns_played() > 0;
        let becomes_study = !self.is_study() && (main_line == MainLine::Changes || !holds_notes);

        let mut game = self.record.game().clone();
        if self.is_study() || becomes_study {
            let first_choices = tree.game_to(tree.end(ROOT));
            if first_choices.turns() != game.turns() {
                game = first_choices;
            }
        }
        let line = tree.clone().into_line(&game).ok_or(Message::new("analysis.full"))?;

        if becomes_study {
            self.record.set_title("");
            self.record.set_tag(NAME_TAG, "");
            self.home = Home::default();
        }
        self.record.set_line(line);
        self.tree = tree;
        self.unstored = Some(if becomes_study { Change::Copied } else { Change::Edited });
        Ok(())
    }

    /// Plays a step for the mover. A finished turn that is new to the tree is added to it.
    fn step(&mut self, command: Command) -> Done {
        let mut play = self.play.clone();
        let stretch = play.step(&command.into_step()?, play.position().mover())?;
        let (None, Some(turn)) = (play.asked(), play.game().turns().last()) else {
            if !self.hint.is_followed(&play) {
                self.hint = Hint::None;
            }
            self.play = play;
            return Ok(stretch);
        };

        let from = self.node();
        if self.tree.find(play.game()) == from {
            let mut tree = self.tree.clone();
            tree.add(from, turn);
            self.edit(tree, MainLine::Stays)?;
        }
        self.go(self.tree.find(play.game()));
        Ok(stretch)
    }

    fn go(&mut self, node: usize) {
        self.play = Play::new(self.tree.game_to(self.tree.end(node)).into(), OpeningStyle::InTurn);
        self.step_to(self.tree.game_to(node).turns_played());
    }

    /// Moves along the line that is being followed. Any position here can be played from, so looking back is taking
    /// back.
    fn step_to(&mut self, turns: usize) {
        self.play.cancel_input();
        while self.play.turns_shown() > turns {
            self.play.undo();
        }
        while self.play.turns_shown() < turns && self.can_redo() {
            self.play.redo();
        }

        self.hint = Hint::None;
        if self.verdicts.position() != self.play.position() {
            self.verdicts = MoveValues::new(*self.play.position());
        }
    }
}

/// What an edit does to the moves of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MainLine {
    Stays,
    Changes,
}
