//! Links that go out, and links that come in and meet the games that are stored.

use super::{Done, Message, Player, Saved, Seating, Session, Setup};
use crate::record::{Game, Kinship, Link};

/// Whom a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// This device's own address bar.
    Address,
    /// The friend in a game by link.
    Friend,
    /// Anyone, to look at the game.
    Game,
    /// Anyone, to look at the position that is shown.
    Position,
}

impl Session {
    pub fn link(&self, sharing: Sharing) -> Link {
        // The seat tells who is who, so it stays a lone person's when the board is turned round.
        let seat = self.setup.seating.alone().unwrap_or(self.seat);
        let link = Link { game: self.game().clone(), seat, names: self.names(), ..Link::default() };
        let (id, offer, series) = (self.id.clone(), self.offer, self.setup.series);
        match sharing {
            Sharing::Address => {
                Link { id, offer, series, level: self.setup.seating.duel().map(|(_, level)| level), ..link }
            }
            Sharing::Friend => Link { id, offer, series, seat: seat.opponent(), counted: true, ..link },
            Sharing::Game => Link { counted: true, ..link },
            Sharing::Position => Link { game: Game::new(*self.position()), seat, ..Link::default() },
        }
    }

    pub(super) fn open(&mut self, fragment: &str, known: &[Saved], salvage: bool) -> Done {
        let link = match Link::salvage(fragment)? {
            Some((_, Some(damage))) if !salvage => return Err(damage.into()),
            Some((link, _)) => link,
            None => return Ok(None),
        };
        let mut session = Session::of_link(&link);
        let by_link = session.setup.seating.is_by_link();
        let mut known = known.iter().filter(|_| by_link).filter_map(|saved| Session::load(saved).ok());
        if let Some((stored, kinship)) = closest(&link.game, known.clone().filter(|it| it.id == link.id)) {
            session = session.meet(stored, kinship);
        } else if let Some(previous) = known.find(|it| it.next_id() == link.id) {
            session.setup.sight = previous.setup.sight;
        }
        let is_news = by_link && session.mover() == Player::Person && session.game().conceded().is_none();
        self.replace(session);
        Ok(self.last_turn_again().filter(|_| is_news && self.pending.is_none()))
    }

    fn of_link(link: &Link) -> Session {
        let opponent = match link.level {
            Some(level) => Player::Computer(level),
            None if link.id.is_empty() => Player::Person,
            None => Player::Away,
        };
        let setup = Setup { series: link.series, ..Seating::against(link.seat, opponent).into() };
        let mut session = Session::of(link.game.clone().into(), setup);
        session.seat = link.seat;
        session.set_names(&link.names);
        if opponent == Player::Away {
            (session.id, session.offer) =
                (link.id.clone(), link.offer.filter(|_| link.game.outcome().is_none()));
        }
        session
    }

    /// What comes of a link's game and the stored one with its name.
    fn meet(mut self, mut stored: Session, kinship: Kinship) -> Session {
        // How much a player sees is their own affair, and no link carries it.
        (self.setup.sight, self.glances) = (stored.setup.sight, stored.glances);
        let notice = |key| Some(Message::new(key));
        match kinship {
            Kinship::Apart(turn) => {
                Session { notice: Some(Message::new("notice.changedLink").with("turn", turn)), ..self }
            }
            Kinship::Earlier => Session { notice: notice("notice.oldLink"), ..stored },
            // The seat is the link's, as two players may share a device. The friend's reply turns it back.
            Kinship::Same if self.setup.seating != stored.setup.seating => {
                Session { notice: notice("notice.ownLink"), key: stored.key, record: stored.record, ..self }
            }
            Kinship::Same => {
                Session { offer: if self.is_offered_draw() { self.offer } else { stored.offer }, ..stored }
            }
            Kinship::Later => {
                stored.set_names(&self.names());
                stored.record.game = self.record.game;
                Session { key: stored.key, record: stored.record, ..self }
            }
        }
    }
}

/// The stored game that a link most likely belongs to: one that it equals or lags behind, or else continues.
fn closest(game: &Game, known: impl Iterator<Item = Session>) -> Option<(Session, Kinship)> {
    let kin = known.map(|session| (game.kinship(session.game()), session));
    let (kinship, session) = kin.min_by_key(|(kinship, session)| match kinship {
        Kinship::Same => (0, 0),
        Kinship::Earlier => (1, 0),
        Kinship::Later => (2, usize::MAX - session.game().turns_played()),
        Kinship::Apart(_) => (3, 0),
    })?;
    Some((session, kinship))
}
