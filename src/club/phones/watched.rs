//! One table's live match as the organiser sees it, and the result that both phones have put their keys to.

use super::LiveTable;
use crate::club::change::Change;
use crate::club::round::Table;
use crate::club::score::{Points, Score};
use crate::live::{Incoming, Live};
use crate::record::Reason;
use crate::rules::{BySide, Outcome, Side};

/// The wins of South and North, after so many games.
#[derive(Clone, Copy)]
struct Tally {
    wins: BySide<u16>,
    games: usize,
}

impl Tally {
    fn points(self) -> [Points; 2] {
        let wins = Side::BOTH.map(|side| u32::from(self.wins[side]));
        let draws = (self.games as u32).saturating_sub(wins.iter().sum());
        wins.map(|wins| Points { halves: 2 * wins + draws })
    }
}

#[derive(Clone, Debug)]
pub struct Watched {
    table: LiveTable,
    live: Live,
    /// Each player's latest. One that makes no sense yet may do so in the next game.
    events: Vec<Incoming>,
}

impl Watched {
    pub fn new(table: LiveTable, live: Live) -> Watched {
        Watched { table, live, events: Vec::new() }
    }

    pub fn table(&self) -> &LiveTable {
        &self.table
    }

    pub fn live(&self) -> &Live {
        &self.live
    }

    pub fn name(&self) -> String {
        self.live.invitation().channel.name()
    }

    pub fn has_begun(&self) -> bool {
        !self.events.is_empty()
    }

    /// `now` is in milliseconds.
    pub fn hear(&mut self, event: Incoming, now: i64) {
        let is_outdated =
            self.events.iter().any(|known| known.author == event.author && known.stamp > event.stamp);
        if is_outdated || !self.table.keys.contains(&event.author) {
            return;
        }
        self.events.retain(|known| known.author != event.author);
        self.events.push(event);

        self.live.receive(&self.events, now);
        while let Some(next) = self.live.next_round(now) {
            self.live = next;
            self.live.receive(&self.events, now);
        }
    }

    /// The change that enters the result, once there is one.
    pub fn result(&self, table: &Table) -> Option<Change> {
        let tallies = self.tallies();
        if self.table.is_decider {
            let Tally { wins, .. } = tallies.iter().find(|it| it.wins.south + it.wins.north == 1)?;
            let seat = if wins.south == 1 { table.lot } else { 1 - table.lot };
            return Some(Change::Decide(self.table.id, table.players[seat]));
        }

        let tally = tallies.iter().find(|it| it.games == 2)?;
        let score = Score::of_points(tally.points())?;
        Some(Change::Score(self.table.id, Some(score)))
    }

    /// South's points and North's, once the first of the two games is over.
    pub fn points_so_far(&self) -> Option<[Points; 2]> {
        self.tallies().into_iter().find(|it| it.games == 1 && !self.table.is_decider).map(Tally::points)
    }

    /// Before this game and, if it is over, after it. A statement is taken only with the terms that the other has too.
    fn tallies(&self) -> Vec<Tally> {
        let has_heard_both = Side::BOTH.into_iter().all(|side| self.live.statement(side).stamp > 0);
        let Some(series) = self.live.terms().series.filter(|_| has_heard_both) else { return Vec::new() };

        let mut tallies = vec![Tally { wins: series.points, games: self.live.round() }];
        if let Some(outcome) = self.agreed_outcome() {
            tallies.push(Tally { wins: series.after(Some(outcome)).points, games: self.live.round() + 1 });
        }
        tallies
    }

    fn agreed_outcome(&self) -> Option<Outcome> {
        let game = self.live.game();
        let ending = game.ending().filter(|ending| ending.reason != Reason::Disputed)?;
        let agrees = |side: Side| {
            let own = self.live.statement(side);
            // A page sends nothing on hearing the last move. It is enough that it signed the position before.
            let lacks_only_last_move = game.declared().is_none()
                && own.game.progress() + 1 == game.progress()
                && own.game.position().mover() == side.opponent();
            own.is_final() || lacks_only_last_move
        };
        (self.live.do_statements_fit() && Side::BOTH.into_iter().all(agrees)).then_some(ending.outcome)
    }
}
