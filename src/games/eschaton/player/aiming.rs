//! Targeting: what a throw or a power would do, as far as the player knows the map.

use bevy::prelude::*;

use super::{keys, knowledge::RememberedCell, player_view::PlayerView};
use crate::{
    games::eschaton::{
        actors::{action::Ability, actor::Actor, combat::AMBUSH_MULTIPLIER},
        content::{CellEffect, CellFlags, Traits},
        zone::{
            areas::map_bounds,
            object::GameObject,
            trajectory::{Trajectory, blast_area},
        },
    },
    grid::{
        sim::tick::Key,
        space::sight::{chebyshev_distance, line},
    },
};

/// The expected result of using an ability on a cell.
pub(crate) struct AimForecast {
    /// The cells that the missile would cross.
    pub path: Vec<IVec2>,
    /// The cell where the missile would land, or the power would take effect.
    pub end: IVec2,
    /// The cells that a blast or a flash would reach, including those of a chain reaction.
    pub blast_area: Vec<IVec2>,
    pub harms_player: bool,
}

/// Predicts the result of aiming at `target`. Returns `None` if the player lacks the ability.
pub(crate) fn forecast_aim(
    player_view: &PlayerView,
    ability: Ability,
    target: IVec2,
) -> Option<AimForecast> {
    let cell_flags = |tile| player_view.flags_at(tile);
    let trajectory = Trajectory::new(player_view.player.at, target, cell_flags);
    let (end, effects) = if let Ability::Throw(slot) = ability {
        let object = player_view.player.inventory.get(slot)?.object;
        (
            trajectory.landing,
            effects_of_throw(player_view, object, &trajectory),
        )
    } else {
        let end = trajectory.point_of_effect(cell_flags);
        let power = ability.power(&player_view.player)?;
        (
            end,
            power.effects.iter().map(|&effect| (end, effect)).collect(),
        )
    };
    let mut forecast = AimForecast {
        path: trajectory.path,
        end,
        blast_area: Vec::new(),
        harms_player: false,
    };
    forecast.follow_effects(player_view, effects);
    Some(forecast)
}

/// Returns the effects that a thrown item would have if it did its full damage.
fn effects_of_throw(
    player_view: &PlayerView,
    object: GameObject,
    trajectory: &Trajectory,
) -> Vec<(IVec2, CellEffect)> {
    let kind = &player_view.content[object.kind];
    let landing = trajectory.landing;
    let mut effects = Vec::new();
    if kind.flags.contains(CellFlags::FRAGILE) {
        effects.extend(kind.on_destroyed.iter().map(|&effect| (landing, effect)));
    }
    if object.is_aflame(player_view.content)
        && let Some(tile) = trajectory.cell_to_ignite(|tile| player_view.flags_at(tile))
    {
        effects.push((tile, CellEffect::Kindle));
    }
    if player_view.creature_at(landing).is_some() {
        let damage =
            u8::try_from(object.item(player_view.content).thrown_damage()).unwrap_or(u8::MAX);
        effects.push((landing, CellEffect::Hurt(damage)));
    }
    effects
}

impl AimForecast {
    /// Fills in the blast area and the danger to the player, following every chain reaction.
    fn follow_effects(&mut self, player_view: &PlayerView, mut effects: Vec<(IVec2, CellEffect)>) {
        let player = &player_view.player;
        let cells_within = |centre, radius| {
            blast_area(centre, radius, player_view.size(), |tile| {
                player_view.flags_at(tile)
            })
        };
        // A cell burns once and a creature dies once, which makes a chain reaction end.
        let mut ignited = Vec::new();
        let mut killed = Vec::new();
        while let Some((tile, effect)) = effects.pop() {
            match effect {
                CellEffect::Blast(radius, damage) => {
                    for cell in cells_within(tile, radius) {
                        effects.push((cell, CellEffect::Hurt(damage)));
                        effects.push((cell, CellEffect::Kindle));
                        self.blast_area.push(cell);
                    }
                }
                CellEffect::Flash(radius, _) => self.blast_area.extend(cells_within(tile, radius)),
                CellEffect::Kindle if !ignited.contains(&tile) => {
                    ignited.push(tile);
                    self.harms_player |= tile == player.at
                        && !player.has(Traits::FIREPROOF)
                        && !player_view.flags_at(tile).contains(CellFlags::WATER);
                    effects
                        .extend(effects_of_burning(player_view, tile).map(|effect| (tile, effect)));
                }
                CellEffect::Hurt(_) | CellEffect::Poison(_) | CellEffect::Stun(_)
                    if tile == player.at =>
                {
                    self.harms_player = true;
                }
                CellEffect::Hurt(amount) if !killed.contains(&tile) => {
                    // Assume the worst, which is that an ambush multiplies the damage.
                    if let Some(victim) = player_view.creature_at(tile)
                        && i32::from(victim.body.hp) <= AMBUSH_MULTIPLIER * i32::from(amount)
                    {
                        killed.push(tile);
                        effects.extend(
                            victim
                                .kind
                                .on_destroyed
                                .iter()
                                .map(|&effect| (tile, effect)),
                        );
                    }
                }
                _ => {}
            }
        }
        self.blast_area.sort_by_key(IVec2::to_array);
        self.blast_area.dedup();
    }
}

/// Returns the effects of burning the objects that the player remembers in a cell.
fn effects_of_burning(player_view: &PlayerView, tile: IVec2) -> impl Iterator<Item = CellEffect> {
    player_view
        .knowledge
        .remembered(tile)
        .into_iter()
        .flat_map(RememberedCell::kinds)
        .map(|kind| &player_view.content[kind])
        .filter(|kind| kind.flammability > 0)
        .flat_map(|kind| kind.on_destroyed.iter().copied())
}

/// Returns the visible creatures that are in range with no wall in the way, nearest first.
pub(crate) fn targets_in_range<'a, 'w>(
    player_view: &'a PlayerView<'w>,
    ability: Ability,
) -> impl Iterator<Item = &'a Actor<'w>> {
    let from = player_view.player.at;
    let range = ability.range(&player_view.player);
    player_view
        .visible_creatures
        .iter()
        .filter(move |creature| {
            range.is_some_and(|range| chebyshev_distance(from, creature.at) <= range)
                && Trajectory::new(from, creature.at, |tile| player_view.flags_at(tile))
                    .obstacle
                    .is_none()
        })
}

/// Returns the cells that the targeting cursor may be on.
pub(crate) fn cursor_bounds(player_view: &PlayerView, ability: Ability) -> IRect {
    let range = ability.range(&player_view.player).unwrap_or(0);
    IRect::from_center_half_size(player_view.player.at, IVec2::splat(range))
        .intersect(map_bounds(player_view.size()))
}

/// Returns the keys that answer a targeting prompt with a cell, by moving the cursor there.
pub(crate) fn keys_to_target(player_view: &PlayerView, target: IVec2) -> Vec<Key> {
    let mut sequence = vec![keys::CURSOR];
    let mut cursor = player_view.player.at;
    for tile in line(player_view.player.at, target) {
        sequence.push(keys::for_step(tile - cursor));
        cursor = tile;
    }
    sequence.push(keys::for_choice(0));
    sequence
}
