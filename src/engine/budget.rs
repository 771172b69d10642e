//! How much work and time a move may take.

/// A rough speed, by which the table is sized for a time limit.
const NODES_A_MILLISECOND: f64 = 8_000.0;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// Milliseconds since the move was asked for.
    pub elapsed: &'a dyn Fn() -> f64,
    /// Either of these two ends it.
    pub nodes: u64,
    pub time: f64,
    /// A level's nodes, and how long it may go on after them.
    pub level: (u64, f64),
}

impl Budget<'_> {
    /// Whether `share` of the time is gone after this many nodes. The nodes themselves are never shared out.
    pub fn is_spent(&self, nodes: u64, share: f64) -> bool {
        let elapsed = (self.elapsed)() / share;
        nodes >= self.nodes || elapsed >= self.time || (nodes >= self.level.0 && elapsed >= self.level.1)
    }

    /// Roughly how many nodes it allows.
    pub fn expected(&self) -> u64 {
        let within = |millis: f64| (millis * NODES_A_MILLISECOND) as u64;
        self.nodes.min(within(self.time)).min(self.level.0.max(within(self.level.1)))
    }

    /// For a lesser search, within the same time.
    pub fn part(&self, nodes: u64) -> Self {
        let time = if self.level.1 > 0.0 { self.time.min(self.level.1) } else { self.time };
        Budget { elapsed: self.elapsed, nodes, time, level: (u64::MAX, 0.0) }
    }
}
