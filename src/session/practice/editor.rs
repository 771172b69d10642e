//! Setting up a position, pit by pit, as it stands on a real board.

use super::Practice;
use crate::record::Game;
use crate::rules::{MOST_SEEDS, Phase, Pit, Position, Rules, Side, excerpt};
use crate::session::offers::Offer;
use crate::session::view::PracticeView;
use crate::session::{Message, Seeds, Session, State, View};

#[derive(Clone, Debug)]
pub enum Edit {
    /// Fills the chosen pit and those after it with the numbers in this text. A position's text fills all.
    Counts(String),
    More,
    Fewer,
    Clear,
    /// The set-up for a new game.
    Reset,
    SwapMover,
}

impl Edit {
    pub(super) fn named(action: &str) -> Option<Edit> {
        Some(match action {
            "more" => Edit::More,
            "fewer" => Edit::Fewer,
            "clear" => Edit::Clear,
            "reset" => Edit::Reset,
            "swap" => Edit::SwapMover,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub seeds: Seeds,
    /// The pit that the next count goes to.
    pub at: Pit,
    mover: Side,
    /// As in a position's text. Any change of the seeds is taken to be from after the opening.
    opening: String,
    rules: Rules,
}

impl Editor {
    /// A bookmark is the mover's letter and the counts, which may be too many for a position.
    pub fn resume(position: &Position, bookmark: &str) -> Editor {
        let mut editor = Editor::of(position);
        if let Some((mover, counts)) = bookmark.split_once(' ') {
            editor.mover = Side::from_letter(mover).unwrap_or_default();
            editor.change(Edit::Counts(counts.to_owned())).ok();
        }
        editor
    }

    fn bookmark(&self) -> String {
        let counts = (0..32).map(|index| self.seeds.at(Pit::at(index % 8, 3 - index / 8)));
        counts.fold(self.mover.letter().to_owned(), |text, count| format!("{text} {count}"))
    }

    fn of(position: &Position) -> Editor {
        let opening = match position.phase() {
            Phase::Opening { played, initiative } => {
                format!("{played}{}", initiative.map_or("", Side::letter))
            }
            Phase::Main => "-".to_owned(),
        };
        Editor {
            seeds: Seeds::of(position),
            at: Pit::at(0, 3),
            mover: position.mover(),
            opening,
            rules: position.rules(),
        }
    }

    pub fn change(&mut self, edit: Edit) -> Result<(), Message> {
        let count = self.seeds.at(self.at);
        match edit {
            Edit::Counts(text) if text.contains('/') && text.contains(char::is_alphabetic) => {
                *self = Editor::of(&Position::parse(&text, self.rules)?);
            }
            Edit::Counts(text) => {
                let mut changed = self.clone();
                for word in text.split([' ', ',', ';', '/', '.', '\t', '\n']).filter(|it| !it.is_empty()) {
                    let refusal =
                        || Message::new("refusal.seeds").with("pit", changed.at).with("found", excerpt(word));
                    changed.set(word.parse().ok().filter(|&it| it <= MOST_SEEDS).ok_or_else(refusal)?);
                    changed.step();
                }
                *self = changed;
            }
            Edit::More => self.set(MOST_SEEDS.min(count + 1)),
            Edit::Fewer => self.set(count.saturating_sub(1)),
            Edit::Clear => {
                (self.seeds.pits, self.at) = ([0; 32], Pit::at(0, 3));
                self.set(0);
            }
            Edit::Reset => *self = Editor::of(&Position::start(self.rules, self.mover)),
            Edit::SwapMover => self.mover = self.mover.opponent(),
        }
        Ok(())
    }

    fn set(&mut self, count: u8) {
        (self.seeds.pits[self.at.index()], self.opening) = (count, "-".to_owned());
    }

    /// On to the next pit as a position is written: from a to h, and from row 4 down.
    fn step(&mut self) {
        let (column, row) = (self.at.column() + 1, self.at.row());
        self.at = if column < 8 { Pit::at(column, row) } else { Pit::at(0, (row + 3) % 4) };
    }

    fn total(&self) -> usize {
        Side::BOTH.iter().map(|&side| self.seeds.in_half(side)).sum()
    }

    fn position(&self) -> Result<Position, Message> {
        match self.seeds.position(self.mover, &self.opening, self.rules) {
            Ok(position) if position.outcome().is_none() => Ok(position),
            Ok(_) => Err(Message::new("editor.noMove").with("player", self.mover)),
            Err(_) => {
                Err(Message::new("editor.tooMany").with("count", self.total() - usize::from(MOST_SEEDS)))
            }
        }
    }

    pub fn show(&self, view: &mut View) -> PracticeView {
        let (position, missing) = (self.position(), usize::from(MOST_SEEDS).saturating_sub(self.total()));
        (view.state, view.result) = (State::Move, "*");
        view.status = Message::new("editor.total").with("count", self.total()).with("player", self.mover);
        view.notes = vec![match &position {
            Err(why) => why.clone(),
            Ok(_) if missing > 0 => Message::new("editor.missing").with("count", missing),
            Ok(_) => Message::new("editor.valid"),
        }];
        if position.is_ok() {
            view.offers = vec![
                Offer::primary("analysis", "action.analyse"),
                Offer::new("playHere", "action.play"),
                Offer::new("sharePosition", "share.title"),
            ];
        }
        view.pits.iter_mut().for_each(|pit| pit.playable = true);
        view.players.iter_mut().for_each(|player| player.active = player.side == self.mover.letter());
        let facts = vec![("pit", self.at.into())];
        PracticeView { kind: "editor", facts, bookmark: self.bookmark(), ..PracticeView::default() }
    }
}

impl Session {
    /// In the editor a tap chooses a pit, and each further tap adds a seed.
    pub(in crate::session) fn select(&mut self, pit: Pit) -> bool {
        let Some(Practice::Editor(editor)) = &mut self.practice else { return false };
        if std::mem::replace(&mut editor.at, pit) == pit {
            editor.set(MOST_SEEDS.min(editor.seeds.at(pit) + 1));
        }
        self.take_edit();
        true
    }

    /// The game follows the editor whenever that shows a position.
    pub(super) fn take_edit(&mut self) {
        if let Some(Practice::Editor(editor)) = &self.practice
            && let Ok(position) = editor.position()
        {
            self.record.game = Game::new(position);
        }
    }
}
