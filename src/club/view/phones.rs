//! What the organiser sees of the phones.

use crate::club::name::sorted_words;
use crate::club::pairing;
use crate::club::phones::{Applicant, Hall, Referee};
use crate::club::round::{PlayerId, TableId};
use crate::club::state::State;
use crate::message::Message;
use crate::record::Link;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ApplicantView {
    pub key: String,
    pub name: String,
    pub code: String,
    /// The player on the list who has that name.
    pub player: Option<PlayerId>,
    /// Who it is taken for, or why that is in doubt.
    pub about: Message,
    /// Whether it can be let in with others, unchecked.
    pub is_sure: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PhonesView {
    /// The fragment of the link for joining.
    pub link: String,
    pub admitted: usize,
    pub waiting: Vec<ApplicantView>,
    /// The words of the button that lets in those who are sure, if there are several.
    pub admit_all: Option<Message>,
}

/// Both screens show it, so that the organiser can tell whose phone is asking.
pub(super) fn code(key: &str) -> String {
    key.chars().take(4).collect::<String>().to_uppercase()
}

pub(super) fn phones(state: &State, referee: &Referee) -> Option<PhonesView> {
    let link = Hall::of(state.hosting()?).fragment();
    let waiting = applicants(state, &referee.waiting(state).collect::<Vec<_>>());
    let sure = waiting.iter().filter(|applicant| applicant.is_sure).count();
    let key = if sure == waiting.len() { "club.phones.admitAll" } else { "club.phones.admitSure" };
    Some(PhonesView {
        link,
        admitted: state.players().iter().filter(|player| player.phone.is_some()).count(),
        waiting,
        admit_all: (sure > 1).then(|| Message::new(key)),
    })
}

fn applicants(state: &State, waiting: &[&Applicant]) -> Vec<ApplicantView> {
    let listed: Vec<_> = state.players().iter().map(|player| sorted_words(&player.name)).collect();
    let given: Vec<_> = waiting.iter().map(|applicant| sorted_words(&applicant.name)).collect();
    let has_phone = |player: PlayerId| state.players()[player].phone.is_some();
    // While someone on the list has no phone, a new name may be theirs, spelt otherwise.
    let is_list_served = state.remaining().all(|player| has_phone(player) || given.contains(&listed[player]));

    let mut views = Vec::new();
    for (Applicant { key, name }, words) in waiting.iter().zip(&given) {
        let alike: Vec<PlayerId> = (0..listed.len()).filter(|&player| listed[player] == *words).collect();
        let player = if let [only] = alike[..] { Some(only) } else { state.named(name) };
        let is_contested =
            player.is_some_and(has_phone) || given.iter().filter(|it| *it == words).count() > 1;
        let about = match player {
            _ if is_contested => Message::new("club.phones.contested"),
            Some(player) => Message::new("club.phones.listed").with("name", state.name(player)),
            None => Message::new("club.phones.new"),
        };
        let is_sure = !is_contested && (player.is_some() || (is_list_served && pairing::may_wait(state)));
        views.push(ApplicantView {
            key: key.clone(),
            name: name.clone(),
            code: code(key),
            player,
            about,
            is_sure,
        });
    }
    views
}

/// The fragment of a link to the live game at this table, as it stands.
pub fn followed_game(referee: &Referee, id: TableId) -> Option<String> {
    let live = referee.last_match_at(id)?.live();
    Some(Link { game: live.game(), names: live.names(), ..Link::default() }.to_string())
}
