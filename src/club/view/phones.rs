//! What the organiser sees of the phones.

use crate::club::phones::{Hall, Referee};
use crate::club::round::{PlayerId, TableId};
use crate::club::state::State;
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
    /// Whether that player has a phone already, or another phone asks by the same name.
    pub is_contested: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PhonesView {
    /// The fragment of the link for joining.
    pub link: String,
    pub admitted: usize,
    pub waiting: Vec<ApplicantView>,
}

/// Both screens show it, so that the organiser can tell whose phone is asking.
pub(super) fn code(key: &str) -> String {
    key.chars().take(4).collect::<String>().to_uppercase()
}

pub(super) fn phones(state: &State, referee: &Referee) -> Option<PhonesView> {
    let mut waiting = Vec::new();
    for applicant in referee.waiting(state) {
        let player = state.named(&applicant.name);
        let has_phone = player.is_some_and(|it| state.players()[it].phone.is_some());
        let namesakes =
            referee.waiting(state).filter(|it| it.name.to_lowercase() == applicant.name.to_lowercase());
        waiting.push(ApplicantView {
            key: applicant.key.clone(),
            name: applicant.name.clone(),
            code: code(&applicant.key),
            player,
            is_contested: has_phone || namesakes.count() > 1,
        });
    }
    Some(PhonesView {
        link: Hall::of(state.hosting()?).fragment(),
        admitted: state.players().iter().filter(|player| player.phone.is_some()).count(),
        waiting,
    })
}

/// The fragment of a link to the live game at this table, as it stands.
pub fn followed_game(referee: &Referee, id: TableId) -> Option<String> {
    let live = referee.last_match_at(id)?.live();
    Some(Link { game: live.game(), names: live.names(), ..Link::default() }.to_string())
}
