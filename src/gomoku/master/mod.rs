//! The strong engine: principal-variation search, guided by a small network learned from self-play.

mod branches;
mod cache;
mod correction;
#[cfg(not(target_arch = "wasm32"))]
mod embedded;
mod finish;
mod fours;
mod impression;
mod listing;
pub mod margins;
pub mod moves;
pub mod network;
mod node;
mod ordering;
mod oversight;
mod request;
mod root;
pub mod score;
mod search;
mod table;
pub mod tactics;
mod team;
#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub use embedded::*;
pub use impression::first_impression;
pub use oversight::as_seen;
pub use request::{Analysis, Request, Variation};
pub use search::Master;
#[cfg(any(test, target_arch = "wasm32"))]
pub use {table::Note, team::Team};
