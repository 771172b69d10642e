//! Scores are from the mover's side. An estimate is 64 times the log-odds of winning.

/// A win in `n` turns, counting both players', scores `WIN - n`.
pub const WIN: i32 = 10_000;
/// Scores beyond this either way are proved results, not estimates.
pub const FORCED: i32 = 9_000;

pub const fn is_forced(score: i32) -> bool {
    score.abs() > FORCED
}
