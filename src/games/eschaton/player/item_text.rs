//! Items and mutations in words and figures.

use super::grammar::capitalised;
use crate::games::eschaton::{
    actors::{actor::Actor, body::ActorStats},
    content::{Content, EquipSlot, Mutation, ObjectKind, StatModifiers, Traits, flag_names},
    items::{inventory::ItemStack, value::WEAPON_TRAITS},
    zone::object::GameObject,
};

/// "knife (wielded)", "bread x2", "lit candle (212)".
pub(crate) fn stack_label(held: &ItemStack, content: &Content) -> String {
    let ItemStack {
        thing,
        count,
        is_equipped,
    } = *held;
    let place = if thing.item(content).slot == EquipSlot::Weapon {
        "wielded"
    } else {
        "worn"
    };
    let notes = [
        (count > 1).then(|| format!("x{count}")),
        (content[thing.kind].fuel > 1).then(|| format!("({})", held.charge(content))),
        is_equipped.then(|| format!("({place})")),
    ];
    notes
        .into_iter()
        .flatten()
        .fold(thing.name(content), |label, note| format!("{label} {note}"))
}

pub(super) fn hazards(kind: &ObjectKind) -> Vec<String> {
    let burns = (kind.catches > 0).then(|| "flammable".to_owned());
    burns
        .into_iter()
        .chain((kind.radiation > 0).then(|| format!("dose {} a turn", kind.radiation)))
        .collect()
}

fn figures<N: Default>(gifts: StatModifiers<N>) -> impl Iterator<Item = (&'static str, N)> {
    let StatModifiers {
        health,
        damage,
        armour,
        aim,
        dodge,
        speed,
        sight,
        senses,
        appetite,
        healing,
        shielding,
        ..
    } = gifts;
    let names =
        "health damage armour aim dodge speed sight senses appetite healing shielding".split(' ');
    names.zip([
        health, damage, armour, aim, dodge, speed, sight, senses, appetite, healing, shielding,
    ])
}

/// "Damage 3, food 0, aim +10."
pub(crate) fn item_facts(thing: GameObject, content: &Content) -> String {
    let item = thing.item(content);
    let mut facts = vec![
        format!("Damage {}", item.damage),
        format!("food {}", thing.food(content)),
    ];
    facts.extend((item.thrown > 0).then(|| format!("{:+} when thrown", item.thrown)));
    facts.extend(
        figures(item.gifts)
            .filter(|&(_, amount)| amount != 0)
            .map(|(name, amount)| format!("{name} {amount:+}")),
    );
    facts.extend(hazards(&content[thing.kind]));
    let styles = (item.gifts.traits & WEAPON_TRAITS)
        .iter()
        .map(|style| match style {
            Traits::REACHES => " Reach: it strikes two cells away in a straight line.",
            Traits::SWEEPS => " Sweep: it strikes every enemy beside you.",
            Traits::SHOVES => " Shove: half of its blows push the target back.",
            _ => " Silent: nobody hears it, and an ambush counts treble.",
        });
    facts.join(", ") + "." + &String::from_iter(styles)
}

/// What would change if `thing` took the place of what is in its slot: "damage +2, aim -10, reaches".
pub(crate) fn changes_by_equipping(me: &Actor, thing: GameObject) -> String {
    let (slot, mut pack) = (thing.item(me.content).slot, me.inventory.clone());
    pack.retain(|held| held.thing.item(me.content).slot != slot);
    pack.push(ItemStack {
        is_equipped: true,
        ..ItemStack::one(thing)
    });
    let after = ActorStats::of(me.content, me.kind_id, me.body, &pack);
    let differences = figures(after)
        .zip(figures(me.stats))
        .map(|((name, after), (_, before))| (name, after - before));
    let mut changes: Vec<_> = differences
        .filter(|&(_, by)| by != 0)
        .map(|(name, by)| format!("{name} {by:+}"))
        .collect();
    changes.extend(
        flag_names(&(after.traits - me.stats.traits))
            .into_iter()
            .map(|word| word.replace('_', " ")),
    );
    changes.extend(
        flag_names(&(me.stats.traits - after.traits))
            .iter()
            .map(|word| format!("no longer {}", word.replace('_', " "))),
    );
    if changes.is_empty() {
        "no change".to_owned()
    } else {
        changes.join(", ")
    }
}

/// "In place of the knife: damage +2, aim -10."
pub(crate) fn comparison(me: &Actor, thing: GameObject) -> String {
    let slot = thing.item(me.content).slot;
    let start = match me.inventory.equipped(slot, me.content) {
        Some(worn) => format!("In place of the {}", worn.name(me.content)),
        None if slot == EquipSlot::Weapon => "Wielded".to_owned(),
        None => "Worn".to_owned(),
    };
    format!("{start}: {}.", changes_by_equipping(me, thing))
}

/// Whether being equipped is what it is for.
pub(crate) fn is_gear(thing: GameObject, content: &Content) -> bool {
    let (kind, item) = (&content[thing.kind], thing.item(content));
    item.slot != EquipSlot::Weapon
        || (item.damage > 1 && item.thrown == 0 && !kind.is_lamp() && thing.of.is_none())
}

pub(super) fn is_spare_gear(held: &ItemStack, content: &Content) -> bool {
    !held.is_equipped && is_gear(held.thing, content)
}

pub(crate) fn mutation_facts(mutation: &Mutation) -> String {
    if mutation.price.is_empty() {
        mutation.about.clone()
    } else {
        format!("{} Price: {}", mutation.about, mutation.price)
    }
}

pub(super) fn named(name: &str, about: &str) -> String {
    format!("{}. {about}", capitalised(name))
        .trim_end()
        .to_owned()
}

/// "Damage 5, aim 90, armour 0, dodge 10, speed 100."
pub(super) fn fighting_figures(me: &Actor) -> String {
    let StatModifiers {
        damage,
        armour,
        aim,
        dodge,
        speed,
        ..
    } = me.stats;
    format!("Damage {damage}, aim {aim}, armour {armour}, dodge {dodge}, speed {speed}.")
}
