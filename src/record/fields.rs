//! Keys and values as in a link, `rules=kubuguza&moves=d2.e3`, read as they come out of a messaging app.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

/// Their values are the players' own text, in which any character may be meant.
const FREE_TEXT: [&str; 2] = ["south", "north"];
/// What the sentence around a link leaves at its end.
const TRAILING: &str = ".,;:!?)]}>\"'”’»…*_~`\u{200b}\u{200e}\u{200f}\u{2060}";
const MOST_ENCODINGS: u8 = 3;
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn read(text: &str) -> Fields {
        let mut fields = Fields::default();
        fields.add(text.trim_start_matches('#'), MOST_ENCODINGS);
        fields
    }

    fn add(&mut self, text: &str, encodings: u8) {
        for pair in text.split('&') {
            // A query may have been added after the fragment, and an ampersand escaped for HTML.
            let pair = pair.split(['?', '#']).next().unwrap_or("").trim_start_matches("amp;");
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let key = key.trim().to_ascii_lowercase();
            if FREE_TEXT.contains(&key.as_str()) {
                self.0.push((key, decoded(value)));
            } else if encodings > 0 && pair.contains(['%', '+']) {
                self.add(&decoded(pair), encodings - 1);
            } else {
                let value = value.trim_end_matches(|it: char| it.is_whitespace() || TRAILING.contains(it));
                self.0.push((key, value.trim_start().to_owned()));
            }
        }
    }

    /// An empty value counts as absent, and of a repeated key the last counts.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|(it, _)| it == key).map(|(_, value)| value.as_str()).filter(|it| !it.is_empty())
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn number(&self, key: &str) -> Option<usize> {
        self.get(key)?.parse().ok()
    }

    /// Leaves out an empty value.
    pub fn put(&mut self, key: &str, value: &str) {
        if !value.is_empty() {
            self.0.push((key.to_owned(), value.to_owned()));
        }
    }

    /// Those whose keys begin with the prefix, without it.
    pub fn under(&self, prefix: &str) -> Fields {
        Fields(
            self.0
                .iter()
                .filter_map(|(key, value)| Some((key.strip_prefix(prefix)?.to_owned(), value.clone())))
                .collect(),
        )
    }

    pub fn put_under(&mut self, prefix: &str, others: Fields) {
        others.0.iter().for_each(|(key, value)| self.put(&[prefix, key].concat(), value));
    }

    /// Leaves out zero, which is also how a flag is off.
    pub fn put_number(&mut self, key: &str, number: usize) {
        if number > 0 {
            self.put(key, &number.to_string());
        }
    }
}

/// As browsers read a query: `+` is a space, and a broken escape stays as it is, for the value's reader to name.
fn decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (key, value)) in self.0.iter().enumerate() {
            write!(f, "{}{key}={}", if index > 0 { "&" } else { "" }, utf8_percent_encode(value, ENCODED))?;
        }
        Ok(())
    }
}
