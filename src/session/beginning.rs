//! How one game takes the place of another.

use super::{Plan, Player, Seating, Session, Setup, Streak};
use crate::record::{Game, Record, Series};
use crate::rules::{Outcome, Position};
use fastrand::Rng;

/// What the session knows of the world, and keeps from game to game.
#[derive(Clone, Debug)]
pub struct Device {
    pub random: Rng,
    /// As in a record: `2026.12.25`.
    pub today: String,
    pub streak: Streak,
}

impl Default for Device {
    fn default() -> Device {
        Device { random: Rng::with_seed(0), today: String::new(), streak: Streak::default() }
    }
}

impl Device {
    pub(super) fn random_name(&mut self) -> String {
        name_from(&mut self.random)
    }
}

/// Small letters and digits, which no messaging app alters.
fn name_from(random: &mut Rng) -> String {
    (0..10).map(|_| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[usize::from(random.u8(..32))])).collect()
}

impl Session {
    /// A game that has no key yet. A person alone sits at their own side.
    pub(super) fn of(record: Record, setup: Setup) -> Session {
        let (seat, counted) = (setup.seating.alone().unwrap_or_default(), record.game.outcome().is_some());
        Session { record, setup, seat, counted, ..Session::default() }
    }

    pub(super) fn replace(&mut self, other: Session) {
        *self = Session { device: self.device.clone(), ..other };
        if self.key.is_empty() {
            self.key = self.device.random_name();
            self.record.set_tag("Date", &self.device.today);
        }
        self.ticket = self.device.random.u32(..);
        self.prompt();
    }

    pub(super) fn start(&mut self, Plan { position, setup, names, .. }: Plan) {
        let mut session = Session::of(Game::new(position).into(), setup);
        session.seat = setup.seating.alone().unwrap_or(self.seat);
        session.set_names(&names);
        if setup.seating.is_by_link() {
            session.id = self.device.random_name();
        }
        self.replace(session);
    }

    /// Players take turns to begin and share the initiative, unless a series gives it to the last winner.
    pub(super) fn again(&mut self, mut setup: Setup) {
        let (start, outcome) = (self.game().start(), self.game().outcome());
        let mut position = Position::start(start.rules(), start.mover().opponent());
        if let Some(series) = &mut setup.series {
            *series = series.after(outcome);
            if series.winner().is_some() {
                *series = Series { points: [0, 0], ..*series };
            } else if let Some(Outcome::Win(winner)) = outcome {
                position = Position::start(start.rules(), winner.opponent()).with_initiative(Some(winner));
            }
        }
        let id = self.next_id();
        self.start(Plan { names: self.names(), ..Plan::new(position, setup) });
        if setup.seating.is_by_link() {
            self.id = id;
        }
    }

    /// Made from this game's name, so that friends by link who both ask for another game have the same one.
    pub(super) fn next_id(&self) -> String {
        let seed = self.id.bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(257).wrapping_add(byte.into()));
        name_from(&mut Rng::with_seed(seed))
    }

    pub(super) fn follow_suggestion(&mut self) {
        if let Some((person, level)) = self.suggestion() {
            self.again(Setup { seating: Seating::against(person, Player::Computer(level)), ..self.setup });
        }
    }
}
