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
    pub fn is_spent(&self, nodes: u64) -> bool {
        let elapsed = (self.elapsed)();
        nodes >= self.nodes || elapsed >= self.time || (nodes >= self.level.0 && elapsed >= self.level.1)
    }

    /// For work that does not owe a level its nodes.
    pub fn is_late(&self) -> bool {
        (self.elapsed)() >= if self.level.1 > 0.0 { self.time.min(self.level.1) } else { self.time }
    }

    /// Roughly how many nodes it allows.
    pub fn expected(&self) -> u64 {
        let within = |millis: f64| (millis * NODES_A_MILLISECOND) as u64;
        self.nodes.min(within(self.time)).min(self.level.0.max(within(self.level.1)))
    }

    /// This share of each limit, counted from the same moment.
    pub fn share(&self, share: f64) -> Self {
        let part = |nodes: u64| (nodes as f64 * share) as u64;
        let (nodes, level) = (part(self.nodes), (part(self.level.0), self.level.1 * share));
        Budget { elapsed: self.elapsed, nodes, time: self.time * share, level }
    }
}
