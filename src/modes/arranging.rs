//! Laying out one's own seeds before a game. The game waits, set aside, until they are all placed.

use super::{Command, Device};
use crate::game::SingleGame;
use crate::message::Message;
use crate::play::{Done, Seeds, Step};
use crate::rules::{Arrangement, Pit, Position, Rules, Side};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ArrangeCommand {
    /// A drag goes from the first pit to the second. If it began with an empty hand it carries a heap, and otherwise
    /// it drops a seed in each pit.
    Drag(Pit, Pit),
    EndDrag,
    LiftAll,
    /// Take the arrangement with this place in the view's list.
    Choose(usize),
    /// Add the arrangement to the player's favourites, or take it from them.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Drag {
    /// A whole heap is carried to another pit.
    Carrying,
    /// A seed is dropped in each pit on the way.
    Sowing,
}

/// The pit that was last touched.
#[derive(Clone, Copy, Debug)]
struct Touch {
    pit: Pit,
    /// The drag that has come to the pit, while it lasts.
    drag: Option<Drag>,
}

#[derive(Clone, Debug)]
pub struct Arranging {
    /// The game's start. Its mover is the player who arranges.
    start: Position,
    near: Side,
    /// The seeds in the player's pits, in sowing order. The rest of the 32 are in the hand.
    counts: [u8; 16],
    touched: Option<Touch>,
}

impl Arranging {
    /// `None` unless the game waits for a person to arrange. A bookmark of the other player's seeds is ignored.
    pub(super) fn of(game: &SingleGame, bookmark: &str) -> Option<Arranging> {
        if !game.awaits_arrangement() {
            return None;
        }

        let start = *game.play().game().start();
        let usual = Arrangement::of(&start, start.mover())?;
        let counts = read_bookmark(bookmark, start.mover()).unwrap_or(usual.counts());
        Some(Arranging { start, near: game.near(), counts, touched: None })
    }

    pub(crate) fn bookmark(&self) -> String {
        let counts = self.counts.map(|count| count.to_string()).join("-");
        format!("{}{counts}", self.side().letter())
    }

    pub(crate) fn side(&self) -> Side {
        self.start.mover()
    }

    pub(crate) fn near(&self) -> Side {
        self.near
    }

    pub(crate) fn rules(&self) -> Rules {
        self.start.rules()
    }

    pub(crate) fn touched(&self) -> Option<Pit> {
        self.touched.map(|touch| touch.pit)
    }

    pub(crate) fn in_hand(&self) -> u8 {
        Arrangement::SEEDS - self.counts.iter().sum::<u8>()
    }

    pub(crate) fn seeds(&self) -> Seeds {
        Seeds::count(self.in_hand(), |pit| self.seeds_in(pit))
    }

    fn seeds_in(&self, pit: Pit) -> u8 {
        if pit.side() == self.side() { self.counts[pit.place().index()] } else { self.start.seeds(pit) }
    }

    /// The arrangement on the board, or why it cannot be played.
    pub(crate) fn arrangement(&self) -> Result<Arrangement, Message> {
        Arrangement::new(&self.counts).ok_or(Message::new("arranging.left").with("count", self.in_hand()))
    }

    /// The arrangements on offer: the inner row, the outer row, and then the player's favourites.
    pub(crate) fn choices(device: &Device) -> Vec<Arrangement> {
        [Arrangement::INNER_ROW, Arrangement::OUTER_ROW]
            .into_iter()
            .chain(device.progress.arrangements())
            .collect()
    }

    pub(super) fn apply(&mut self, command: Command, device: &mut Device) -> Done {
        match command {
            Command::Arrange(ArrangeCommand::Drag(from, to)) => self.drag(from, to),
            Command::Arrange(ArrangeCommand::EndDrag) => self.end_drag(),
            Command::Arrange(ArrangeCommand::LiftAll) => self.lay_out([0; 16]),
            Command::Arrange(ArrangeCommand::Choose(index)) => {
                let chosen = *Arranging::choices(device).get(index).ok_or(Message::unavailable())?;
                self.lay_out(chosen.counts());
            }
            Command::Arrange(ArrangeCommand::Keep) => {
                device.progress.toggle_arrangement(self.arrangement()?)?;
            }
            Command::TurnBoard => self.near = self.near.opponent(),
            Command::Advance => {}
            command => match command.into_step()? {
                Step::Begin(tapped) if tapped.pit().side() == self.side() => self.tap(tapped.pit()),
                Step::Begin(_) => return Err(Message::new("arranging.ownPits")),
                Step::Answer(_) => return Err(Message::new("refusal.nothingAsked")),
            },
        }
        Ok(None)
    }

    fn lay_out(&mut self, counts: [u8; 16]) {
        self.counts = counts;
        self.touched = None;
    }

    /// An empty hand lifts the heap, and a hand with seeds drops one.
    fn tap(&mut self, pit: Pit) {
        if self.in_hand() == 0 {
            self.counts[pit.place().index()] = 0;
        } else {
            self.drop(pit, 1);
        }
        self.touched = Some(Touch { pit, drag: None });
    }

    /// Drops this many seeds, or as many as the hand has.
    fn drop(&mut self, pit: Pit, seeds: u8) {
        self.counts[pit.place().index()] += seeds.min(self.in_hand());
    }

    /// The opponent's pits are passed over.
    fn drag(&mut self, from: Pit, to: Pit) {
        if to.side() != self.side() {
            return;
        }
        let drag = match self.touched.and_then(|touch| touch.drag) {
            Some(drag) => drag,
            None if from.side() == self.side() => self.begin_drag(from),
            None => return,
        };

        if drag == Drag::Sowing {
            self.drop(to, 1);
        }
        self.touched = Some(Touch { pit: to, drag: Some(drag) });
    }

    fn begin_drag(&mut self, from: Pit) -> Drag {
        let drag = if self.in_hand() == 0 { Drag::Carrying } else { Drag::Sowing };
        self.tap(from);
        drag
    }

    fn end_drag(&mut self) {
        let Some(Touch { pit, drag: Some(drag) }) = self.touched else { return };
        if drag == Drag::Carrying {
            self.drop(pit, self.in_hand());
        }
        self.touched = Some(Touch { pit, drag: None });
    }
}

/// The counts in a bookmark, unless it is damaged or is not this side's.
fn read_bookmark(bookmark: &str, side: Side) -> Option<[u8; 16]> {
    let text = bookmark.strip_prefix(side.letter())?;
    let counts: Vec<u8> = text.split('-').map(|count| count.parse().ok()).collect::<Option<_>>()?;

    let total: usize = counts.iter().copied().map(usize::from).sum();
    if total > Arrangement::SEEDS.into() {
        return None;
    }
    counts.try_into().ok()
}
