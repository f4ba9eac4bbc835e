//! The text that describes items, mutations and stats.

use super::grammar::counted;
use crate::{
    games::eschaton::{
        actors::{actor::Actor, body::ActorStats},
        content::{Content, EquipSlot, Mutation, ObjectKind, StatModifiers, Traits, flag_names},
        items::{
            inventory::ItemStack,
            value::{WEAPON_TRAITS, is_gear},
        },
        zone::object::GameObject,
    },
    grid::level::text::capitalise,
};

/// Returns a label such as "knife (wielded)", "two loaves of bread" or "lit candle (212)".
pub(crate) fn stack_label(stack: &ItemStack, content: &Content) -> String {
    let object = stack.object;
    // Only the top item of a stack is lit or equipped.
    let is_single = stack.count == 1;
    let mut label = if is_single {
        object.name(content)
    } else {
        counted(object, stack.count.into(), content)
    };
    if object.is_lit && !is_single {
        label += ", one lit";
    }
    if content[object.kind].fuel > 1 {
        label += &format!(" ({})", stack.charge(content));
    }
    if stack.is_equipped {
        let is_weapon = object.item(content).slot == EquipSlot::Weapon;
        label += if is_single { " (" } else { " (one " };
        label += if is_weapon { "wielded)" } else { "worn)" };
    }
    label
}

/// Returns a phrase for each way in which a kind is dangerous to be near.
pub(super) fn hazards_of(kind: &ObjectKind) -> Vec<String> {
    let mut hazards = Vec::new();
    if kind.flammability > 0 {
        hazards.push("flammable".to_owned());
    }
    if kind.radiation > 0 {
        hazards.push(format!("dose {} a turn", kind.radiation));
    }
    hazards
}

fn named_stats<N: Default>(stats: StatModifiers<N>) -> [(&'static str, N); 11] {
    [
        ("health", stats.health),
        ("damage", stats.damage),
        ("armour", stats.armour),
        ("aim", stats.aim),
        ("dodge", stats.dodge),
        ("speed", stats.speed),
        ("sight", stats.sight),
        ("senses", stats.senses),
        ("appetite", stats.appetite),
        ("healing", stats.healing),
        ("shielding", stats.shielding),
    ]
}

/// Returns text such as "Damage 3, food 0, aim +10.", and a sentence for each weapon trait.
pub(super) fn item_stats_text(object: GameObject, content: &Content) -> String {
    let item = object.item(content);
    let mut phrases = vec![
        format!("Damage {}", item.damage),
        format!("food {}", object.food(content)),
    ];
    if item.throw_bonus > 0 {
        phrases.push(format!("{:+} when thrown", item.throw_bonus));
    }
    for (name, amount) in named_stats(item.modifiers) {
        if amount != 0 {
            phrases.push(format!("{name} {amount:+}"));
        }
    }
    phrases.extend(hazards_of(&content[object.kind]));
    let mut text = phrases.join(", ") + ".";
    for weapon_trait in item.modifiers.traits & WEAPON_TRAITS {
        text += match weapon_trait {
            Traits::REACHES => " Reach: it strikes two cells away in a straight line.",
            Traits::SWEEPS => " Sweep: it strikes every enemy beside you.",
            Traits::SHOVES => " Shove: half of its blows push the target back.",
            _ => " Silent: nobody hears it, and an ambush counts treble.",
        };
    }
    text
}

/// Describes what equipping an item would change, such as "damage +2, aim -10, reaches".
pub(super) fn stat_changes_text(actor: &Actor, object: GameObject) -> String {
    let content = actor.content;
    // Trying the item on in a copy of the inventory takes every limit and trait into account.
    let slot = object.item(content).slot;
    let mut inventory = actor.inventory.clone();
    inventory.retain(|stack| stack.object.item(content).slot != slot);
    inventory.push(ItemStack {
        is_equipped: true,
        ..ItemStack::one(object)
    });
    let before = actor.stats;
    let after = ActorStats::of(content, actor.kind_id, actor.body, &inventory);

    let mut changes = Vec::new();
    for ((name, new), (_, old)) in named_stats(after).into_iter().zip(named_stats(before)) {
        if new != old {
            changes.push(format!("{name} {:+}", new - old));
        }
    }
    for gained in flag_names(&(after.traits - before.traits)) {
        changes.push(gained.replace('_', " "));
    }
    for lost in flag_names(&(before.traits - after.traits)) {
        changes.push(format!("no longer {}", lost.replace('_', " ")));
    }
    if changes.is_empty() {
        "no change".to_owned()
    } else {
        changes.join(", ")
    }
}

/// Returns a sentence such as "In place of the knife: damage +2, aim -10."
pub(super) fn equipment_comparison(actor: &Actor, object: GameObject) -> String {
    let slot = object.item(actor.content).slot;
    let prefix = match actor.inventory.equipped(slot, actor.content) {
        Some(equipped) => format!("In place of the {}", equipped.name(actor.content)),
        None if slot == EquipSlot::Weapon => "Wielded".to_owned(),
        None => "Worn".to_owned(),
    };
    format!("{prefix}: {}.", stat_changes_text(actor, object))
}

/// Returns whether a stack is worth comparing with what is equipped.
pub(super) fn is_spare_gear(stack: &ItemStack, content: &Content) -> bool {
    !stack.is_equipped && is_gear(stack.object, content)
}

/// Describes what a mutation gives and what it costs.
pub(super) fn mutation_text(mutation: &Mutation) -> String {
    if mutation.price.is_empty() {
        mutation.about.clone()
    } else {
        format!("{} Price: {}", mutation.about, mutation.price)
    }
}

/// Joins a name and a description, which may be empty, as two sentences.
pub(super) fn name_and_description(name: &str, description: &str) -> String {
    format!("{}. {description}", capitalise(name))
        .trim_end()
        .to_owned()
}

/// Returns text such as "Damage 5, aim 90, armour 0, dodge 10, speed 100."
pub(super) fn combat_stats_text(actor: &Actor) -> String {
    let StatModifiers {
        damage,
        armour,
        aim,
        dodge,
        speed,
        ..
    } = actor.stats;
    format!("Damage {damage}, aim {aim}, armour {armour}, dodge {dodge}, speed {speed}.")
}
