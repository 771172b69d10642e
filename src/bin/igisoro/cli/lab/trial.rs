//! Plays the model pupil against the levels, with and without each idea of the course.

use super::pupil::{Idea, Pupil};
use crate::cli::limits::think;
use crate::cli::{Result, parallel};
use fastrand::Rng;
use igisoro::engine::{Level, Request};
use igisoro::{Outcome, Pit, Position, Rules, Side};
use std::io::Write;

const LEVELS: [u8; 2] = [3, 4];
/// South's first two pits, as the course teaches them under these rules.
fn openings(rules: Rules) -> &'static [[&'static str; 2]] {
    match rules {
        Rules::IGISORO => &[["g2", "f2"], ["f2", "c2"]],
        Rules::FORCED_FROM_LAP => &[["g2", "f2"]],
        _ => &[],
    }
}

/// Whether the idea has a meaning under these rules.
fn applies(idea: Idea, rules: Rules) -> bool {
    match idea {
        Idea::Passing => !rules.forces_capture(),
        Idea::Openings => !openings(rules).is_empty(),
        _ => true,
    }
}

/// Whether the course has a lesson on it under these rules, as `www/data/lessons.txt` says.
fn is_taught(idea: Idea, rules: Rules) -> bool {
    match idea {
        Idea::InnerRow => !rules.forces_capture(),
        Idea::Attack => !rules.forces_capture() || rules.ends_win(),
        Idea::Starving => !rules.forces_capture() && !rules.ends_win(),
        Idea::Pits => !rules.ends_win(),
        _ => true,
    }
}

pub fn run(rules: Rules, games: usize, seed: u64, out: &mut impl Write) -> Result<()> {
    let mut row = |name: &str, ideas: &[Idea]| {
        write!(out, "{name}:")?;
        for level in LEVELS {
            let first_seed = seed.wrapping_mul(1 << 32);
            let game = |number| play(rules, &Pupil { ideas }, Level::new(level), number, first_seed);
            let points: f32 = parallel::map(games, game).into_iter().sum();
            write!(out, " {:.1}% against level {level},", 100.0 * points / games as f32)?;
        }
        writeln!(out, " {games} games each")?;
        out.flush()
    };

    let possible = Idea::ALL.into_iter().filter(|&idea| applies(idea, rules));
    let (taught, untaught): (Vec<Idea>, Vec<Idea>) = possible.partition(|&idea| is_taught(idea, rules));
    row("the course", &taught)?;
    for &idea in &taught {
        let others: Vec<Idea> = taught.iter().copied().filter(|&other| other != idea).collect();
        row(&format!("without {idea:?}"), &others)?;
    }
    for idea in untaught {
        row(&format!("with {idea:?} too"), &[&taught[..], &[idea]].concat())?;
    }
    row("Counting alone", &[Idea::Counting])?;
    row("no idea", &[])?;
    Ok(())
}

/// The pupil's points. It is South, and begins every other game.
fn play(rules: Rules, pupil: &Pupil, level: Option<Level>, number: usize, first_seed: u64) -> f32 {
    let mut random = Rng::with_seed(first_seed.wrapping_add(number as u64));
    let mut position =
        Position::start(rules, if number.is_multiple_of(2) { Side::South } else { Side::North });
    let known = if pupil.ideas.contains(&Idea::Openings) { openings(rules) } else { &[] };
    let opening = known.iter().cycle().nth(number / 2);
    let mut opening = opening.into_iter().flatten().filter_map(|name| Pit::from_name(name));

    loop {
        let after = if position.mover() == Side::South {
            pupil.play(&position, opening.next(), &mut random).map(|(_, after)| after)
        } else {
            think(&position, &Request { level, seed: random.u64(..), ..Request::default() })
                .map(|it| it.after)
        };
        let Some(after) = after else { break };
        position = after;
    }
    match position.outcome() {
        Some(Outcome::Win(Side::South)) => 1.0,
        Some(Outcome::Win(Side::North)) => 0.0,
        _ => 0.5,
    }
}
