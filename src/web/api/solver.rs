//! The solver as JavaScript sees it.

use super::arguments::{for_each_limit, milliseconds, whole_number};
use crate::engine::solver::{Solution, Solver};
use crate::rules::Position;
use crate::web::{GREATEST_SEED, now, to_js};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// In milliseconds, when there is no other limit.
const USUAL_TIME: f64 = 2_000.0;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** How long the solver may work. */
export interface SolveLimits {
    /** For this many milliseconds. */
    time?: number;
    /** For about this many positions. */
    nodes?: number;
}

/** What is proved for the mover. */
export interface Solution {
    result: "win" | "loss" | "unknown";
    /** A winning move. */
    move?: string;
    /** The game ends within this many turns, counting both players'. */
    turns?: number;
}
"#;

#[derive(Serialize)]
struct Answer {
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u8>,
}

pub fn solve(position: &Position, limits: &JsValue) -> Result<JsValue, JsError> {
    let (mut time, mut nodes, began) = (None, None, now());
    for_each_limit(limits, &mut |name, value| {
        match name {
            "time" => time = Some(milliseconds(value)?),
            "nodes" => nodes = Some(whole_number(value, name, 0..=GREATEST_SEED)?),
            _ => {
                return Err(JsError::new(&format!("there is no limit \"{name}\": there are time and nodes")));
            }
        }
        Ok(())
    })?;
    let time = time.unwrap_or(if nodes.is_some() { f64::INFINITY } else { USUAL_TIME });
    let solution =
        Solver::kept(|it| it.solve(position, nodes.unwrap_or(u64::MAX), &|| now() - began >= time));
    let (result, r#move, turns) = match solution {
        Solution::Win { choice, turns } => ("win", Some(choice.to_string()), Some(turns)),
        Solution::Loss { turns } => ("loss", None, Some(turns)),
        Solution::Unknown => ("unknown", None, None),
    };
    Ok(to_js(&Answer { result, r#move, turns }))
}
