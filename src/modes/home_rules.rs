//! The rules that the player grew up with. New games start from them, and only the player's own word changes them.

use crate::record::{Beginner, Fields, Game, LinkError, Start};
use crate::rules::{Position, Rules, RulesError, Side, excerpt};
use serde::{Deserialize, Serialize};

/// The ways to lay seeds out.
const STARTS: [Start; 3] = [Start::Inner, Start::Outer, Start::Arranged];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomeRules {
    pub rules: Rules,
    /// Never [`Start::Balanced`].
    pub seeds: Start,
    pub begins: Beginner,
}

/// Home rules as the page's questions have them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct HomeAnswers {
    pub rules: String,
    pub seeds: Start,
    pub begins: Beginner,
}

impl Default for HomeRules {
    fn default() -> HomeRules {
        HomeRules::usual(Rules::default())
    }
}

impl HomeRules {
    /// With the seeds as they usually lie under those rules.
    pub fn usual(rules: Rules) -> HomeRules {
        HomeRules { rules, seeds: Start::usual(rules), begins: Beginner::default() }
    }

    pub fn from_answers(answers: &HomeAnswers) -> Result<HomeRules, RulesError> {
        let rules = answers.rules.parse()?;
        let seeds = if answers.seeds == Start::Balanced { Start::usual(rules) } else { answers.seeds };
        Ok(HomeRules { rules, seeds, begins: answers.begins })
    }

    pub fn answers(self) -> HomeAnswers {
        HomeAnswers { rules: self.rules.to_string(), seeds: self.seeds, begins: self.begins }
    }

    /// Those that a link offers, if it offers any.
    pub fn in_link(fragment: &str) -> Result<Option<HomeRules>, LinkError> {
        let fields = Fields::read(fragment);
        let Some(rules) = fields.get("home") else { return Ok(None) };
        let rules = rules.parse().map_err(LinkError::Rules)?;

        let name = fields.get("seeds").unwrap_or(Start::usual(rules).name());
        let named = STARTS.into_iter().find(|start| start.name().eq_ignore_ascii_case(name));
        let seeds = named.ok_or_else(|| LinkError::Seeds(excerpt(name)))?;
        match Beginner::read(&fields)? {
            Beginner::Other => Err(LinkError::Begins(Beginner::Other.name().to_owned())),
            begins => Ok(Some(HomeRules { rules, seeds, begins })),
        }
    }

    /// The fragment of a link that offers them.
    pub fn link(self) -> String {
        let mut fields = Fields::default();
        fields.put("home", &self.rules.to_string());
        if self.seeds != Start::usual(self.rules) {
            fields.put("seeds", self.seeds.name());
        }
        self.begins.write(&mut fields);
        fields.to_string()
    }

    /// The value of `seeds`, `begins` or a rules option.
    pub(super) fn value(self, name: &str) -> Option<&'static str> {
        match name {
            "seeds" => Some(self.seeds.name()),
            "begins" => Some(self.begins.name()),
            _ => Some(Rules::OPTIONS.iter().find(|option| option.name == name)?.value(self.rules)),
        }
    }

    /// A game that South begins.
    pub(crate) fn game(self) -> Game {
        self.seeds.game(Position::start(self.rules, Side::South))
    }
}
