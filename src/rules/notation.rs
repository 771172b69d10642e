//! Positions as text.

use super::error::{PositionError, excerpt};
use super::half::Half;
use super::options::Rules;
use super::pit::{Pit, Side};
use super::position::{DRAW_AFTER, MOST_SEEDS, Phase, Position};
use std::fmt;

impl Position {
    /// Reads a position's four fields: rows, mover, opening, and turns since the last capture.
    ///
    /// Letter case and spare spaces do not matter. Any position within the bounds is valid, reachable or not.
    pub fn parse(text: &str, rules: Rules) -> Result<Position, PositionError> {
        let fields = fields(text);
        let [board, mover, opening, idle] = &fields[..] else {
            return Err(PositionError::Fields(fields.len()));
        };
        let halves = read_board(board)?;
        let mover = Side::from_letter(mover).ok_or_else(|| PositionError::Mover(excerpt(mover)))?;
        let phase = read_phase(opening, rules).ok_or_else(|| {
            let found = excerpt(opening);
            match (rules.has_initiative(), rules.has_opening()) {
                (true, _) => PositionError::Opening(found),
                (_, true) => PositionError::ShortOpening(found),
                _ => PositionError::NoOpening(found),
            }
        })?;
        let idle = number(idle, DRAW_AFTER).ok_or_else(|| PositionError::Counter(excerpt(idle)))?;
        Ok(Position {
            own: halves[mover as usize],
            foe: halves[mover.opponent() as usize],
            mover,
            phase,
            idle,
            rules,
        })
    }
}

/// Splits at spaces, except those beside a comma or a slash.
fn fields(text: &str) -> Vec<String> {
    let mut fields: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match fields.last_mut() {
            Some(last) if last.ends_with([',', '/']) || word.starts_with([',', '/']) => last.push_str(word),
            _ => fields.push(word.to_owned()),
        }
    }
    fields
}

/// South's half and North's.
fn read_board(text: &str) -> Result<[Half; 2], PositionError> {
    let rows = text.split('/').count();
    if rows != 4 {
        return Err(PositionError::Rows(rows));
    }
    let (mut halves, mut total) = ([Half::default(); 2], 0);
    for (row, counts) in (0..4).rev().zip(text.split('/')) {
        let pits = counts.split(',').count();
        if pits != 8 {
            return Err(PositionError::Pits { row: row + 1, found: pits });
        }
        for (column, count) in (0..8).zip(counts.split(',')) {
            let pit = Pit::at(column, row);
            let seeds = number(count, MOST_SEEDS)
                .ok_or_else(|| PositionError::Seeds { pit, found: excerpt(count) })?;
            let half = &mut halves[pit.side() as usize];
            *half = half.with_more(pit.place(), seeds.into());
            total += usize::from(seeds);
        }
    }
    if total > MOST_SEEDS.into() { Err(PositionError::Total(total)) } else { Ok(halves) }
}

fn read_phase(text: &str, rules: Rules) -> Option<Phase> {
    if text == "-" {
        return Some(Phase::Main);
    } else if text.eq_ignore_ascii_case("x") {
        return rules.ends_win().then_some(Phase::EndsTaken);
    }
    let (digits, letter) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let initiative = match letter {
        "" => None,
        _ => Some(Side::from_letter(letter).filter(|_| rules.has_initiative())?),
    };
    Some(Phase::Opening { played: number(digits, rules.opening_turns().checked_sub(1)?)?, initiative })
}

/// Digits alone: `str::parse` would also take a sign.
fn number(text: &str, most: u8) -> Option<u8> {
    text.parse().ok().filter(|&number| number <= most && !text.starts_with('+'))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in (0..4).rev() {
            for column in 0..8 {
                let after = match (column, row) {
                    (7, 0) => ' ',
                    (7, _) => '/',
                    _ => ',',
                };
                write!(f, "{}{after}", self.seeds(Pit::at(column, row)))?;
            }
        }
        write!(f, "{} ", self.mover.letter())?;
        match self.phase {
            Phase::Opening { played, initiative } => {
                write!(f, "{played}{}", initiative.map_or("", Side::letter))?
            }
            Phase::Main => f.write_str("-")?,
            Phase::EndsTaken => f.write_str("x")?,
        }
        write!(f, " {}", self.idle)
    }
}
