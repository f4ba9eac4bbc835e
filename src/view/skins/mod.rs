//! The list of skins. A skin says how one game looks and sounds; `skin.rs` defines the type.

mod duckman;
mod eschaton;
pub(crate) mod map_skin;
pub(crate) mod puzzle_aids;
pub(crate) mod skin;
mod snake;
pub(crate) mod turn_actions;
mod wanderer;

use self::skin::Skin;
use crate::grid::level::game_kind::GameKind;

/// The skin of every game.
pub(crate) static SKINS: &[&Skin] = &[
    &duckman::story::SKIN,
    &duckman::SKIN,
    &duckman::pecking_order::SKIN,
    &duckman::overflow::SKIN,
    &wanderer::SKIN,
    &snake::SKIN,
    &eschaton::SKIN,
];

/// Returns a game's skin.
pub(crate) fn skin_of(kind: &GameKind) -> &'static Skin {
    SKINS
        .iter()
        .find(|skin| skin.kind.id == kind.id)
        .expect("every game has a skin")
}
