//! What the page says of the player's home rules, and of a board under others.

use super::Moment;
use super::data::State;
use super::offers::{self, Offer};
use crate::engine::solutions;
use crate::game::SingleGame;
use crate::message::Message;
use crate::modes::{Device, HomeAnswers, HomeRules, Mode, Streak};
use crate::record::{Beginner, Game, Link, Start};
use crate::rules::Rules;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    pub answers: HomeAnswers,
    /// The bookmark of an analysis from their first position.
    pub explorer: String,
    /// Whether they are Omweso's, so that no lesson need say how that differs.
    pub is_omweso: bool,
    /// Who wins under them, unless they are the default rules.
    pub solution: Option<Message>,
}

pub fn home_rules(home: HomeRules) -> HomeView {
    let is_proved = solutions::beginner_wins(home.rules, home.seeds.name());
    let solution = Message::new(if is_proved { "home.solved" } else { "home.unsolved" });
    HomeView {
        answers: home.answers(),
        is_omweso: home.rules == Rules::OMWESO,
        explorer: Link { game: Game::new(*home.game().start()), ..Link::default() }.to_string(),
        solution: (home.game() != Game::default()).then_some(solution),
    }
}

/// A sentence for each way in which the rules differ from the known ones.
pub fn differences(rules: Rules, known: Rules) -> Vec<Message> {
    let differing = Rules::OPTIONS.iter().filter(|option| option.value(rules) != option.value(known));
    differing.map(|option| Message::new(option.sentence_key(rules))).collect()
}

/// A sentence for each way in which what is on the board differs from the home rules.
pub fn differences_from_home(mode: &Mode, moment: &Moment, home: HomeRules) -> Vec<Message> {
    match mode.game() {
        Some(game) => differences_of_game(game, home),
        None => differences(moment.rules(), home.rules),
    }
}

pub(super) fn differs(game: &SingleGame, home: HomeRules) -> bool {
    !differences_of_game(game, home).is_empty()
}

fn differences_of_game(game: &SingleGame, home: HomeRules) -> Vec<Message> {
    let mut sentences = differences(game.played().start().rules(), home.rules);

    // A player may arrange their seeds under any rules, and may well keep a whole row.
    if game.played().start().is_before_play() {
        match (home.seeds, Start::like(game.played())) {
            (Start::Outer, Start::Inner) => sentences.push(Message::new("home.seeds.inner")),
            (Start::Inner, Start::Outer) => sentences.push(Message::new("home.seeds.outer")),
            _ => {}
        }
    }
    if let Some(series) = game.series()
        && ![home.begins, Beginner::Other].contains(&series.begins)
    {
        sentences.push(who_begins(series.begins));
    }
    sentences
}

pub(super) fn who_begins(beginner: Beginner) -> Message {
    Message::new(match beginner {
        Beginner::Loser => "new.begins.loser",
        Beginner::Winner => "new.begins.winner",
        Beginner::Other => "note.balancedSeries",
    })
}

/// Says that what is on the board has other rules than the player's.
pub(super) fn other_rules(mode: &Mode, moment: &Moment, state: State, device: &Device) -> Option<Offer> {
    let differs = !differences_from_home(mode, moment, device.home_rules()).is_empty();
    (differs && offers::has_room_for_asides(moment, state))
        .then(|| Offer::screen("otherRules", "home.other").quiet())
}

/// Asks for the player's rules when a capture may have surprised them.
pub(super) fn question(game: &SingleGame, moment: &Moment, device: &Device) -> Option<Offer> {
    let is_newcomer = device.home.is_none() && device.streak == Streak::default();
    let has_learned_here = device.progress.has_begun_lessons() || game.opponent().is_lesson();
    let is_whole_game = game.opponent().level().is_some() && game.played().start().is_before_play();
    // By either of the last two turns, since the computer replies at once.
    let has_just_captured =
        moment.position.is_some_and(|it| usize::from(it.turns_since_capture()) < moment.turns.min(2));
    (is_newcomer && !has_learned_here && is_whole_game && has_just_captured)
        .then(|| Offer::screen("playDifferently", "home.differently").quiet())
}
