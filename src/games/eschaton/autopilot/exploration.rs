//! Where the autopilot goes when there is nobody to fight.

use bevy::math::IVec2;

use super::{choices, combat::foes, inventory};
use crate::{
    games::eschaton::{
        actors::action::ActorAction,
        content::{Is, Traits},
        player::{player_view::PlayerView, travel},
        turn::mutation::next_mutating_dose,
        zone::{layouts::tiles_in, object::GameObject},
    },
    grid::space::paths::EIGHT_DIRECTIONS,
};

/// After this many turns for each zone so far, it stops exploring as soon as it knows the way on.
const PATIENCE: u32 = 450;
/// The percentage of its health that it wants before it enters a set piece.
const FIT_TO_RAID: i32 = 70;

pub(super) fn leave_fire(viewpoint: &PlayerView) -> Option<ActorAction> {
    let (me, at) = (&viewpoint.player, |step: IVec2| {
        viewpoint.flags_at(viewpoint.player.at + step)
    });
    let is_in_danger =
        |step| at(step).intersects(Is::FIRE | Is::FLAMMABLE) && !me.has(Traits::FIREPROOF);
    let is_fire_near = EIGHT_DIRECTIONS
        .iter()
        .any(|&step| at(step).contains(Is::FIRE));
    let free = || {
        EIGHT_DIRECTIONS
            .into_iter()
            .filter(|&step| !at(step).intersects(Is::SOLID | Is::ACTOR | Is::FIRE))
    };
    let water = free().find(|&step| me.body.burning > 0 && at(step).contains(Is::WATER));
    let must_move =
        (at(IVec2::ZERO).contains(Is::FIRE) || is_fire_near) && is_in_danger(IVec2::ZERO);
    water
        .or_else(|| {
            free()
                .filter(|_| must_move)
                .min_by_key(|&step| is_in_danger(step))
        })
        .map(ActorAction::Step)
}

pub(super) fn rest(viewpoint: &PlayerView) -> Option<ActorAction> {
    let (me, rules) = (&viewpoint.player, &viewpoint.content.rules);
    let can_heal = me.stats.healing > 0
        && me.body.food > rules.hungry / 2
        && me.body.dose < rules.sickening_dose;
    let is_safe =
        !viewpoint.flags_at(me.at).contains(Is::RADIOACTIVE) && foes(viewpoint).next().is_none();
    (can_heal && is_safe && me.health_percent() < FIT_TO_RAID).then_some(ActorAction::Wait)
}

pub(super) fn press_on(viewpoint: &PlayerView) -> Option<ActorAction> {
    let run = viewpoint.run;
    let is_pressed = run.turns > PATIENCE * u32::from(run.depth)
        || run.is_in_last_zone(viewpoint.content)
        || viewpoint.player.body.food == 0;
    if !is_pressed && wants_dose(viewpoint) && is_glowing(viewpoint, viewpoint.player.at) {
        return Some(ActorAction::Wait);
    }
    let to_exit = || {
        travel::to_exit(viewpoint)
            .ok()
            .filter(|_| !viewpoint.is_on_exit())
    };
    let step = match is_pressed {
        true if viewpoint.is_on_exit() => None,
        true => to_exit().or_else(|| travel::to_unexplored(viewpoint).ok()),
        false => travel::to_unexplored(viewpoint)
            .ok()
            .or_else(|| to_radiation(viewpoint))
            .or_else(|| to_prize(viewpoint))
            .or_else(to_exit),
    };
    let Some(step) = step else {
        return viewpoint.is_on_exit().then(|| choices::way_down(viewpoint));
    };
    match viewpoint.creature_at(viewpoint.player.at + step) {
        // Someone peaceful in the way gets a few turns to move.
        Some(other) => run
            .turns
            .is_multiple_of(8)
            .then_some(ActorAction::Strike(other.at)),
        None => Some(ActorAction::Step(step)),
    }
}

fn wants_dose(viewpoint: &PlayerView) -> bool {
    let next = next_mutating_dose(&viewpoint.player, viewpoint.run, true);
    let is_in_reach = next.is_some_and(|dose| dose < viewpoint.content.rules.sickening_dose.into());
    choices::wants_mutation(viewpoint)
        && is_in_reach
        && viewpoint.player.stats.shielding <= 50
        && inventory::provisions(viewpoint) > 400
}

fn is_glowing(viewpoint: &PlayerView, tile: IVec2) -> bool {
    viewpoint
        .knowledge
        .remembered(tile)
        .is_some_and(|cell| viewpoint.content[cell.ground].radiation > 0)
}

fn to_radiation(viewpoint: &PlayerView) -> Option<IVec2> {
    wants_dose(viewpoint).then(|| {
        travel::route(viewpoint, |tile| {
            is_glowing(viewpoint, tile) && !viewpoint.knowledge.is_in_set_piece(tile)
        })
    })?
}

/// Makes for the best thing in the set piece that it has not stood on.
fn to_prize(viewpoint: &PlayerView) -> Option<IVec2> {
    let room = viewpoint
        .knowledge
        .set_piece
        .filter(|_| viewpoint.player.health_percent() >= FIT_TO_RAID)?;
    let worth = |tile| {
        let cell = viewpoint
            .knowledge
            .remembered(tile)
            .filter(|cell| !cell.is_visited)?;
        Some((
            inventory::worth(
                viewpoint,
                GameObject::new(viewpoint.content, cell.item?),
                None,
            ),
            tile,
        ))
    };
    let (_, best) = tiles_in(room.area)
        .filter_map(worth)
        .filter(|&(worth, _)| worth > 0)
        .max_by_key(|&(worth, _)| worth)?;
    travel::route(viewpoint, |tile| tile == best)
}
