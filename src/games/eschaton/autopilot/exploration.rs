//! Where the autopilot goes when there is nothing to fight.

use bevy::math::IVec2;

use super::{
    choices::{choose_descent, wants_mutation},
    combat::active_enemies,
    inventory::{carrying_value, total_food},
};
use crate::{
    games::eschaton::{
        actors::action::ActorAction,
        content::{CellFlags, Traits},
        player::{
            player_view::PlayerView,
            travel::{step_to_exit, step_to_nearest, step_to_unexplored},
        },
        turn::mutation::next_mutating_dose,
        zone::{areas::tiles_in, object::GameObject},
    },
    grid::space::paths::EIGHT_DIRECTIONS,
};

/// After this many turns for each zone so far, the autopilot heads for the exit as soon as it can.
const TURNS_PER_ZONE: u32 = 450;
/// The autopilot rests until it has this percentage of its health, and enters set pieces only then.
const RESTED_HEALTH_PERCENT: i32 = 70;

/// Steps into water when burning, or off a cell that is on fire or may soon catch fire.
pub(super) fn escape_fire(player_view: &PlayerView) -> Option<ActorAction> {
    let player = &player_view.player;
    let flags_after = |step: IVec2| player_view.flags_at(player.at + step);
    let blocked = CellFlags::SOLID | CellFlags::ACTOR | CellFlags::FIRE;
    let open_steps = || {
        EIGHT_DIRECTIONS
            .into_iter()
            .filter(|&step| !flags_after(step).intersects(blocked))
    };
    if player.body.burning > 0
        && let Some(step) = open_steps().find(|&step| flags_after(step).contains(CellFlags::WATER))
    {
        return Some(ActorAction::Step(step));
    }

    let can_burn = |step| flags_after(step).intersects(CellFlags::FIRE | CellFlags::FLAMMABLE);
    let is_on_fire = |step| flags_after(step).contains(CellFlags::FIRE);
    let is_fire_near = is_on_fire(IVec2::ZERO) || EIGHT_DIRECTIONS.into_iter().any(is_on_fire);
    if !is_fire_near || !can_burn(IVec2::ZERO) || player.has(Traits::FIREPROOF) {
        return None;
    }
    open_steps()
        .min_by_key(|&step| can_burn(step))
        .map(ActorAction::Step)
}

/// Waits to regain health, if that is safe and there is food to spare.
pub(super) fn rest(player_view: &PlayerView) -> Option<ActorAction> {
    let player = &player_view.player;
    let rules = &player_view.content.rules;
    let needs_rest = player.health_percent() < RESTED_HEALTH_PERCENT;
    let can_heal = player.stats.healing > 0
        && player.body.food > rules.hungry_below / 2
        && player.body.dose < rules.sickening_dose;
    let is_safe = !player_view
        .flags_at(player.at)
        .contains(CellFlags::RADIOACTIVE)
        && active_enemies(player_view).next().is_none();
    (needs_rest && can_heal && is_safe).then_some(ActorAction::Wait)
}

/// Explores, then seeks radiation, then raids the set piece, and then takes the stairs.
pub(super) fn explore_or_descend(player_view: &PlayerView) -> Option<ActorAction> {
    let run = player_view.run;
    let is_in_hurry = run.turns > TURNS_PER_ZONE * u32::from(run.depth)
        || run.is_in_last_zone(player_view.content)
        || player_view.player.body.food == 0;
    if !is_in_hurry
        && wants_radiation(player_view)
        && is_radioactive_terrain(player_view, player_view.player.at)
    {
        return Some(ActorAction::Wait);
    }
    let to_unexplored = || step_to_unexplored(player_view).ok();
    let to_exit = || {
        step_to_exit(player_view)
            .ok()
            .filter(|_| !player_view.is_on_exit())
    };
    let step = if !is_in_hurry {
        to_unexplored()
            .or_else(|| step_to_radiation(player_view))
            .or_else(|| step_to_prize(player_view))
            .or_else(to_exit)
    } else if player_view.is_on_exit() {
        None
    } else {
        to_exit().or_else(to_unexplored)
    };
    let Some(step) = step else {
        return player_view
            .is_on_exit()
            .then(|| choose_descent(player_view));
    };
    match player_view.creature_at(player_view.player.at + step) {
        // A peaceful creature in the way gets a few turns to move before it is attacked.
        Some(creature) => run
            .turns
            .is_multiple_of(8)
            .then_some(ActorAction::Attack(creature.at)),
        None => Some(ActorAction::Step(step)),
    }
}

/// Returns whether a mutation is worth the dose, and the food that waiting for the dose would cost.
fn wants_radiation(player_view: &PlayerView) -> bool {
    let sickening_dose = usize::from(player_view.content.rules.sickening_dose);
    let is_dose_safe = next_mutating_dose(&player_view.player, player_view.run, true)
        .is_some_and(|dose| dose < sickening_dose);
    wants_mutation(player_view)
        && is_dose_safe
        && player_view.player.stats.shielding <= 50
        && total_food(player_view) > 400
}

fn is_radioactive_terrain(player_view: &PlayerView, tile: IVec2) -> bool {
    player_view
        .knowledge
        .remembered(tile)
        .is_some_and(|cell| player_view.content[cell.terrain].radiation > 0)
}

fn step_to_radiation(player_view: &PlayerView) -> Option<IVec2> {
    if !wants_radiation(player_view) {
        return None;
    }
    step_to_nearest(player_view, |tile| {
        is_radioactive_terrain(player_view, tile) && !player_view.knowledge.is_in_set_piece(tile)
    })
}

/// Returns the step towards the best item in the set piece that the player has not stood on.
fn step_to_prize(player_view: &PlayerView) -> Option<IVec2> {
    let set_piece = player_view.knowledge.set_piece?;
    if player_view.player.health_percent() < RESTED_HEALTH_PERCENT {
        return None;
    }
    let value_and_tile = |tile| {
        let cell = player_view
            .knowledge
            .remembered(tile)
            .filter(|cell| !cell.is_visited)?;
        let item = GameObject::new(player_view.content, cell.item?);
        Some((carrying_value(player_view, item, None), tile))
    };
    let (_, best) = tiles_in(set_piece.area)
        .filter_map(value_and_tile)
        .filter(|&(value, _)| value > 0)
        .max_by_key(|&(value, _)| value)?;
    step_to_nearest(player_view, |tile| tile == best)
}
