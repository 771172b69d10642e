//! The native tests, as one program so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod book;
#[cfg(feature = "cli")]
mod command_line;
mod computer;
#[path = "../data/mod.rs"]
mod data;
mod engine;
mod learning;
mod links;
mod model;
mod notation;
mod post;
mod properties;
#[cfg(feature = "cli")]
mod puzzles;
mod records;
mod saving;
mod scene;
mod session;
mod study;
mod support;
mod vectors;
mod ways;
