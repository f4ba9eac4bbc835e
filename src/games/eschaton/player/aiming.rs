//! Targeting: what a throw or a power would do, as far as the player knows the map.

use bevy::{platform::collections::HashSet, prelude::*};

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
    /// The cells of the visible creatures that would be harmed, nearest first.
    pub victims: Vec<IVec2>,
}

/// The strongest area effect that reaches a cell. The variants are in order of strength.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum AreaReach {
    None,
    Flash,
    /// A blast that does this much damage.
    Blast(u8),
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
        victims: Vec::new(),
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
    /// Fills in the blast area and who is harmed, following every chain reaction.
    fn follow_effects(&mut self, player_view: &PlayerView, mut effects: Vec<(IVec2, CellEffect)>) {
        let player = &player_view.player;
        // A cell burns once and a creature dies once, which makes a chain reaction end.
        let mut ignited = HashSet::new();
        let mut killed = HashSet::new();
        let mut harmed = HashSet::new();
        let mut reached = player_view.knowledge.memory.filled(AreaReach::None);
        // A blast passes over the cells that one as strong has hit, so a long chain stays cheap.
        let mut reach_new_cells = |centre, radius, reach| {
            let cell_flags = |tile| player_view.flags_at(tile);
            let is_new = |tile: IVec2| reached[tile] < reach;
            let cells = blast_area(centre, radius, player_view.size(), cell_flags, is_new);
            for &cell in &cells {
                reached[cell] = reach;
            }
            cells
        };
        while let Some((tile, effect)) = effects.pop() {
            let creature = player_view.creature_at(tile);
            let actor = creature.or((tile == player.at).then_some(player));
            if actor.is_some_and(|actor| is_harmful(player_view, effect, actor)) {
                harmed.insert(tile);
            }
            match effect {
                CellEffect::Blast(radius, damage) => {
                    for cell in reach_new_cells(tile, radius, AreaReach::Blast(damage)) {
                        effects.push((cell, CellEffect::Hurt(damage)));
                        effects.push((cell, CellEffect::Kindle));
                    }
                }
                CellEffect::Flash(radius, _) => {
                    reach_new_cells(tile, radius, AreaReach::Flash);
                }
                CellEffect::Kindle if ignited.insert(tile) => {
                    effects
                        .extend(effects_of_burning(player_view, tile).map(|effect| (tile, effect)));
                }
                CellEffect::Hurt(amount) => {
                    // Assume the worst, which is that an ambush multiplies the damage.
                    if let Some(victim) = creature
                        && i32::from(victim.body.hp) <= AMBUSH_MULTIPLIER * i32::from(amount)
                        && killed.insert(tile)
                    {
                        let ending = &victim.kind.on_destroyed;
                        effects.extend(ending.iter().map(|&effect| (tile, effect)));
                    }
                }
                _ => {}
            }
        }
        let is_reached = |&tile: &IVec2| reached[tile] != AreaReach::None;
        self.blast_area = reached.tiles().filter(is_reached).collect();
        self.harms_player = harmed.contains(&player.at);
        let creatures = player_view.visible_creatures.iter();
        self.victims = creatures
            .map(|creature| creature.at)
            .filter(|tile| harmed.contains(tile))
            .collect();
    }
}

/// Returns whether an effect on an actor's cell counts as an attack on that actor.
fn is_harmful(player_view: &PlayerView, effect: CellEffect, actor: &Actor) -> bool {
    let is_creature = !actor.role.is_player();
    match effect {
        CellEffect::Hurt(_) | CellEffect::Poison(_) | CellEffect::Stun(_) => true,
        CellEffect::Kindle => {
            !actor.has(Traits::FIREPROOF)
                && !player_view.flags_at(actor.at).contains(CellFlags::WATER)
        }
        // The player seeks doses and mutations, and cannot be shoved by their own power.
        CellEffect::Dose(1..) | CellEffect::Mutate | CellEffect::Shove => is_creature,
        CellEffect::Possess(_) => is_creature && player_view.player.has(Traits::HAUNTS),
        _ => false,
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
