//! Playing without counts, or without seeing the seeds at all.

use super::{Message, Player, Session};
use crate::rules::{Pit, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Plain,
    /// The master's eye: heaps, but no numerals, totals or previews.
    Eye,
    Blind,
}

impl Sight {
    pub(super) fn word(self) -> &'static str {
        ["", "eye", "blind"][self as usize]
    }

    pub(super) fn from_word(word: &str) -> Sight {
        [Sight::Eye, Sight::Blind].into_iter().find(|it| it.word() == word).unwrap_or_default()
    }
}

/// What a player has stooped to see. It lasts until the next move, and is not stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Glance {
    #[default]
    None,
    /// The next pit that is tapped is counted.
    Choosing,
    Pit(Pit),
    Board,
}

const TEASES: [&str; 3] = ["note.tease.first", "note.tease.second", "note.tease.third"];

impl Session {
    /// What may be seen now. The end of the game reveals everything.
    pub(crate) fn sight(&self) -> Sight {
        if self.glance == Glance::Board || self.game().outcome().is_some() {
            Sight::Plain
        } else {
            self.setup.sight
        }
    }

    /// Whether the heaps are spread out to be judged by eye.
    pub(crate) fn spreads_heaps(&self) -> bool {
        self.setup.sight == Sight::Eye
    }

    pub(crate) fn shows_count(&self, pit: Pit) -> bool {
        self.sight() == Sight::Plain || self.glance == Glance::Pit(pit)
    }

    pub(super) fn may_glance(&self) -> bool {
        self.setup.sight != Sight::Plain && self.game().outcome().is_none() && self.awaits_person()
    }

    pub(super) fn toggle_glance(&mut self) {
        self.glance = match (self.glance, self.setup.sight) {
            _ if !self.may_glance() => Glance::None,
            (Glance::Choosing | Glance::Board, _) => Glance::None,
            (_, Sight::Eye) => Glance::Choosing,
            _ => self.tally(Glance::Board),
        };
    }

    /// Counts the pit, if that is what the tap is for.
    pub(super) fn count(&mut self, pit: Pit) -> bool {
        let counting = self.glance == Glance::Choosing;
        if counting {
            self.glance = self.tally(Glance::Pit(pit));
        }
        counting
    }

    fn tally(&mut self, glance: Glance) -> Glance {
        let tally = &mut self.glances[self.side_to_play() as usize];
        *tally = tally.saturating_add(1);
        glance
    }

    /// How often a person has counted or peeked, if they play without counts.
    pub(super) fn tally_of(&self, side: Side) -> Option<Message> {
        let key = match self.setup.sight {
            _ if self.setup.seating.at(side) != Player::Person => return None,
            Sight::Plain => return None,
            Sight::Eye => "player.counted",
            Sight::Blind => "player.peeks",
        };
        Some(Message::new(key).with("count", usize::from(self.glances[side as usize])))
    }

    pub(super) fn glance_notes(&self) -> Vec<Message> {
        let tally = usize::from(self.glances[self.side_to_play() as usize]);
        match self.glance {
            Glance::None => Vec::new(),
            Glance::Choosing => vec![Message::new("note.whichPit")],
            Glance::Pit(pit) => vec![
                Message::new("note.counted").with("pit", pit).with("count", self.seeds().at(pit)),
                Message::new(TEASES[tally.saturating_sub(1) % TEASES.len()]),
            ],
            Glance::Board => vec![Message::new("note.peeking")],
        }
    }
}
