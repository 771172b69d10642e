//! Reads the games of a text one by one. A bad game is reported, and the next is still read.

use super::annotated::Record;
use super::draft::Draft;
use super::error::{Fault, RecordError};
use super::passed_over::PassedOver;
use super::text::{before, normalised};
use super::tokens::{Place, Tokens};
use crate::rules::Rules;

/// In bytes. A text may have as many characters, since decoding can make it longer than its file.
pub const LARGEST_FILE: usize = 16 << 20;
/// With more of them before it, something like a move is only chance.
const MOST_CONTROLS: usize = 4;

pub struct Reader {
    text: String,
    /// How far it has been read.
    at: usize,
    place: Place,
    /// For a game with no `Rules` tag.
    rules: Rules,
    passed_over: PassedOver,
    /// The one answer for a text with no game.
    refusal: Option<Fault>,
    after_refusal: bool,
}

impl Reader {
    pub fn new(text: &str, rules: Rules) -> Result<Reader, RecordError> {
        if text.len() > LARGEST_FILE && text.chars().count() > LARGEST_FILE {
            return Err(RecordError { line: 0, fault: Fault::TooLarge });
        }
        // Some programs pad a file with nulls.
        let text = normalised(text.trim_end_matches('\0'));
        let refusal = match text.contains('\0') {
            true => Some(Fault::NotText),
            false => (!holds(&text, |it| it.is_sure())).then_some(Fault::NoGame),
        };
        let (at, place) = (if refusal.is_some() { text.len() } else { 0 }, Place::default());
        Ok(Reader {
            text,
            at,
            place,
            rules,
            passed_over: PassedOver::default(),
            refusal,
            after_refusal: false,
        })
    }

    /// The line on which the last game ended.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// All of it once the last game has been asked for, and `None` has come.
    pub fn passed_over(&self) -> &PassedOver {
        &self.passed_over
    }
}

impl Iterator for Reader {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(fault) = self.refusal.take() {
            return Some(Err(RecordError { line: 0, fault }));
        }
        let mut tokens = Tokens { rest: &self.text[self.at..], place: self.place };
        let draft = Draft::find(&mut tokens, &mut self.passed_over, self.after_refusal);
        (self.at, self.place) = (self.text.len() - tokens.rest.len(), tokens.place);
        let answer = draft?.play(self.rules);
        self.after_refusal = answer.is_err();
        Some(answer)
    }
}

/// Whether a normalised text has such a game, and is not binary up to there.
pub(super) fn holds(text: &str, is_game: fn(&Draft) -> bool) -> bool {
    let (mut tokens, mut passed) = (Tokens { rest: text, place: Place::default() }, PassedOver::default());
    while let Some(draft) = Draft::find(&mut tokens, &mut passed, false) {
        if is_game(&draft) {
            let controls = before(text, tokens.rest).bytes().filter(|it| matches!(it, 0..=8 | 14..=31));
            return draft.has_sure_tag() || controls.count() <= MOST_CONTROLS;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{link_in, text::WORK};

    fn work(text: &str) -> usize {
        WORK.set(0);
        Reader::new(text, Rules::IGISORO).unwrap().for_each(drop);
        link_in(text);
        WORK.get()
    }

    #[test]
    fn work_is_in_proportion_to_the_text() {
        let pieces = [
            "(",
            ")",
            "{",
            "}",
            "[",
            "]",
            ">",
            ";",
            "*",
            "\"",
            " ",
            "\n",
            "\\",
            "1",
            "1.",
            "x",
            "ab",
            "d2",
            "1-0",
            "{a}",
            "[a b]",
            "[A \"b\"]",
            "\n[A \"",
            "14:03",
            "#moves=",
            "d2 *",
            "Ana:",
            "see a2\n",
        ];
        let mut random = fastrand::Rng::with_seed(5);
        let pairs = pieces.iter().flat_map(|one| pieces.map(|other| format!("{one}{other}")));
        let longer: Vec<String> =
            (0..500).map(|_| (0..4).map(|_| random.choice(pieces).unwrap()).collect()).collect();
        for unit in pairs.chain(longer) {
            for head in ["", "d2 e3 ", "d2 * "] {
                let [short, long] = [100, 400].map(|count| work(&format!("{head}{}", unit.repeat(count))));
                assert!(long <= 5 * short, "{head:?} then {unit:?}: {short}, {long}");
            }
        }
    }
}
