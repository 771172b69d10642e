//! One game's text, sorted out but not yet played: where it begins and ends, and what belongs to it.

use super::annotated::{KNOWN_TAGS, known_tag};
use super::error::{Fault, RecordError};
use super::game::MOST_TURNS;
use super::line::DEEPEST_VARIATION;
use super::passed_over::PassedOver;
use super::prose::{begins_like_move, is_move};
use super::text::before;
use super::tokens::{Piece, Stage, Token, Tokens};
use crate::rules::Outcome;

/// A line of play as it is written. Each move comes with its line in the text.
#[derive(Default)]
pub struct Sketch<'a> {
    pub moves: Vec<(usize, &'a str)>,
    pub comments: Vec<(usize, String)>,
    pub variations: Vec<(usize, Sketch<'a>)>,
}

#[derive(Default)]
pub struct Draft<'a> {
    pub tags: Vec<(String, String)>,
    /// For each of [`KNOWN_TAGS`], its line and its place among the tags.
    pub known: [Option<(usize, usize)>; KNOWN_TAGS.len()],
    /// The main line, or the variation that is open.
    pub sketch: Sketch<'a>,
    /// The lines around that variation, each with the line in the text at which it was left.
    outer: Vec<(usize, Sketch<'a>)>,
    pub result: Option<(usize, Option<Outcome>)>,
    pub error: Option<RecordError>,
    tally: Tally,
    /// Where its last token ended, and whether prose has come since.
    last_line: usize,
    after_prose: bool,
}

/// What shows whether there is a game here.
#[derive(Default)]
struct Tally {
    /// What stands in the place of a move, how many of those look like one, and how many are in variations.
    words: usize,
    moves: usize,
    in_variations: usize,
    /// Any tag, even a broken one; one with quotes; one that only a record would have.
    has_tag: bool,
    has_quoted_tag: bool,
    has_own_tag: bool,
    /// Two moves in a row, or a numbered one.
    has_run: bool,
    after_move: bool,
    after_number: bool,
    /// A move has the number 1, and a later one has a higher number.
    has_one: bool,
    counts_up: bool,
    /// The first move has a number above 1.
    begins_late: bool,
}

impl<'a> Draft<'a> {
    /// The next game, passing over whatever is none. After a refusal, so are moves that only go on with that game.
    pub fn find(tokens: &mut Tokens<'a>, passed: &mut PassedOver, after_refusal: bool) -> Option<Draft<'a>> {
        while !tokens.rest.is_empty() {
            let (text, mut again, count) = (tokens.rest, *tokens, passed.count);
            let draft = Draft::gather(tokens, passed);
            let is_remains = after_refusal && draft.tally.begins_late && !draft.tally.has_tag;
            if !is_remains && (draft.tally.words > 0 || draft.error.is_some() || draft.is_sure()) {
                return Some(draft);
            }
            passed.truncate(count);
            let mut last = 0;
            while again.rest.len() > tokens.rest.len()
                && let Some(piece) = again.next(Stage::Between)
            {
                if std::mem::replace(&mut last, piece.line) < piece.line {
                    passed.add(piece.line, &text[before(text, again.rest).len() - piece.text.len()..]);
                }
            }
        }
        None
    }

    /// Whether it was meant as a game, and is not just prose that names a pit.
    pub fn is_sure(&self) -> bool {
        let Tally { words, moves, has_run, .. } = self.tally;
        self.has_sure_tag() || has_run || (moves > 0 && 2 * moves >= words)
    }

    /// Whether it is more than a lone move, such as might come with a link.
    pub fn is_record(&self) -> bool {
        let has_more = self.tally.moves > 1 || self.result.is_some() || !self.sketch.comments.is_empty();
        self.has_sure_tag() || (self.is_sure() && has_more)
    }

    pub fn has_sure_tag(&self) -> bool {
        self.tally.has_own_tag || (self.tally.has_quoted_tag && self.result.is_some())
    }

    fn gather(tokens: &mut Tokens<'a>, passed: &mut PassedOver) -> Draft<'a> {
        let mut draft = Draft::default();
        while draft.result.is_none() {
            let mut ahead = *tokens;
            match ahead.next(draft.stage()) {
                Some(piece) if draft.ends_before(&piece, ahead) => break,
                Some(piece) => draft.take(piece, ahead, passed),
                None => {
                    *tokens = ahead;
                    break;
                }
            }
            *tokens = ahead;
        }
        if let Some(&(line, _)) = draft.outer.last() {
            draft.fail(line, Fault::OpenVariation);
        }
        let end = if draft.result.is_some() { end_of_last_comments(*tokens) } else { usize::MAX };
        while tokens.rest.len() > end
            && let Some(piece) = tokens.next(Stage::Between)
        {
            draft.take(piece, *tokens, passed);
        }
        draft
    }

    fn stage(&self) -> Stage {
        match self.tally {
            Tally { words: 1.., .. } => Stage::Moves(self.last_line),
            Tally { has_tag: true, .. } => Stage::Tags,
            _ => Stage::Between,
        }
    }

    /// Whether this begins the next game.
    fn ends_before(&self, piece: &Piece, mut ahead: Tokens) -> bool {
        let (tally, leads_line) = (&self.tally, piece.line > self.last_line);
        let after_gap = piece.line > self.last_line + 1 || self.after_prose;
        // A stray word among the tags must not part them from their moves.
        let has_moves = tally.moves > 0 || (tally.words > 0 && !tally.has_tag);
        match &piece.token {
            token if token.is_doubtful_tag() => {
                let heads_game =
                    |it: Piece| matches!(it.token, Token::Tag { .. } | Token::Number { opens: true, .. });
                has_moves && leads_line && ahead.next(Stage::Tags).is_none_or(heads_game)
            }
            Token::Tag { name, .. } => {
                has_moves
                    || (after_gap && self.tags.first().is_some_and(|it| it.0.eq_ignore_ascii_case(name)))
            }
            Token::Broken(Fault::OpenTag(_) | Fault::StrayTag(_)) => has_moves && leads_line,
            Token::Title(_) => has_moves,
            Token::Number { opens: true, .. } => {
                tally.moves > 0
                    && leads_line
                    && (after_gap || tally.counts_up || ahead.place.is_stamped)
                    && self.outer.is_empty()
            }
            _ => false,
        }
    }

    /// `ahead` is just past the piece.
    fn take(&mut self, Piece { token, line, text }: Piece<'a>, mut ahead: Tokens, passed: &mut PassedOver) {
        let (turns, end) = (self.sketch.moves.len(), ahead.place.line);
        let after_number = std::mem::take(&mut self.tally.after_number);
        match token {
            Token::Prose => {
                self.after_prose = true;
                return passed.add(line, text);
            }
            _ if token.is_doubtful_tag() && self.tally.moves > 0 => self.take_word(line, text),
            Token::Tag { name, value, is_quoted } => self.take_tag(line, name, value, is_quoted, passed),
            Token::Comment(text) => self.sketch.comments.push((turns, text)),
            Token::Title(text) => self.sketch.comments.push((turns, text.trim().to_owned())),
            Token::Word(word) => {
                self.tally.has_run |= after_number && begins_like_move(word);
                self.take_word(line, word);
            }
            Token::Number { is_one, .. } => {
                self.tally.after_number = true;
                self.tally.has_one |= is_one;
                self.tally.counts_up |= !is_one && self.tally.has_one && self.outer.is_empty();
                self.tally.begins_late |= !is_one && self.tally.words == 0;
            }
            Token::Open if turns == 0 => self.fail(line, Fault::EarlyVariation),
            Token::Open if self.outer.len() == DEEPEST_VARIATION => self.fail(line, Fault::DeepVariation),
            Token::Open => self.outer.push((line, std::mem::take(&mut self.sketch))),
            // A bracket may follow a number, as in `1) d2`.
            Token::Close if self.outer.is_empty() && !after_number => passed.add(line, text),
            Token::Close => self.close(),
            Token::Result(_) if self.stage() == Stage::Between => passed.add(line, text),
            Token::Result(_)
                if !self.outer.is_empty()
                    && ahead.next(self.stage()).is_some_and(|it| it.token == Token::Close) =>
            {
                passed.add(line, text)
            }
            Token::Result(outcome) => self.result = Some((line, outcome)),
            Token::Broken(fault) => {
                self.tally.has_tag |= fault != Fault::OpenComment;
                self.fail(line, fault);
            }
        }
        (self.last_line, self.after_prose) = (end, false);
    }

    fn take_word(&mut self, line: usize, word: &'a str) {
        let (tally, is_move) = (&mut self.tally, is_move(word));
        tally.has_run |= std::mem::replace(&mut tally.after_move, is_move) && is_move;
        tally.words += 1;
        tally.moves += usize::from(is_move);
        tally.in_variations += usize::from(!self.outer.is_empty());
        if tally.in_variations > MOST_TURNS {
            self.fail(line, Fault::LongVariations);
        } else if tally.words - tally.in_variations > MOST_TURNS {
            self.fail(line, Fault::TooManyTurns);
        } else {
            self.sketch.moves.push((line, word));
        }
    }

    /// Of a known tag that is repeated the last counts, unless that would be a guess about the game itself.
    fn take_tag(&mut self, line: usize, name: &str, value: String, is_quoted: bool, passed: &mut PassedOver) {
        let index = KNOWN_TAGS.iter().position(|it| it.eq_ignore_ascii_case(name));
        let name = known_tag(name).unwrap_or(name);
        let is_vital = matches!(name, "Rules" | "Position" | "Result");
        self.tally.has_tag = true;
        self.tally.has_quoted_tag |= is_quoted;
        self.tally.has_own_tag |= is_vital || (is_quoted && (index.is_some() || name == "Event"));
        let Some((earlier_line, at)) = index.and_then(|it| self.known[it].replace((line, self.tags.len())))
        else {
            return self.tags.push((name.to_owned(), value));
        };
        let (earlier, is_blank) = (&mut self.tags[at].1, |it: &str| matches!(it.trim(), "" | "?" | "*"));
        let differs =
            !is_blank(earlier) && !is_blank(&value) && !earlier.trim().eq_ignore_ascii_case(value.trim());
        if differs && !is_vital {
            passed.add(earlier_line, earlier);
        }
        if !is_blank(&value) {
            *earlier = value;
        }
        index.into_iter().for_each(|it| self.known[it] = Some((line, at)));
        if differs && is_vital {
            self.fail(line, Fault::RepeatedTag(name.to_owned()));
        }
    }

    fn close(&mut self) {
        let Some((_, outer)) = self.outer.pop() else { return };
        let inner = std::mem::replace(&mut self.sketch, outer);
        let turns = self.sketch.moves.len();
        if inner.moves.is_empty() {
            inner.comments.into_iter().for_each(|(_, text)| self.sketch.comments.push((turns, text)));
        } else {
            self.sketch.variations.push((turns - 1, inner));
        }
    }

    fn fail(&mut self, line: usize, fault: Fault) {
        self.error.get_or_insert(RecordError { line, fault });
    }
}

/// How much text is left after the comments that follow a result and are still its game's: those on its line, those
/// right below it unless moves follow as closely, and all if no game follows.
fn end_of_last_comments(mut ahead: Tokens) -> usize {
    let (result_line, mut last_line, mut is_close) = (ahead.place.line, ahead.place.line, true);
    let (mut kept, mut seen) = (ahead.rest.len(), ahead.rest.len());
    while let Some(Piece { token, line, .. }) = ahead.next(Stage::Between) {
        if is_close
            && (line > last_line + 1 || matches!(token, Token::Tag { .. } | Token::Title(_) | Token::Prose))
        {
            (kept, is_close) = (seen, false);
        }
        match token {
            Token::Comment(_) => (seen, last_line) = (ahead.rest.len(), ahead.place.line),
            Token::Prose => {}
            _ => return kept,
        }
        if line == result_line {
            kept = seen;
        }
    }
    seen
}
