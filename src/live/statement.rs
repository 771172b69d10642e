//! All that one player has to say about one game. A later statement makes every earlier one needless.

use super::invitation::hash;
use super::{Answer, Terms};
use crate::record::{Fields, Game};
use crate::rules::{Arrangement, Pit, Side};

/// How a player has ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Resigned,
    /// Their own time ran out.
    Flagged,
    /// They say that the other's time ran out.
    Claimed,
    /// They accepted a draw.
    Agreed,
    /// They have seen the other's ending.
    Seen,
    /// They reject the other's claim. Only stored games and their events have this.
    Disputed,
    /// They left before both had moved, so there is no game.
    CalledOff,
    /// They go on without the relays.
    ByLink,
}

impl End {
    const ALL: [End; 8] = [
        End::Resigned,
        End::Flagged,
        End::Claimed,
        End::Agreed,
        End::Seen,
        End::Disputed,
        End::CalledOff,
        End::ByLink,
    ];

    fn from_word(word: &str) -> Option<End> {
        End::ALL.into_iter().find(|end| end.word() == word)
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            End::Resigned => "resigned",
            End::Flagged => "flagged",
            End::Claimed => "claimed",
            End::Agreed => "agreed",
            End::Seen => "seen",
            End::Disputed => "disputed",
            End::CalledOff => "calledoff",
            End::ByLink => "bylink",
        }
    }
}

/// An offer of a draw or a request to take a move back, by when it was made. It cannot be withdrawn, since its
/// acceptance may be on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub takebacks: usize,
    pub turns: usize,
}

/// A set phrase that a player has said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub number: usize,
    /// How many turns had been played when it was said.
    pub turns: usize,
}

/// A pit that was chosen in secret, and the salt that shows it to be the one that was sealed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reveal {
    pub pit: Pit,
    pub salt: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    /// The time of its event, in seconds. Each stamp is later than the one before, and 0 means that no event has come.
    pub stamp: u32,
    /// How many take-backs have been granted. Only moves after the same number can be compared.
    pub takebacks: usize,
    pub game: Game,
    /// When the browser that says this took the seat over, in seconds. It is 0 for the first, and the latest has the seat.
    pub held_since: u32,
    /// The player's thinking time in milliseconds, less the increments of turns that were taken back.
    pub used: i64,
    /// With a clock: the true time at which a relay took the player's last move, revealed pit or granted take-back.
    pub moved_at: i64,
    /// The true time before which the player's clock does not run. `None` until they have seen that the game is on.
    pub ready_at: Option<i64>,
    pub end: Option<End>,
    /// The player's last offer of a draw.
    pub draw: Option<Request>,
    /// The player's last request to take a move back.
    pub back: Option<Request>,
    /// Whether the player asks for another game.
    pub again: bool,
    pub phrase: Option<Phrase>,
    /// The hash of the chosen pit, for each pair of a simultaneous opening.
    pub seals: Vec<String>,
    /// The seals that have been opened, in the same order.
    pub reveals: Vec<Reveal>,
}

pub(super) fn seal(pit: Pit, salt: &str) -> String {
    hash(&["seal", &pit.to_string(), salt])
}

impl Statement {
    pub(super) fn new(terms: &Terms) -> Statement {
        Statement {
            stamp: 0,
            takebacks: 0,
            game: terms.game(),
            held_since: 0,
            used: 0,
            moved_at: 0,
            ready_at: None,
            end: None,
            draw: None,
            back: None,
            again: false,
            phrase: None,
            seals: Vec::new(),
            reveals: Vec::new(),
        }
    }

    /// Reads the fields whose keys begin with the side's letter. `None` if a move is illegal, or a pit is not the one
    /// that was sealed.
    pub(super) fn read(fields: &Fields, side: Side, terms: &Terms, stamp: u32) -> Option<Statement> {
        let fields = &fields.under(side.letter());
        let request = |key| two_numbers(fields, key).map(|(takebacks, turns)| Request { takebacks, turns });
        let seals: Vec<String> =
            list(fields, "seals").take(terms.paired_turns() / 2).map(str::to_owned).collect();

        Some(Statement {
            stamp,
            takebacks: number_at(fields, "takebacks", 0).unwrap_or(0),
            game: read_game(fields, terms)?,
            held_since: fields.number("held").unwrap_or(0) as u32,
            used: fields.millis("used"),
            moved_at: fields.millis("at"),
            ready_at: fields.has("ready").then(|| fields.millis("ready")),
            end: fields.get("end").and_then(End::from_word),
            draw: request("draw"),
            back: request("back"),
            again: fields.has("again"),
            phrase: two_numbers(fields, "phrase").map(|(number, turns)| Phrase { number, turns }),
            reveals: read_reveals(fields, side, &seals)?,
            seals,
        })
    }

    /// Each key begins with the side's letter.
    pub(super) fn write(&self, fields: &mut Fields, side: Side, terms: &Terms) {
        let mut own = Fields::default();
        own.put_number("takebacks", self.takebacks);
        own.put_number("held", self.held_since as usize);
        own.put_millis("used", self.used);
        own.put_millis("at", self.moved_at);
        own.put_millis("ready", self.ready_at.unwrap_or(0));
        own.put_number("again", self.again.into());
        if let Some(Request { takebacks, turns }) = self.draw {
            own.put("draw", &format!("{takebacks}.{turns}"));
        }
        if let Some(Request { takebacks, turns }) = self.back {
            own.put("back", &format!("{takebacks}.{turns}"));
        }
        if let Some(Phrase { number, turns }) = self.phrase {
            own.put("phrase", &format!("{number}.{turns}"));
        }
        if let Some(end) = self.end {
            own.put("end", end.word());
        }

        let reveals: Vec<String> =
            self.reveals.iter().map(|Reveal { pit, salt }| format!("{pit}-{salt}")).collect();
        own.put("seals", &self.seals.join("."));
        own.put("reveals", &reveals.join("."));
        own.put("rows", &self.arranged_rows(terms).join("."));
        own.put("moves", &self.game.dotted_moves(self.game.turns_played()));

        fields.put_under(side.letter(), own);
    }

    /// The arrangements that the players have made so far, in the order in which they were made.
    fn arranged_rows(&self, terms: &Terms) -> Vec<String> {
        let first = self.game.beginner();
        let made = terms.game().to_arrange() - self.game.to_arrange();
        [first, first.opponent()]
            .into_iter()
            .take(made)
            .filter_map(|side| Arrangement::of(self.game.start(), side))
            .map(|arrangement| arrangement.to_string())
            .collect()
    }

    /// Whether the player takes no more moves.
    pub(crate) fn is_final(&self) -> bool {
        self.end.is_some() || self.game.ending().is_some()
    }

    /// Of two statements, the one with more of this has the later game.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.takebacks, self.game.progress())
    }

    /// When a relay took the player's last move. If the statement does not say, its own date must do.
    pub(super) fn move_time(&self) -> i64 {
        if self.moved_at > 0 { self.moved_at } else { 1000 * i64::from(self.stamp) }
    }

    /// Goes back to this many turns, and leaves the player's clock as it was.
    pub(super) fn take_back(&mut self, turns: usize, side: Side, terms: &Terms) {
        let allowance = |game: &Game| terms.control.map_or(0, |control| control.allowance(game, side));
        let before = allowance(&self.game);
        self.game.truncate(turns);
        self.used -= before - allowance(&self.game);
        self.takebacks += 1;
    }

    /// The player may have left, thinking the game won, so their clock waits until they see that it is on.
    pub(super) fn withdraw_claim(&mut self) {
        self.end = None;
        self.again = false;
        self.ready_at = None;
    }

    /// This point of the game, as a request that is made here names it.
    pub(super) fn point(&self) -> Request {
        Request { takebacks: self.takebacks, turns: self.game.turns_played() }
    }

    /// Whether `asker` has made a request that is still open, going by this statement's moves. The other player
    /// declines a request by moving.
    pub(super) fn leaves_open(&self, request: Option<Request>, asker: Side) -> bool {
        request.is_some_and(|request| {
            request.takebacks == self.takebacks
                && self.game.moves().skip(request.turns).all(|played| played.pit().side() == asker)
        })
    }

    /// How the last turn or take-back has answered a request of this statement's player, if they are now to move.
    pub(super) fn last_answer(&self, side: Side) -> Option<Answer> {
        let turns = self.game.turns_played();
        let is_granted = |request: Request| {
            Some(request.takebacks) == self.takebacks.checked_sub(1) && turns < request.turns
        };
        let is_refused = |request: Request| {
            request.takebacks == self.takebacks && matches!(turns.checked_sub(request.turns), Some(1 | 2))
        };

        if self.game.position().mover() != side {
            None
        } else if self.back.is_some_and(is_granted) {
            Some(Answer::TakeBackGranted)
        } else if self.back.is_some_and(is_refused) {
            Some(Answer::TakeBackRefused)
        } else {
            self.draw.is_some_and(is_refused).then_some(Answer::DrawRefused)
        }
    }

    /// How many turns are left if the last that `asker` played before their request is taken back.
    pub(super) fn turns_after_taking_back(&self, request: Request, asker: Side) -> Option<usize> {
        if request.turns == 0 || request.turns > self.game.turns_played() {
            return None;
        }

        let asker_moved_last = self.game.after(request.turns - 1).mover() == asker;
        let taken_back = if asker_moved_last { 1 } else { 2 };
        request.turns.checked_sub(taken_back)
    }
}

fn read_game(fields: &Fields, terms: &Terms) -> Option<Game> {
    let mut game = terms.game();
    for row in list(fields, "rows") {
        if !game.arrange(Arrangement::read(row)?) {
            return None;
        }
    }

    for played in list(fields, "moves") {
        if game.is_arranging() {
            return None;
        }
        game.play(played).ok()?;
    }
    Some(game)
}

fn read_reveals(fields: &Fields, side: Side, seals: &[String]) -> Option<Vec<Reveal>> {
    let mut reveals = Vec::new();
    for (text, sealed) in list(fields, "reveals").zip(seals) {
        let (name, salt) = text.split_once('-')?;
        let pit = Pit::from_name(name)?;
        if pit.side() != side || seal(pit, salt) != *sealed {
            return None;
        }
        reveals.push(Reveal { pit, salt: salt.to_owned() });
    }
    Some(reveals)
}

/// The items of a value, which are joined by dots.
fn list<'a>(fields: &'a Fields, key: &str) -> impl Iterator<Item = &'a str> {
    fields.get(key).unwrap_or("").split('.').filter(|item| !item.is_empty())
}

fn number_at(fields: &Fields, key: &str, index: usize) -> Option<usize> {
    list(fields, key).nth(index)?.parse().ok()
}

/// Reads a value such as `1.12`. A second number that is missing is 0.
fn two_numbers(fields: &Fields, key: &str) -> Option<(usize, usize)> {
    Some((number_at(fields, key, 0)?, number_at(fields, key, 1).unwrap_or(0)))
}
