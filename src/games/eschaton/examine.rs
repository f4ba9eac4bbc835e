//! What the player learns by looking closely at a cell, with the odds of a fight.

use bevy::prelude::*;

use super::{
    actors::Actor,
    combat::{damage, hit_chance, is_off_guard},
    content::{Content, Gifts, Is, Kind, Slot},
    describe::{label, state},
    knowledge::Knowledge,
    things::{Thing, things_at},
};
use crate::grid::random::Dice;

/// The chance in a hundred that `me` outlasts `foe`, trading plain blows from now on. It is
/// counted over a fixed series of trial fights, whose dice are their own and never the run's.
pub(super) fn odds(world: &World, me: &Actor, foe: &Actor) -> i32 {
    const TRIALS: i32 = 200;
    const LONGEST_FIGHT: usize = 400;
    let (mut dice, is_ambush) = (Dice::new(0), is_off_guard(world, foe));
    let mut wins_once = || {
        let mut sides = [me, foe].map(|actor| (&actor.stats, i32::from(actor.body.hp), 0));
        for blow in 0..LONGEST_FIGHT {
            let turn = usize::from(sides[1].2 < sides[0].2);
            let (attacker, target, is_sure) = (sides[turn].0, sides[1 - turn].0, blow == 0 && is_ambush);
            sides[turn].2 += 10_000 / attacker.speed;
            if is_sure || dice.chance(hit_chance(attacker, target)) {
                sides[1 - turn].1 -= damage(attacker.damage, target, &mut dice) * if is_sure { 2 } else { 1 };
            }
            if sides[1 - turn].1 <= 0 {
                return turn == 0;
            }
        }
        false
    };
    (0..TRIALS).map(|_| i32::from(wins_once())).sum::<i32>() * 100 / TRIALS
}

/// A few sentences about the most interesting thing in a cell; none for a cell that was never seen.
pub(crate) fn examine(world: &World, tile: IVec2) -> Vec<String> {
    let (me, knowledge) = (Actor::controlled(world), world.resource::<Knowledge>());
    let Some(memory) = knowledge.recalls(tile) else { return Vec::new() };
    let ground = &me.content[memory.ground];
    if !knowledge.sees(tile) {
        let kind = memory.item.map_or(ground, |item| &me.content[item]);
        return vec![format!("Remembered: {}. {}", kind.name, kind.about)];
    }
    if let Some(other) = Actor::at(world, tile) {
        return if other.entity == me.entity { oneself(&me) } else { creature(world, &me, &other) };
    }
    let mut pile = things_at(world, tile, Is::empty()).map(|(_, thing)| thing);
    let Some(top) = pile.next() else { return Vec::new() };
    let (kind, below) = (&me.content[top.kind], pile.map(|thing| thing.name(me.content)).collect::<Vec<_>>());
    let mut lines = vec![format!("{}. {}", top.name(me.content), kind.about)];
    let sentence =
        |start: &str, words: Vec<String>| (!words.is_empty()).then(|| format!("{start}{}.", words.join(", ")));
    lines.extend(if kind.item.is_some() { Some(item_facts(top, me.content)) } else { sentence("", hazards(kind)) });
    lines.extend(sentence("Under it: ", below));
    lines.iter().map(|line| capitalised(line)).collect()
}

/// Every mutation, and then everything in the pack.
pub(crate) fn belongings(world: &World) -> Vec<String> {
    let Actor { pack, body, content, .. } = Actor::controlled(world);
    let items = pack.iter().map(|held| {
        format!("{}. {} {}", label(held, content), content[held.thing.kind].about, item_facts(held.thing, content))
    });
    let mutations = body.mutations(content).map(|mutation| format!("{}. {}", mutation.name, mutation.about));
    mutations.chain(items).map(|line| capitalised(&line)).collect()
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn hazards(kind: &Kind) -> Vec<String> {
    let burns = (kind.catches > 0).then(|| "flammable".to_owned());
    burns.into_iter().chain((kind.radiation > 0).then(|| format!("dose {} a turn", kind.radiation))).collect()
}

/// "Damage 3, food 0, aim +10."
fn item_facts(thing: Thing, content: &Content) -> String {
    let item = thing.item(content);
    let mut facts = vec![format!("Damage {}", item.damage), format!("food {}", thing.food(content))];
    facts.extend((item.thrown > 0).then(|| format!("{:+} when thrown", item.thrown)));
    let Gifts { health, damage, armour, aim, dodge, speed, sight, senses, appetite, healing, shielding, .. } =
        item.gifts;
    let names = "health damage armour aim dodge speed sight senses appetite healing shielding".split(' ');
    let gifts = names.zip([health, damage, armour, aim, dodge, speed, sight, senses, appetite, healing, shielding]);
    facts.extend(gifts.filter(|&(_, amount)| amount != 0).map(|(name, amount)| format!("{name} {amount:+}")));
    facts.extend(hazards(&content[thing.kind]));
    facts.join(", ") + "."
}

fn oneself(me: &Actor) -> Vec<String> {
    let Gifts { damage, armour, aim, dodge, speed, .. } = me.stats;
    let weapon = me.pack.equipped(Slot::Weapon, me.content).map_or("nothing".to_owned(), |it| it.name(me.content));
    vec![
        format!("You, the {}. {}", me.kind.name, me.kind.about),
        format!("Wielding {weapon}: damage {damage}, aim {aim}. Armour {armour}, dodge {dodge}, speed {speed}."),
    ]
}

fn creature(world: &World, me: &Actor, other: &Actor) -> Vec<String> {
    let blows =
        |from: &Actor, at: &Actor| format!("{}% for up to {}", hit_chance(&from.stats, &at.stats), from.stats.damage);
    let (name, health) = (capitalised(&other.kind.name), format!("{}/{}", other.body.hp, other.stats.health));
    let mut lines = vec![
        format!("{name}, {}, {health}. {}", state(world, other), other.kind.about),
        format!(
            "You hit {}; it hits {}. Odds of winning: {}%.",
            blows(me, other),
            blows(other, me),
            odds(world, me, other)
        ),
    ];
    let mutations = other.body.mutations(me.content).map(|mutation| mutation.name.clone());
    let has: Vec<String> = other.pack.iter().map(|held| label(held, me.content)).chain(mutations).collect();
    lines.extend((!has.is_empty()).then(|| format!("It has: {}.", has.join(", "))));
    lines
}
