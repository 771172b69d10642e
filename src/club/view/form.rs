//! What the form says of what has been filled in, and the list of stored tournaments.

use super::desk::{headline, title};
use crate::club::list::{Listing, check_names, read_list};
use crate::club::terms::Format;
use crate::club::{Form, Round, Tournament};
use crate::message::Message;
use crate::modes::HomeRules;
use crate::record::Start;
use crate::rules::Rules;
use crate::view::differences;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FormView {
    /// How many players the list has, or what is wrong with it.
    pub count: Message,
    /// How it was read.
    pub notes: Vec<Message>,
    pub is_faulty: bool,
    /// How many rounds suit the list in this format.
    pub rounds: usize,
    /// What the format comes to with these players.
    pub plan: Vec<Message>,
    /// Each set of rules to choose from, as the form has it and in words.
    pub rules: Vec<(String, Message)>,
    /// How the chosen ones differ from the usual.
    pub differences: Vec<Message>,
}

pub fn form(form: &Form, home: HomeRules) -> FormView {
    let list = match read_list(&form.players) {
        Listing::Names(list) => check_names(&list.names).map(|()| list),
        Listing::Columns(_) => Err(Message::new("club.columns")),
        Listing::Refusal(why) => Err(why),
    };
    let is_faulty = list.is_err();
    let players = list.as_ref().map_or(0, |list| list.names.len());
    let (count, notes) = match list {
        Ok(list) => (Message::new("club.players.count").with("count", players), list.notes),
        Err(why) => (why, Vec::new()),
    };
    let usual_rounds = form.format.usual_rounds(players);
    let rounds = form.rounds.filter(|_| form.format == Format::Swiss).unwrap_or(usual_rounds);

    let mut plan = Vec::new();
    if players >= 2 {
        plan.push(Message::new("club.form.plan").with("count", rounds));
        let byes = players.next_power_of_two() - players;
        if form.format == Format::Knockout && byes > 0 {
            plan.push(Message::new("club.form.byes").with("count", byes));
        }
    }

    FormView {
        count,
        is_faulty,
        notes,
        rounds: usual_rounds,
        plan,
        rules: choices_of_rules(home),
        differences: rules_in_words(HomeRules::in_link(&form.rules).ok().flatten().unwrap_or(home)),
    }
}

/// The device's own come first.
fn choices_of_rules(home: HomeRules) -> Vec<(String, Message)> {
    let home = HomeRules { begins: Default::default(), ..home };
    let mut choices = vec![
        (HomeRules::default(), "new.preset.igisoro"),
        (HomeRules::usual(Rules::FORCED_FROM_LAP), "club.form.forced"),
        (HomeRules::usual(Rules::KUBUGUZA), "new.preset.kubuguza"),
        (HomeRules::usual(Rules::OMWESO), "new.preset.omweso"),
    ];
    match choices.iter().position(|(rules, _)| *rules == home) {
        Some(index) => choices[..=index].rotate_right(1),
        None => choices.insert(0, (home, "home.yours")),
    }
    choices.into_iter().map(|(rules, key)| (rules.link(), Message::new(key))).collect()
}

pub(super) fn rules_in_words(home: HomeRules) -> Vec<Message> {
    let mut sentences = differences(home.rules, Rules::default());
    match home.seeds {
        Start::Outer => sentences.push(Message::new("home.seeds.outer")),
        Start::Arranged => sentences.push(Message::new("home.seeds.arranged")),
        Start::Inner | Start::Balanced => {}
    }
    if sentences.is_empty() { vec![Message::new("live.usualRules")] } else { sentences }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ShelfEntry {
    pub id: String,
    pub title: Message,
    pub standing: Vec<Message>,
    /// In seconds since 1970.
    pub changed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ShelfView {
    pub entries: Vec<ShelfEntry>,
    /// How many are damaged, or from a later release.
    pub unreadable: usize,
}

pub fn shelf(all: &[Tournament], unreadable: usize) -> ShelfView {
    let entry = |tournament: &Tournament| {
        let state = tournament.state();
        let results = state.rounds().iter().flat_map(Round::tables).filter(|it| it.score.is_some()).count();
        ShelfEntry {
            id: tournament.id().to_owned(),
            title: title(tournament.terms()),
            standing: vec![
                Message::new("club.players.count").with("count", state.players().len()),
                headline(state),
                Message::new("club.form.results").with("count", results),
            ],
            changed: tournament.changed(),
        }
    };
    ShelfView { entries: all.iter().map(entry).collect(), unreadable }
}
