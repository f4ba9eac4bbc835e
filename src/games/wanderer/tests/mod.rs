//! Wanderer's tests, and the helpers that they share.
//!
//! A "picture" is a cave on one line: its rows, separated by spaces and without the border.

mod caves;
mod formats;
mod properties;
mod rules;

use crate::{
    games::testing::{press, start, state},
    grid::sim::{game::Game, options::Options, physics::Physics},
};

/// Returns the text of a level file for a picture. `limit` is 0 for no move limit.
pub(super) fn cave_text(picture: &str, limit: u32) -> String {
    let rows: Vec<_> = picture.split(' ').map(|row| format!("#{row}#\n")).collect();
    let width = rows[0].trim_end().len();
    let height = rows.len() + 2;
    let wall = "#".repeat(width);
    format!(
        "{width} {height} {limit}\nTest\n{wall}\n{}{wall}\n",
        rows.concat()
    )
}

fn play_with_physics(physics: Physics, picture: &str, keys: &str) -> Game {
    let options = Options::default().with_physics(physics);
    press(start(&cave_text(picture, 0), options), keys)
}

/// Plays `keys` in the cave of a picture, with the standard physics.
pub(super) fn play(picture: &str, keys: &str) -> Game {
    play_with_physics(Physics::Depth, picture, keys)
}

/// Returns the picture of a game's cave as it is now.
fn cave_picture(game: &mut Game) -> String {
    let rows: Vec<String> = serde_json::from_value(state(game)["grid"].take()).unwrap();
    rows[1..rows.len() - 1]
        .iter()
        .map(|row| &row[1..row.len() - 1])
        .collect::<Vec<_>>()
        .join(" ")
}
