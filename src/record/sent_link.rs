//! The link to open from a message, or from a whole chat.

use super::game::Kinship;
use super::link::Link;
use super::reader::{LARGEST_FILE, holds};
use super::text::normalised;

/// The fragment, without its `#`, if `text` has links to games and no record. It is the last link, or one of the same
/// game that goes further. A damaged one is given too, so that its fault is reported.
pub fn link_in(text: &str) -> Option<String> {
    choose(text).map(|(fragment, _)| fragment.to_owned())
}

/// How many links [`link_in`] leaves that are not of the game that it gives.
pub fn other_links_in(text: &str) -> usize {
    choose(text).map_or(0, |(_, others)| others)
}

fn choose(text: &str) -> Option<(&str, usize)> {
    if text.len() > LARGEST_FILE || !text.contains('#') || holds(&normalised(text), |it| it.is_record()) {
        return None;
    }
    let words = text.rsplit(|it: char| it.is_whitespace() || matches!(it, '<' | '>' | '"' | ']'));
    let mut links = words.filter_map(|word| {
        let fragment = word.split_once('#')?.1;
        Some((fragment, Link::read(fragment).transpose()?.ok()))
    });
    let (mut best, mut others) = (links.next()?, 0);
    for (fragment, link) in links {
        let pair = link.as_ref().zip(best.1.as_ref()).filter(|(link, best)| link.id == best.id);
        match pair.map(|(link, best)| link.game.kinship(&best.game)) {
            Some(Kinship::Later) => best = (fragment, link),
            Some(Kinship::Same | Kinship::Earlier) => {}
            _ => others += usize::from(fragment != best.0),
        }
    }
    Some((best.0, others))
}
