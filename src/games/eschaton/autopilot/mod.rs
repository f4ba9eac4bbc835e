//! A player for `sim --autopilot`. It keeps no notes and reads only what the screen could show:
//! its own body and pack, the remembered map, and the creatures in sight.

mod fighting;
mod packing;

use bevy::prelude::*;

use super::{
    actions::{Action, Means},
    actors::Actor,
    content::Is,
    keys,
    knowledge::Knowledge,
    questions::{Answer, Asking, Topic, choices, page},
    run::{Control, Run},
    things::{cell, piles},
    travel,
};
use crate::grid::{paths::EIGHT_WAYS, tick::Key};

/// After this many turns for each zone so far, it stops exploring as soon as it knows the way on.
const PATIENCE: u32 = 450;

pub(super) fn choose_key(world: &World) -> Key {
    key_for(world, choose_action(world, &Actor::controlled(world)))
}

fn choose_action(world: &World, me: &Actor) -> Action {
    if me.entity != world.resource::<Control>().hero {
        return fighting::as_host(world, me);
    }
    leave_fire(world, me)
        .or_else(|| fighting::fight(world, me))
        .or_else(|| fighting::finish_off(world, me))
        .or_else(|| packing::look_after(world, me))
        .or_else(|| rest(world, me))
        .or_else(|| press_on(world, me))
        .unwrap_or(Action::Wait)
}

/// Neighbouring cells are always in sight.
fn leave_fire(world: &World, me: &Actor) -> Option<Action> {
    let at = |step: IVec2| cell(piles(world), me.at + step);
    let is_in_danger = |step| at(step).intersects(Is::FIRE | Is::FLAMMABLE);
    let is_fire_near = EIGHT_WAYS.iter().any(|&step| at(step).contains(Is::FIRE));
    let free = || EIGHT_WAYS.into_iter().filter(|&step| !at(step).intersects(Is::SOLID | Is::ACTOR | Is::FIRE));
    let water = free().find(|&step| me.body.burning > 0 && at(step).contains(Is::WATER));
    let must_move = at(IVec2::ZERO).contains(Is::FIRE) || (is_fire_near && is_in_danger(IVec2::ZERO));
    water.or_else(|| free().filter(|_| must_move).min_by_key(|&step| is_in_danger(step))).map(Action::Step)
}

fn rest(world: &World, me: &Actor) -> Option<Action> {
    let rules = &me.content.rules;
    let can_heal = me.stats.healing > 0 && me.body.food > rules.hungry / 2 && me.body.dose < rules.sickening_dose;
    let is_safe = !cell(piles(world), me.at).contains(Is::RADIOACTIVE) && fighting::foes(world, me).next().is_none();
    (can_heal && is_safe && me.fitness() < 70).then_some(Action::Wait)
}

fn press_on(world: &World, me: &Actor) -> Option<Action> {
    let run = world.resource::<Run>();
    let is_pressed = run.turns > PATIENCE * u32::from(run.depth) || run.is_in_last_zone(me.content);
    let step = match is_pressed {
        true if travel::is_on_exit(world) => None,
        true => travel::to_exit(world).or_else(|| travel::exploring(world)),
        false => travel::exploring(world),
    };
    let Some(step) = step else { return travel::is_on_exit(world).then_some(Action::Descend) };
    // Someone peaceful in the way gets a few turns to move.
    let is_blocked = world.resource::<Knowledge>().sees(me.at + step) && Actor::at(world, me.at + step).is_some();
    (!is_blocked || run.turns.is_multiple_of(8)).then_some(Action::Step(step))
}

/// The next key on the way to `action`: its command, or the answer that leads to it.
fn key_for(world: &World, action: Action) -> Key {
    let Some(topic) = world.resource::<Asking>().topic else {
        return match action {
            Action::Wait | Action::Cry => Key::NONE,
            Action::Step(step) => keys::for_step(step),
            Action::Get(_) => keys::GET,
            Action::Drop(_) => keys::DROP,
            Action::Eat(_) | Action::Graze(_) => keys::EAT,
            Action::Equip(_) => keys::EQUIP,
            Action::Remove(_) => keys::REMOVE,
            Action::Apply(Means::Throw(_), _) => keys::THROW,
            Action::Switch(_) | Action::Apply(..) | Action::LetGo => keys::USE,
            Action::Descend => keys::STAIRS,
        };
    };
    let leads_there = |&(_, answer): &(String, Answer)| match (answer, action) {
        (Answer::Ask(Topic::Target(offered)), Action::Apply(means, _)) => offered == means,
        _ => answer == Answer::Do(action),
    };
    let page = page(world);
    let later = choices(world, topic).iter().any(leads_there).then(|| page.len() - 1);
    // A wait withdraws the question and passes a turn, so no misunderstanding can stop the clock.
    page.iter().position(leads_there).or(later).map_or(Key::NONE, keys::for_choice)
}
