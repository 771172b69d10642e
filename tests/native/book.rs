//! The opening book.

use igisoro::engine::{Level, Request, best, book};
use igisoro::{Position, Rules, Side};
use std::collections::HashSet;

/// The furthest score that a page can hold, which a proved result always has.
const PROVED: i32 = 508;

#[test]
fn the_file_has_a_page_for_each_position_and_no_more() {
    let positions = book::starts(Side::South).into_iter().flat_map(book::positions).count();
    assert_eq!(include_bytes!("../../src/engine/book.bin").len(), positions * 4);
}

#[test]
fn it_covers_both_presets_each_holder_and_either_beginner_with_legal_moves() {
    for start in [Side::South, Side::North].into_iter().flat_map(book::starts) {
        let (positions, mut blank) = (book::positions(start), 0);
        for (position, _) in &positions {
            let page = book::look_up(position).unwrap_or_else(|| panic!("{position}"));
            assert!(u64::from(page.good) < 1 << position.moves().len().min(16), "{position}");
            assert!(page.depth > 0, "{position}");
            // Only a proved result is left to the search.
            assert!(page.good != 0 || page.score.abs() == PROVED, "{position}");
            blank += usize::from(page.good == 0);
        }
        assert!(blank < positions.len() / 4, "{start}: {blank} of {}", positions.len());
    }
}

#[test]
fn strong_levels_use_it_and_vary_while_a_fixed_depth_and_other_rules_do_not() {
    let think = |position: &Position, request| best(position, &request, &|| 0.0).unwrap();
    let level = |seed| Request { level: Level::new(7), seed, ..Request::default() };
    let mut lines = HashSet::new();
    for seed in 0..20 {
        let mut position = Position::start([Rules::IGISORO, Rules::KUBUGUZA][seed as usize % 2], Side::South);
        for _ in 0..book::TURNS {
            let verdict = think(&position, level(seed));
            assert_eq!(verdict.nodes, 0);
            position = verdict.after;
        }
        assert!(book::look_up(&position).is_none());
        lines.insert(position);
    }
    assert!(lines.len() > 2);
    let start = |rules: &str| Position::start(rules.parse().unwrap(), Side::South);
    assert!(think(&start("igisoro"), Request { depth: Some(2), ..level(0) }).nodes > 0);
    assert!(think(&start("igisoro,reverse=off"), level(0)).nodes > 0);
}
