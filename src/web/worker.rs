//! What the page's worker needs. Internal: it may change in any release.

use super::random_seed;
use crate::engine::Job;
use wasm_bindgen::prelude::*;

/// The answer to one of the page's tasks, within about `time` milliseconds if that is given.
/// @internal
#[wasm_bindgen]
pub fn think(job: &str, time: Option<f64>) -> Option<String> {
    let (job, position) = Job::read(job)?;
    job.solve(&position, random_seed(), time, &super::now)
}
