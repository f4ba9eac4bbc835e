//! Decides whether the player may rest, which is waiting a turn at a time until healed.

use super::{notices::RestRefusal, player_view::PlayerView};
use crate::{
    games::eschaton::{
        content::{CellFlags, Traits},
        zone::object::GameObject,
    },
    grid::space::sight::{chebyshev_distance, tiles_in_radius},
};

/// A fire within this radius could reach the player before the next chance to move.
const FIRE_RADIUS: i32 = 2;

/// Returns the reason not to rest for another turn, if there is one.
pub(super) fn check_rest(player_view: &PlayerView) -> Result<(), RestRefusal> {
    let player = &player_view.player;
    let rules = &player_view.content.rules;
    let mut creatures = player_view.visible_creatures.iter();
    if i32::from(player.body.hp) >= player.stats.health {
        Err(RestRefusal::FullHealth)
    } else if let Some(enemy) = creatures.find(|creature| {
        player_view.is_threat(creature) && !creature.is_wandering_far_from(player.at)
    }) {
        Err(RestRefusal::EnemyInView(enemy.kind_id))
    } else if player.body.burning > 0 || is_near_fire(player_view) {
        Err(RestRefusal::Fire)
    } else if player.body.poisoned > 0 {
        Err(RestRefusal::Poisoned)
    } else if is_exposed_to_radiation(player_view) {
        Err(RestRefusal::Radiation)
    } else if player.body.food < rules.hungry_below {
        Err(RestRefusal::Hungry)
    } else if player.stats.healing <= 0 || player.body.dose >= rules.sickening_dose {
        Err(RestRefusal::NoHealing)
    } else {
        Ok(())
    }
}

fn is_near_fire(player_view: &PlayerView) -> bool {
    let player = &player_view.player;
    !player.has(Traits::FIREPROOF)
        && tiles_in_radius(player.at, FIRE_RADIUS, player_view.size())
            .any(|tile| player_view.flags_at(tile).contains(CellFlags::FIRE))
}

/// Returns whether the player stands in, carries or stands beside anything radioactive.
fn is_exposed_to_radiation(player_view: &PlayerView) -> bool {
    let player = &player_view.player;
    // A radioactive creature is immune to radiation.
    if player.kind.radiation > 0 {
        return false;
    }
    let is_radioactive = |object: &GameObject| player_view.content[object.kind].radiation > 0;
    let carried = player.inventory.iter().map(|stack| &stack.object);
    let cell = player_view.flags_at(player.at);
    cell.contains(CellFlags::RADIOACTIVE)
        || carried.chain(&player_view.underfoot).any(is_radioactive)
        || player_view.visible_creatures.iter().any(|creature| {
            creature.kind.radiation > 0 && chebyshev_distance(player.at, creature.at) == 1
        })
}
