//! The native tests, as one program so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod aids;
mod analysis;
mod arranging;
mod backups;
mod clocks;
mod club;
mod coming_back;
#[cfg(feature = "cli")]
mod command_line;
mod computer;
mod correspondence;
mod counting;
#[path = "../data/mod.rs"]
mod data;
mod drill;
mod engine;
mod explorer;
mod findings;
mod game;
mod grading;
mod home_rules;
mod import;
mod laws;
mod lesson_claims;
mod lessons;
mod links;
mod live;
mod live_clocks;
mod live_laws;
mod matches;
mod model;
mod notation;
mod omweso;
mod properties;
#[cfg(feature = "cli")]
mod puzzles;
mod records;
mod release;
mod review;
mod saved_games;
mod scene;
mod seats;
mod series;
mod set_up;
mod several_boards;
mod simultaneous_opening;
mod solver;
mod studies;
mod support;
mod taps;
mod vectors;
mod visibility;
