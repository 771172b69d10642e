//! The opening book: the good moves for the first four turns, under both presets and each holder of the initiative.
//!
//! The file holds one [`Page`] for each of [`positions`], for each of [`starts`] in turn, so it needs no keys.

use super::request::Verdict;
use crate::rules::{Phase, Position, Rules, Side};
use fastrand::Rng;
use std::sync::OnceLock;

/// The turns that the book covers.
pub const TURNS: u8 = 4;

/// Written by `igisoro book`.
static BOOK: &[u8] = include_bytes!("book.bin");

/// What the book knows about one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// Bit `i` is set if move `i` of [`Position::moves`] is as good as any.
    pub good: u16,
    pub score: i32,
    pub depth: u8,
}

impl Page {
    const SIZE: usize = 4;
    /// Scores are kept in steps of this, and no further out than a byte reaches.
    const STEP: i32 = 4;

    pub fn to_bytes(self) -> [u8; Page::SIZE] {
        let [low, high] = self.good.to_le_bytes();
        [low, high, (self.score / Page::STEP).clamp(-127, 127) as u8, self.depth]
    }

    fn from_bytes([low, high, score, depth]: [u8; Page::SIZE]) -> Page {
        Page { good: u16::from_le_bytes([low, high]), score: i32::from(score as i8) * Page::STEP, depth }
    }
}

/// The set-ups that the book covers when `first` begins.
pub fn starts(first: Side) -> [Position; 4] {
    let igisoro = |holder| Position::start(Rules::IGISORO, first).with_initiative(holder);
    [
        igisoro(None),
        igisoro(Some(first)),
        igisoro(Some(first.opponent())),
        Position::start(Rules::KUBUGUZA, first),
    ]
}

/// Every position before one of the book's turns, with how many of them are left. One that is reached in two ways
/// comes twice.
pub fn positions(start: Position) -> Vec<(Position, u8)> {
    let (mut positions, mut next) = (vec![(start, TURNS)], 0);
    while let Some(&(position, left @ 2..)) = positions.get(next) {
        positions.extend(position.moves().iter().map(|(_, after)| (*after, left - 1)));
        next += 1;
    }
    positions
}

pub fn look_up(position: &Position) -> Option<Page> {
    // Listing the book takes a moment, which later positions can nearly always be spared.
    let late = match position.phase() {
        Phase::Opening { played, .. } => played >= TURNS,
        Phase::Main => position.rules() != Rules::KUBUGUZA,
    };
    if late || position.turns_since_capture() >= TURNS {
        return None;
    }
    static LISTED: OnceLock<[Vec<Position>; 2]> = OnceLock::new();
    let list = |first| starts(first).into_iter().flat_map(positions).map(|(it, _)| it).collect();
    let lists = LISTED.get_or_init(|| Side::BOTH.map(list));
    let index = lists.iter().find_map(|list| list.iter().position(|it| it == position))?;
    BOOK.get(index * Page::SIZE..)?.first_chunk().copied().map(Page::from_bytes)
}

pub(super) fn choose(position: &Position, random: &mut Rng) -> Option<Verdict> {
    let Page { good, score, depth } = look_up(position).filter(|page| page.good != 0)?;
    let index =
        (0..16).filter(|index| good >> index & 1 != 0).nth(random.u32(..good.count_ones()) as usize)?;
    let (choice, after) = position.moves().into_iter().nth(index)?;
    Some(Verdict { choice, after, score, depth, nodes: 0 })
}
