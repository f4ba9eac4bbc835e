//! Text that several overlays show.

use crate::{
    games::duckman::maze::Maze,
    grid::{level::text::printable, sim::game::Game},
    view::ui::truncate_with_ellipsis,
};

pub(super) const SKIP_HINT: &str = "Press or tap to skip";

/// This many characters fit on a card on a phone.
const MAX_NAME_LENGTH: u8 = 24;

/// Returns the current maze's name, or its number if it has none.
pub(super) fn maze_name(game: &Game) -> String {
    match &*game.world().resource::<Maze>().name {
        "" => format!("Maze {}", game.round()),
        name => printable(&truncate_with_ellipsis(name, MAX_NAME_LENGTH)),
    }
}
