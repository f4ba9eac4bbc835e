//! Joining names to kinds, and refusing content that parses but cannot be played.

use super::{
    kinds::{CellEffect, INVENTORY_SLOTS, KindId, KindRef, LightSource, ObjectKind, Power},
    map_validation::{check_drawn_zone, check_set_piece_map},
    properties::{Is, Traits, flag_names},
    tables::{Content, Mutation},
    zones::{SetPiece, Zone},
};
use crate::grid::level::{
    loaded::MAX_ENEMIES,
    ron_cursor::RonCursor,
    source::{Problem, is_unprintable},
};

const MOST_KINDS: usize = 250;
/// Of mutations, of set pieces, of zones, and of the entries in any list inside one.
const LONGEST_LIST: usize = 32;
const MOST_EFFECTS: usize = 4;
const LONGEST_NAME: usize = 24;
const LARGEST_RADIUS: u8 = 12;
const LARGEST_SIDE: u8 = 64;

/// What a name must stand for in some field: its description, and the properties it needs and may not have.
#[derive(Clone, Copy)]
struct KindRequirement(&'static str, Is, Is);

const NOT_TERRAIN: Is = Is::ITEM.union(Is::ACTOR).union(Is::FIRE);
const ANYTHING: KindRequirement = KindRequirement("anything", Is::empty(), Is::empty());
const TERRAIN: KindRequirement = KindRequirement(
    "terrain other than an exit",
    Is::empty(),
    NOT_TERRAIN.union(Is::EXIT),
);
const FLOOR: KindRequirement = KindRequirement(
    "terrain that can be walked on",
    Is::empty(),
    TERRAIN.2.union(Is::SOLID),
);
const EXIT: KindRequirement = KindRequirement(
    "an exit that is not solid and cannot burn",
    Is::EXIT,
    Is::SOLID.union(Is::FLAMMABLE),
);
const FIRE: KindRequirement = KindRequirement(
    "fire, and nothing else",
    Is::FIRE,
    Is::FIRE.union(Is::RADIOACTIVE).complement(),
);
const ITEM: KindRequirement = KindRequirement("an item", Is::ITEM, Is::empty());
const CREATURE: KindRequirement = KindRequirement("a creature", Is::ACTOR, Is::empty());

/// Every kind's name and properties.
struct KindIndex(Vec<(String, Is)>);

impl KindIndex {
    fn join<'a>(
        &self,
        at: RonCursor,
        role: KindRequirement,
        links: impl IntoIterator<Item = &'a mut KindRef>,
    ) -> Result<(), Problem> {
        let KindRequirement(what, needed, barred) = role;
        for (count, KindRef { name, id }) in links.into_iter().enumerate() {
            let refusal = |cause| Err(at.string(name).problem(cause));
            match self
                .0
                .iter()
                .position(|(known, _)| known == name)
                .map(|index| (index, self.0[index].1))
            {
                _ if count == LONGEST_LIST => {
                    return refusal(format!("this is past the limit of {count} in a list"));
                }
                Some((index, is)) if is.contains(needed) && !is.intersects(barred) => {
                    *id = KindId(index as u8)
                }
                Some(_) => {
                    return refusal(format!(
                        "{name:?} will not do here, where it must be {what}"
                    ));
                }
                None => return refusal(format!("there is no kind named {name:?}")),
            }
        }
        Ok(())
    }
}

/// Fills in every [`Link`], and returns the warnings.
pub(crate) fn validate(content: &mut Content, file: RonCursor) -> Result<Vec<Problem>, Problem> {
    let limit = |most: usize| format!("is longer than the limit of {most}");
    file.require(
        content.kinds.len() <= MOST_KINDS,
        "kinds",
        &limit(MOST_KINDS),
    )?;
    file.require(
        content.mutations.len() <= LONGEST_LIST,
        "mutations",
        &limit(LONGEST_LIST),
    )?;
    file.require(
        content.zones.len() <= LONGEST_LIST,
        "zones",
        &limit(LONGEST_LIST),
    )?;
    file.require(
        content.set_pieces.len() <= LONGEST_LIST,
        "set_pieces",
        &limit(LONGEST_LIST),
    )?;
    file.require(
        !content.zones.is_empty(),
        "zones",
        "needs at least one zone",
    )?;

    let names = KindIndex(
        content
            .kinds
            .iter()
            .map(|kind| (kind.name.clone(), kind.all_flags()))
            .collect(),
    );
    let mut at = file.field("kinds");
    for (index, kind) in content.kinds.iter_mut().enumerate() {
        at = at.named_entry(&kind.name);
        if names.0[..index].iter().any(|(name, _)| *name == kind.name) {
            return Err(at.problem(format!("a second kind is named {:?}", kind.name)));
        }
        check_kind(kind, at, &names)?;
    }

    let (rules, at) = (&mut content.rules, file.field("rules"));
    let is_sound =
        (20..=LARGEST_SIDE).contains(&rules.size.0) && (16..=LARGEST_SIDE).contains(&rules.size.1);
    at.require(
        is_sound,
        "size",
        &format!("must be from (20, 16) to the limit of ({LARGEST_SIDE}, {LARGEST_SIDE})"),
    )?;
    at.require(
        rules.hungry < rules.stomach,
        "hungry",
        "must be less than `stomach`",
    )?;
    at.require(
        rules.mutating_dose > 0,
        "mutating_dose",
        "must be at least 1",
    )?;
    at.require(
        rules.sickening_dose > 0,
        "sickening_dose",
        "must be at least 1",
    )?;
    let is_sound = rules
        .mutation_choices
        .is_none_or(|choices| (2..=9).contains(&choices));
    at.require(is_sound, "mutation_choices", "must be from 2 to 9")?;
    at.require(
        rules.din <= Some(LARGEST_RADIUS),
        "din",
        &format!("is over the limit of {LARGEST_RADIUS}"),
    )?;
    names.join(at, CREATURE, [&mut rules.hero])?;
    let hero = content.kinds[usize::from(rules.hero.id.0)]
        .creature
        .as_ref();
    at.require(
        hero.is_some_and(|hero| !hero.gifts.traits.contains(Traits::STILL)),
        "hero",
        "must be able to move",
    )?;
    names.join(at, FIRE, [&mut rules.fire])?;
    names.join(at, ITEM, [&mut rules.corpse])?;

    let mut at = file.field("mutations");
    for (
        index,
        Mutation {
            name, light, power, ..
        },
    ) in content.mutations.iter().enumerate()
    {
        at = at.named_entry(name);
        if content.mutations[..index]
            .iter()
            .any(|earlier| earlier.name == *name)
        {
            return Err(at.problem(format!("a second mutation is named {name:?}")));
        }
        check_name(name, at)
            .and(check_light(*light, at))
            .and(check_power(power.as_ref(), at))?;
    }
    let mut at = file.field("set_pieces");
    for piece in &mut content.set_pieces {
        at = at.named_entry(&piece.name);
        check_set_piece(piece, at, &names)?;
    }
    check_zones(&mut content.zones, file.field("zones"), &names)?;

    let (mut at_room, mut at_zone) = (file.field("set_pieces"), file.field("zones"));
    let rooms = content
        .set_pieces
        .iter()
        .map(|piece| check_set_piece_map(content, piece, &mut at_room));
    let zones = content
        .zones
        .iter()
        .flat_map(|zone| [Some(zone), zone.other_way.as_deref()])
        .flatten();
    let drawings = rooms.chain(zones.map(|zone| check_drawn_zone(content, zone, &mut at_zone)));
    drawings
        .filter_map(Result::transpose)
        .chain(unreachable_loot(content, file).map(Ok))
        .collect()
}

fn check_set_piece(piece: &mut SetPiece, at: RonCursor, names: &KindIndex) -> Result<(), Problem> {
    check_name(&piece.name, at)?;
    let (first, last) = piece.depths;
    at.require(
        (1..=last).contains(&first),
        "depths",
        "is the first and then the last, counting from 1",
    )?;
    names.join(at.field("legend"), ANYTHING, piece.legend.values_mut())?;
    names.join(at.field("prizes"), ITEM, &mut piece.prizes)
}

fn check_zones(zones: &mut [Zone], mut at: RonCursor, names: &KindIndex) -> Result<(), Problem> {
    for (index, zone) in zones.iter_mut().enumerate() {
        at = at.named_entry(&zone.name);
        check_zone(zone, at, names)?;
        if let Some(other) = &mut zone.other_way {
            at.require(
                index > 0,
                "other_way",
                "is not for the first zone, which no stairs lead to",
            )?;
            let at = at.field("other_way").named_entry(&other.name);
            at.require(
                other.other_way.is_none(),
                "other_way",
                "would be a third way down, and the limit is two",
            )?;
            check_zone(other, at, names)?;
        }
    }
    Ok(())
}

/// Warns of the first item that is drawn for loot only from a zone that does not exist.
fn unreachable_loot(content: &Content, file: RonCursor) -> Option<Problem> {
    let zones = content.zones.len();
    let is_lost = |&(weight, first): &(u8, u8)| weight > 0 && usize::from(first) > zones;
    let mut found = content
        .kinds
        .iter()
        .filter_map(|kind| Some((&kind.name, kind.item.as_ref()?.found)));
    let (name, (_, first)) = found.find(|(_, found)| is_lost(found))?;
    let cause = format!("{name:?} is found from zone {first} on, but the last zone is {zones}");
    content.zones.iter().any(|zone| zone.loot > 0).then(|| {
        file.field("kinds")
            .named_entry(name)
            .field("found")
            .problem(cause)
    })
}

fn check_name(name: &str, at: RonCursor) -> Result<(), Problem> {
    let is_sound =
        (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(is_unprintable);
    is_sound.then_some(()).ok_or_else(|| {
        at.problem(format!(
            "a name has 1 to {LONGEST_NAME} printable characters"
        ))
    })
}

fn check_light(light: Option<LightSource>, at: RonCursor) -> Result<(), Problem> {
    let is_sound = light.is_none_or(|light| light.radius <= LARGEST_RADIUS);
    at.require(
        is_sound,
        "radius",
        &format!("is over the limit of {LARGEST_RADIUS}"),
    )
}

fn check_power(power: Option<&Power>, at: RonCursor) -> Result<(), Problem> {
    let Some(Power { effects, range, .. }) = power else {
        return Ok(());
    };
    at.require(
        *range <= LARGEST_RADIUS,
        "range",
        &format!("is over the limit of {LARGEST_RADIUS}"),
    )?;
    check_effects(effects, "effects", at)
}

fn check_effects(effects: &[CellEffect], field: &str, at: RonCursor) -> Result<(), Problem> {
    at.require(
        effects.len() <= MOST_EFFECTS,
        field,
        &format!("has more than the limit of {MOST_EFFECTS} effects"),
    )?;
    let is_too_wide = |effect: &CellEffect| match *effect {
        CellEffect::Blast(radius, _) | CellEffect::Flash(radius, _) | CellEffect::Noise(radius) => {
            radius > LARGEST_RADIUS
        }
        _ => false,
    };
    at.require(
        !effects.iter().any(is_too_wide),
        field,
        &format!("has a radius over the limit of {LARGEST_RADIUS}"),
    )
}

fn check_kind(kind: &mut ObjectKind, at: RonCursor, names: &KindIndex) -> Result<(), Problem> {
    check_name(&kind.name, at)
        .and(check_light(kind.light, at))
        .and(check_effects(&kind.ending, "ending", at))?;
    at.require(
        !is_unprintable(kind.glyph) && !kind.glyph.is_whitespace(),
        "glyph",
        "must be visible",
    )?;
    at.require(kind.catches <= 100, "catches", "is a chance in 100")?;
    let (allowed, what, leaves) = match (&kind.item, &kind.creature) {
        (None, None) if kind.is.contains(Is::FIRE) => (Is::FIRE, "fire", FLOOR),
        (None, None) => (
            Is::SOLID | Is::OPAQUE | Is::LOW | Is::WATER | Is::EXIT,
            "terrain",
            FLOOR,
        ),
        (Some(_), None) => (Is::FLAME | Is::FRAGILE | Is::REMAINS, "an item", ITEM),
        (None, Some(_)) => (Is::empty(), "a creature", ITEM),
        (Some(_), Some(_)) => {
            return Err(at.problem("a kind cannot be both an item and a creature"));
        }
    };
    if let Some(word) = flag_names(&kind.is.difference(allowed)).first() {
        return Err(at.field("is").problem(format!("{what} cannot be {word:?}")));
    }
    names.join(at.field("leaves"), leaves, &mut kind.leaves)?;
    if let Some(item) = &kind.item {
        check_effects(&item.eaten, "eaten", at).and(check_power(item.power.as_ref(), at))?;
    }
    if let Some(creature) = &mut kind.creature {
        check_effects(&creature.raw, "raw", at)?;
        at.require(!creature.verb.trim().is_empty(), "verb", "cannot be empty")?;
        at.require(
            creature.gifts.health > 0,
            "gifts",
            "must give a creature some `health`",
        )?;
        at.require(
            kind.catches == 0,
            "catches",
            "is not for creatures, which burn unless they are fireproof",
        )?;
        let is_sound = creature.carries.len() <= INVENTORY_SLOTS
            && creature.carries.iter().all(|&(_, count)| count > 0);
        at.require(
            is_sound,
            "carries",
            &format!("takes up to {INVENTORY_SLOTS} items, and at least 1 of each"),
        )?;
        names.join(at.field("hunts"), CREATURE, &mut creature.hunts)?;
        names.join(at.field("fears"), CREATURE, &mut creature.fears)?;
        names.join(
            at.field("carries"),
            ITEM,
            creature.carries.iter_mut().map(|(link, _)| link),
        )?;
    }
    Ok(())
}

fn check_zone(zone: &mut Zone, at: RonCursor, names: &KindIndex) -> Result<(), Problem> {
    check_name(&zone.name, at)?;
    let listed: usize = zone
        .creatures
        .iter()
        .chain(&zone.guards)
        .map(|&(_, count)| usize::from(count))
        .sum();
    at.require(
        listed <= MAX_ENEMIES,
        "creatures",
        &format!("and `guards` come to more than the limit of {MAX_ENEMIES}"),
    )?;
    names.join(
        at,
        FLOOR,
        [&mut zone.floor]
            .into_iter()
            .chain(&mut zone.indoors)
            .chain(&mut zone.door),
    )?;
    names.join(at.field("wall"), TERRAIN, [&mut zone.wall])?;
    names.join(at.field("exit"), EXIT, [&mut zone.exit])?;
    names.join(
        at.field("patches"),
        TERRAIN,
        zone.patches.iter_mut().map(|(link, ..)| link),
    )?;
    names.join(
        at.field("creatures"),
        CREATURE,
        zone.creatures.iter_mut().map(|(link, _)| link),
    )?;
    names.join(
        at.field("guards"),
        CREATURE,
        zone.guards.iter_mut().map(|(link, _)| link),
    )?;
    names.join(
        at.field("items"),
        ITEM,
        zone.items.iter_mut().map(|(link, _)| link),
    )?;
    names.join(at.field("legend"), ANYTHING, zone.legend.values_mut())
}
