//! The native tests, as one program so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod book;
#[cfg(feature = "cli")]
mod command_line;
mod computer;
#[path = "../data/mod.rs"]
mod data;
mod engine;
mod links;
mod model;
mod notation;
mod post;
mod properties;
mod records;
mod saving;
mod scene;
mod session;
mod support;
mod vectors;
