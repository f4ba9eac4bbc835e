//! Enemy AI: how each enemy chooses its direction.
//!
//! An enemy's behaviour is a component, either [`classic::ClassicAi`] or [`arcade::ArcadeAi`], and
//! a maze with `hunting` rules can have both. An enemy with a `Seat` in place of either is steered
//! by a player, and [`enemy_keys`] lets an agent overrule either. The AI only sets the enemy's
//! `Desired` direction, and `movement.rs` moves it.

pub(crate) mod arcade;
pub(crate) mod classic;
pub(super) mod enemy_keys;
pub(super) mod nearest_duck;
pub(crate) mod routes;

use bevy::prelude::*;

use super::rules::MazeRules;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((classic::plugin, enemy_keys::plugin));
    // Arcade's AI takes its values from these rules, and Classic is faster without its systems.
    if app.world().resource::<MazeRules>().hunting.is_some() {
        app.add_plugins(arcade::plugin);
    }
}
