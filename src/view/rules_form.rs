//! What a form needs to know about a rules string.

use crate::record::Start;
use crate::rules::Rules;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RulesForm {
    pub presets: Vec<&'static str>,
    pub nearest: &'static str,
    /// Each option's name, its value under these rules, and its values.
    pub options: Vec<(&'static str, &'static str, Vec<&'static str>)>,
    /// How the seeds are usually laid out under these rules.
    pub start: Start,
    pub opening_turns: u8,
    pub has_initiative: bool,
}

pub fn rules_form(rules: Rules) -> RulesForm {
    RulesForm {
        presets: Rules::preset_names(),
        nearest: rules.nearest_preset().name,
        options: Rules::OPTIONS.iter().map(|it| (it.name, it.value(rules), it.values.to_vec())).collect(),
        start: Start::usual(rules),
        opening_turns: rules.opening_turns(),
        has_initiative: rules.has_initiative(),
    }
}
