//! Laying out one's own seeds before a game. It waits, set aside, until they are all placed.

use super::{ArrangeCommand, Command, Device, SingleGame};
use crate::message::Message;
use crate::play::{Done, Seeds, Step};
use crate::rules::{Arrangement, Pit, Position, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Drag {
    Carrying,
    Sowing,
}

#[derive(Clone, Debug)]
pub struct Arranging {
    /// The game's, whose mover is the one who arranges.
    start: Position,
    near: Side,
    /// In sowing order. The rest of the 32 are in the hand.
    counts: [u8; 16],
    /// The pit last touched, and any drag that has come to it.
    touched: Option<(Pit, Option<Drag>)>,
}

impl Arranging {
    /// `None` unless the game awaits that of a person. A bookmark from another moment of it is ignored.
    pub(super) fn of(game: &SingleGame, bookmark: &str) -> Option<Arranging> {
        let start = *game.play().game().start();
        let counts = Arrangement::of(&start, start.mover()).filter(|_| game.awaits_arrangement())?.counts();
        let resumed = bookmark.strip_prefix(start.mover().letter()).and_then(|text| {
            let counts: Vec<u8> = text.split('-').map(|it| it.parse().ok()).collect::<Option<_>>()?;
            let fits = counts.iter().map(|&it| usize::from(it)).sum::<usize>() <= Arrangement::SEEDS.into();
            counts.try_into().ok().filter(|_| fits)
        });
        Some(Arranging { start, near: game.near(), counts: resumed.unwrap_or(counts), touched: None })
    }

    pub(crate) fn bookmark(&self) -> String {
        [self.side().letter(), &self.counts.map(|it| it.to_string()).join("-")].concat()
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
        self.touched.map(|it| it.0)
    }

    pub(crate) fn in_hand(&self) -> u8 {
        Arrangement::SEEDS - self.counts.iter().sum::<u8>()
    }

    pub(crate) fn seeds(&self) -> Seeds {
        let own = |pit: Pit| self.counts[pit.place().index()];
        Seeds::count(
            self.in_hand(),
            |pit| if pit.side() == self.side() { own(pit) } else { self.start.seeds(pit) },
        )
    }

    /// Or why it cannot be played.
    pub(crate) fn arrangement(&self) -> Result<Arrangement, Message> {
        Arrangement::new(&self.counts).ok_or(Message::new("arranging.left").with("count", self.in_hand()))
    }

    /// The two rows, and then the player's favourites.
    pub(crate) fn choices(device: &Device) -> Vec<Arrangement> {
        [Arrangement::INNER_ROW, Arrangement::OUTER_ROW]
            .into_iter()
            .chain(device.progress.arrangements())
            .collect()
    }

    pub(super) fn apply(&mut self, command: Command, device: &mut Device) -> Done {
        match command {
            Command::Arrange(ArrangeCommand::Drag(from, to)) => self.drag(from, to),
            Command::Arrange(ArrangeCommand::EndDrag) => {
                if let Some((pit, Some(drag))) = self.touched {
                    self.drop(pit, if drag == Drag::Carrying { self.in_hand() } else { 0 });
                }
            }
            Command::Arrange(ArrangeCommand::LiftAll) => (self.counts, self.touched) = ([0; 16], None),
            Command::Arrange(ArrangeCommand::Choose(at)) => {
                let chosen = *Arranging::choices(device).get(at).ok_or(Message::unavailable())?;
                (self.counts, self.touched) = (chosen.counts(), None);
            }
            Command::Arrange(ArrangeCommand::Keep) => {
                device.progress.toggle_arrangement(self.arrangement()?)?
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

    /// An empty hand lifts the heap, and any other drops a seed.
    fn tap(&mut self, pit: Pit) {
        if self.in_hand() == 0 {
            (self.counts[pit.place().index()], self.touched) = (0, Some((pit, None)));
        } else {
            self.drop(pit, 1);
        }
    }

    fn drop(&mut self, pit: Pit, seeds: u8) {
        self.counts[pit.place().index()] += seeds.min(self.in_hand());
        self.touched = Some((pit, None));
    }

    /// The opponent's pits are passed over.
    fn drag(&mut self, from: Pit, to: Pit) {
        let drag = match self.touched {
            _ if to.side() != self.side() => return,
            Some((_, Some(drag))) => drag,
            _ if from.side() != self.side() => return,
            _ => {
                let drag = if self.in_hand() == 0 { Drag::Carrying } else { Drag::Sowing };
                self.tap(from);
                drag
            }
        };
        self.drop(to, (drag == Drag::Sowing).into());
        self.touched = Some((to, Some(drag)));
    }
}
