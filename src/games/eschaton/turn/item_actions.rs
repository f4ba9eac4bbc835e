//! Picking up, dropping, eating, equipping and lighting items.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource},
    run_state::CurrentAction,
    schedules::RuleSchedule,
};
use crate::games::eschaton::{
    actors::{
        action::{ActorAction, ItemAction},
        actors_param::Actors,
    },
    content::{CellEffect, CellFlags},
    zone::{
        areas::tiles_in,
        map::ZoneMap,
        object::{GameObject, HarmOrigin, ItemPlacement},
        plan::Landmarks,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::Item, perform_item_action);
}

fn perform_item_action(
    current: Res<CurrentAction>,
    landmarks: Res<Landmarks>,
    mut actors: Actors,
    mut output: RuleOutput,
) {
    let ActorAction::Item(action) = current.action else {
        return;
    };
    let entity = current.actor;
    let content = actors.content();
    let info = actors.get(entity).info();
    match action {
        ItemAction::Get(index) => pick_up(&mut actors, &mut output, entity, index, &landmarks),
        ItemAction::EatFromFloor(index) => {
            let (item, object) = actors.map.objects_at(info.at, CellFlags::ITEM)[index];
            if try_to_eat(&mut actors, &mut output, entity, object) {
                actors.map.remove(item, info.at);
            }
        }
        ItemAction::Eat(slot) => {
            let object = actors.inventory_mut(entity)[slot].object;
            if try_to_eat(&mut actors, &mut output, entity, object) {
                actors.inventory_mut(entity).take_one(slot, &content);
            }
        }
        ItemAction::Drop(slot) => {
            let objects = actors.inventory_mut(entity).take_all(slot, &content);
            output.announce(info, ActorEvent::Dropped(objects[0], objects.len() as u8));
            // The top of the stack is dropped last, so that it ends up on top of the pile.
            for mut object in objects.into_iter().rev() {
                object.placement = ItemPlacement::Discarded;
                actors.map.drop_object(object, info.at);
            }
        }
        ItemAction::Equip(slot) => {
            let mut inventory = actors.inventory_mut(entity);
            let object = inventory[slot].object;
            // Whatever was in the same equipment slot is unequipped.
            for (index, stack) in inventory.iter_mut().enumerate() {
                if stack.object.item(&content).slot == object.item(&content).slot {
                    stack.is_equipped = index == slot;
                }
            }
            output.announce(info, ActorEvent::Equipped(object));
        }
        ItemAction::Remove(slot) => {
            let mut inventory = actors.inventory_mut(entity);
            inventory[slot].is_equipped = false;
            output.announce(info, ActorEvent::Unequipped(inventory[slot].object));
        }
        ItemAction::ToggleLamp(slot) => {
            let mut inventory = actors.inventory_mut(entity);
            let lamp = &mut inventory[slot].object;
            lamp.is_lit = !lamp.is_lit;
            output.announce(info, ActorEvent::ToggledLamp(*lamp));
        }
    }
}

/// Picks up an item, together with any items in the same cell that stack with it.
fn pick_up(
    actors: &mut Actors,
    output: &mut RuleOutput,
    entity: Entity,
    index: usize,
    landmarks: &Landmarks,
) {
    let content = actors.content();
    let info = actors.get(entity).info();
    let pile = actors.map.objects_at(info.at, CellFlags::ITEM);
    let (_, wanted) = pile[index];
    let mut count = 0_u8;
    for (item, object) in pile {
        let is_wanted = object.stacks_with(wanted) && object.is_prize() == wanted.is_prize();
        if is_wanted && actors.inventory_mut(entity).has_room(object) {
            actors.inventory_mut(entity).add(object, &content);
            actors.map.remove(item, info.at);
            count = count.saturating_add(1);
        }
    }
    output.announce(info, ActorEvent::PickedUp(wanted, count));
    if wanted.placement == ItemPlacement::OneOfSeveral
        && let Some(set_piece) = landmarks.set_piece
    {
        remove_prizes(&mut actors.map, set_piece.area);
        output.announce(info, ActorEvent::ChosePrize);
    }
}

fn remove_prizes(map: &mut ZoneMap, area: IRect) {
    for tile in tiles_in(area) {
        for (item, object) in map.objects_at(tile, CellFlags::ITEM) {
            if object.is_prize() {
                map.remove(item, tile);
            }
        }
    }
}

/// Feeds an item to an actor, and returns whether it was eaten. An inedible item hurts instead.
fn try_to_eat(
    actors: &mut Actors,
    output: &mut RuleOutput,
    entity: Entity,
    object: GameObject,
) -> bool {
    let content = actors.content();
    let eater = actors.get(entity);
    let info = eater.info();
    let food = eater.nourishment(object);
    let origin = HarmOrigin {
        is_players: info.role.is_player(),
        object: Some(object),
    };
    let cause = EffectCause::indirect(DamageSource::Eaten(object), origin);
    if food == 0 {
        output.announce(info, ActorEvent::TriedToEat(object));
        let damage = object.item(&content).damage;
        output.queue_effect(info.at, cause, CellEffect::Hurt(damage));
        return false;
    }
    actors.body_mut(entity).feed(food, &content);
    output.announce(info, ActorEvent::Ate(object));
    for effect in object.eating_effects(&content) {
        output.queue_effect(info.at, cause, effect);
    }
    true
}
