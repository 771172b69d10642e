//! A record as text.

use super::annotated::{KNOWN_TAGS, Record};
use super::ending::{AGREEMENT, RESIGNATION};
use super::line::Line;
use crate::rules::{Position, Side};
use std::fmt::{self, Write};

const LINE_LENGTH: usize = 79;

/// Where the game itself has the answer, as for `Result`, that is written instead of the tag.
fn known_tag(record: &Record, name: &str) -> Option<String> {
    let (game, start, given) = (record.game(), record.game().start(), record.tag(name));
    let is_ours =
        |word: &&str| [RESIGNATION, AGREEMENT].iter().any(|ours| word.trim().eq_ignore_ascii_case(ours));
    match name {
        "Rules" => Some(start.rules().to_string()),
        "Position" => (*start != Position::start(start.rules(), Side::South)).then(|| start.to_string()),
        "Result" => Some(game.result().to_owned()),
        "Termination" => given
            .filter(|word| !is_ours(word))
            .or(game.declared().map(|it| it.termination()))
            .map(str::to_owned),
        _ => given.map(str::to_owned),
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut tag = |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", escaped(value, '"'));
        for name in KNOWN_TAGS {
            known_tag(self, name).map_or(Ok(()), |value| tag(name, &value))?;
        }
        for (name, value) in self.tags.iter().filter(|(name, _)| !KNOWN_TAGS.contains(&name.as_str())) {
            tag(name, value)?;
        }

        let mut words = Vec::new();
        spell(&self.line, 0, &mut words);
        words.push(self.game().result().to_owned());
        let mut column = LINE_LENGTH;
        for word in words {
            let fits = column + 1 + word.len() <= LINE_LENGTH;
            column = word.len() + if fits { column + 1 } else { 0 };
            f.write_char(if fits { ' ' } else { '\n' })?;
            f.write_str(&word)?;
        }
        f.write_char('\n')
    }
}

/// Adds the words of a line that begins after `earlier` turns. The text may wrap between any two.
fn spell(line: &Line, earlier: usize, words: &mut Vec<String>) {
    let (mut comments, mut variations) = (line.comments.iter().peekable(), line.variations.iter().peekable());
    for turns in 0..=line.game.turns_played() {
        while let Some((_, comment)) = comments.next_if(|(after, _)| *after <= turns) {
            words.push(format!("{{{}}}", escaped(comment, '}')));
        }
        let mut resumes = turns == 0;
        while let Some(variation) = variations.next_if(|it| it.after < turns) {
            let first = words.len();
            spell(&variation.line, earlier + variation.after, words);
            words[first].insert(0, '(');
            words.last_mut().into_iter().for_each(|it| it.push(')'));
            resumes = true;
        }
        let (is_first_of_pair, number) = ((earlier + turns).is_multiple_of(2), (earlier + turns) / 2 + 1);
        match line.game.next_move(turns) {
            Some(played) if is_first_of_pair => words.push(format!("{number}. {played}")),
            Some(played) if resumes => words.push(format!("{number}... {played}")),
            Some(played) => words.push(played.to_string()),
            None => {}
        }
    }
}

fn escaped(text: &str, end: char) -> String {
    // Otherwise a comment that quotes a record would seem to be unclosed, and to have run into the next game.
    let hides_tags = text.contains('{');
    let mut escaped = String::new();
    for letter in text.chars() {
        if letter == end || letter == '\\' || (letter == '[' && hides_tags && escaped.ends_with('\n')) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}
