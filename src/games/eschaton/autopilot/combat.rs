//! What the autopilot does with enemies in sight.

use bevy::math::IVec2;

use crate::{
    games::eschaton::{
        actors::{
            action::{Ability, ActorAction},
            actor::{Actor, ActorRole},
            ai_state::AiMode,
            combat::{THROWING_RANGE, can_strike, hit_chance},
            perception::{Disposition, disposition},
        },
        content::{CellEffect, Traits},
        player::{aiming::forecast, player_view::PlayerView, travel},
    },
    grid::space::sight::chebyshev_distance,
};

/// The enemies that are awake, but for those that keep a set piece while it is outside.
pub(super) fn foes<'a, 'w>(viewpoint: &'a PlayerView<'w>) -> impl Iterator<Item = &'a Actor<'w>> {
    let is_roused = |other: &&Actor| {
        other.ai.mood != AiMode::Asleep
            && (!other.ai.is_keeper || viewpoint.knowledge.is_in_set_piece(viewpoint.player.at))
    };
    viewpoint
        .visible_creatures
        .iter()
        .filter(is_roused)
        .filter(|other| disposition(other, &viewpoint.player) == Disposition::Hostile)
}

/// Damage in ten thousand turns, roughly.
fn harm(from: &Actor, to: &Actor) -> i64 {
    let quarters = (3 * from.stats.damage - 2 * to.stats.armour).max(4);
    i64::from(quarters * hit_chance(&from.stats, &to.stats)) * i64::from(from.stats.speed) / 4
}

/// The health that killing `foe` toe to toe would cost.
fn price(me: &Actor, foe: &Actor) -> i64 {
    i64::from(foe.body.hp) * harm(foe, me) / harm(me, foe) + 1
}

/// Something in the pack or the body with such an effect, that reaches that far.
pub(super) fn means_to(
    me: &Actor,
    distance: i32,
    wanted: impl Fn(CellEffect) -> bool,
) -> Option<Ability> {
    let mut all = (0..me.inventory.len())
        .map(Ability::Use)
        .chain((0..me.body.mutations.len()).map(Ability::Will));
    all.find(|means| {
        means.power(me).is_some_and(|power| {
            let reaches = (power.range == 0) == (distance == 0) && distance <= power.range.into();
            reaches
                && me.body.food >= 2 * u16::from(power.cost)
                && power.effects.iter().copied().any(&wanted)
        })
    })
}

pub(super) fn fight(viewpoint: &PlayerView) -> Option<ActorAction> {
    let me = &viewpoint.player;
    let near: Vec<&Actor> = foes(viewpoint)
        .filter(|foe| chebyshev_distance(me.at, foe.at) <= THROWING_RANGE)
        .collect();
    let worst = near.iter().max_by_key(|foe| price(me, foe))?;
    let is_grave =
        near.iter().map(|foe| price(me, foe)).sum::<i64>() * 3 > i64::from(me.body.hp) * 2;
    let in_reach = near
        .iter()
        .filter(|foe| can_strike(me, foe.at, |tile| viewpoint.flags_at(tile)))
        .min_by_key(|foe| foe.body.hp);
    let on_self = |wanted: fn(CellEffect) -> bool| {
        means_to(me, 0, wanted).map(|means| ActorAction::Apply(means, me.at))
    };

    let rescue = || {
        on_self(|effect| matches!(effect, CellEffect::Heal(_)))
            .or(on_self(|effect| effect == CellEffect::Blink))
    };
    let boost = || match in_reach? {
        foe if foe.body.stunned == 0 => on_self(|effect| matches!(effect, CellEffect::Flash(..)))
            .or(on_self(|effect| matches!(effect, CellEffect::Haste(_)))
                .filter(|_| me.body.hasted == 0)),
        _ => None,
    };
    let last_resort = me.is_badly_hurt().then(rescue).flatten();
    let trick = || {
        is_grave
            .then(|| trick(viewpoint, worst, near.len()).or_else(boost))
            .flatten()
    };
    let blow = || in_reach.map(|foe| ActorAction::Strike(foe.at));
    last_resort
        .or_else(trick)
        .or_else(blow)
        .or_else(|| at_range(viewpoint, near[0]))
}

/// A neighbour that would rather flee is cornered, and will bite, or is supper. A sleeping enemy is an ambush.
pub(super) fn finish_off(viewpoint: &PlayerView) -> Option<ActorAction> {
    let is_easy = |other: &&Actor| match disposition(other, &viewpoint.player) {
        Disposition::Afraid => true,
        Disposition::Hostile => viewpoint.knowledge.is_in_set_piece(viewpoint.player.at),
        Disposition::Peaceful => false,
    };
    let mut in_reach = viewpoint
        .visible_creatures
        .iter()
        .filter(|other| can_strike(&viewpoint.player, other.at, |tile| viewpoint.flags_at(tile)));
    in_reach
        .find(is_easy)
        .map(|other| ActorAction::Strike(other.at))
}

/// The action, if it would land on that cell and do the autopilot no harm.
fn aimed(viewpoint: &PlayerView, means: Ability, tile: IVec2) -> Option<ActorAction> {
    forecast(viewpoint, means, tile)
        .filter(|it| it.end == tile && !it.harms_player)
        .map(|_| ActorAction::Apply(means, tile))
}

/// Spends a bomb or a possession on a foe that is worth it.
fn trick(viewpoint: &PlayerView, foe: &Actor, foes: usize) -> Option<ActorAction> {
    let (me, distance) = (
        &viewpoint.player,
        chebyshev_distance(viewpoint.player.at, foe.at),
    );
    let is_safe_bomb = |effect: &CellEffect| matches!(*effect, CellEffect::Blast(radius, _) if i32::from(radius) + 1 < distance);
    let bomb = me
        .inventory
        .iter()
        .position(|held| me.content[held.thing.kind].ending.iter().any(is_safe_bomb));
    let takeover = means_to(me, distance, |effect| {
        matches!(effect, CellEffect::Possess(_))
    });
    let takeover = takeover.filter(|_| foes > 1 && !foe.has(Traits::MACHINE));
    aimed(viewpoint, bomb.map(Ability::Throw).or(takeover)?, foe.at)
}

fn at_range(viewpoint: &PlayerView, foe: &Actor) -> Option<ActorAction> {
    let (me, distance) = (
        &viewpoint.player,
        chebyshev_distance(viewpoint.player.at, foe.at),
    );
    let is_missile = |slot: &usize| {
        let thing = me.inventory[*slot].thing;
        thing.item(me.content).thrown > 0 && me.content[thing.kind].ending.is_empty()
    };
    let is_coming = foe.ai.mood == AiMode::Hunting && !foe.has(Traits::STILL | Traits::SHUNS_LIGHT);
    let missile = (0..me.inventory.len())
        .find(is_missile)
        .filter(|_| is_coming && distance <= 4);
    // Letting it come wins the first blow; doing so only now and then keeps a stand-off from lasting.
    let lets_it_come = is_coming && distance == 2 && !viewpoint.run.turns.is_multiple_of(3);
    missile
        .and_then(|slot| aimed(viewpoint, Ability::Throw(slot), foe.at))
        .or(lets_it_come.then_some(ActorAction::Wait))
}

/// In a borrowed body, it picks a fight with the nearest creature.
pub(super) fn as_host(viewpoint: &PlayerView) -> ActorAction {
    let victim = viewpoint
        .visible_creatures
        .iter()
        .find(|other| other.role == ActorRole::Other);
    let Some(step) = victim.and_then(|victim| travel::route(viewpoint, |tile| tile == victim.at))
    else {
        return ActorAction::LetGo;
    };
    match viewpoint.creature_at(viewpoint.player.at + step) {
        Some(other) if other.role == ActorRole::Other => ActorAction::Strike(other.at),
        None if !viewpoint.player.has(Traits::STILL) => ActorAction::Step(step),
        _ => ActorAction::LetGo,
    }
}
