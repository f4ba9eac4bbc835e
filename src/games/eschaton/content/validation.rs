//! Resolves the names in a content file to kinds, and rejects content that cannot be played.
//!
//! The limits here bound the work of one turn, whatever the file holds.

use super::{
    flags::{CellFlags, Traits, flag_names},
    kinds::{
        CellEffect, CreatureDef, INVENTORY_SLOTS, KindId, KindRef, LightSource, ObjectKind, Power,
    },
    map_validation::{check_drawn_zone, check_set_piece_map},
    tables::{Content, Mutation},
    zones::{SetPiece, Zone},
};
use crate::grid::level::{
    data::MAX_ENEMIES, medals::MedalTargets, number_ranges::FieldRange, ron_cursor::RonCursor,
    source::Problem, text::is_unprintable,
};

const MAX_KINDS: usize = 250;
/// The limit on mutations, set pieces and zones, and on the entries of any list of kinds.
const MAX_LIST_LENGTH: usize = 32;
const MAX_EFFECTS: usize = 4;
const MAX_NAME_LENGTH: usize = 24;
const MAX_NOUN_LENGTH: usize = 40;
const MAX_RADIUS: u8 = 12;
const MAX_ZONE_SIDE: u8 = 64;

/// The ranges that [`validate`] enforces, for the error about a number that does not fit its type.
pub(crate) const FIELD_RANGES: &[FieldRange] = &[
    MedalTargets::RANGE,
    FieldRange::new("size.0", 20, MAX_ZONE_SIDE as i32),
    FieldRange::new("size.1", 16, MAX_ZONE_SIDE as i32),
    FieldRange::at_least("stomach", 1),
    FieldRange::new("hungry", 0, u16::MAX as i32 - 1),
    FieldRange::at_least("mutating_dose", 1),
    FieldRange::at_least("sickening_dose", 1),
    FieldRange::new("mutation_choices", 2, 9),
    FieldRange::new("catches", 0, 100),
    FieldRange::at_least("creature.gifts.health", 1),
    FieldRange::at_least("carries", 1),
    FieldRange::at_least("depths", 1),
    radius_range("din"),
    radius_range("radius"),
    radius_range("range"),
    radius_range("Blast.0"),
    radius_range("Flash.0"),
    radius_range("Noise.0"),
];

const fn radius_range(path: &'static str) -> FieldRange {
    FieldRange::new(path, 0, MAX_RADIUS as i32)
}

/// What a field demands of the kind that it names.
#[derive(Clone, Copy)]
struct KindRequirement {
    /// The requirement in words, for the error message.
    description: &'static str,
    required: CellFlags,
    forbidden: CellFlags,
}

const ANYTHING: KindRequirement = KindRequirement {
    description: "anything",
    required: CellFlags::empty(),
    forbidden: CellFlags::empty(),
};
const TERRAIN: KindRequirement = KindRequirement {
    description: "terrain other than an exit",
    required: CellFlags::empty(),
    forbidden: CellFlags::ITEM
        .union(CellFlags::ACTOR)
        .union(CellFlags::FIRE)
        .union(CellFlags::EXIT),
};
const FLOOR: KindRequirement = KindRequirement {
    description: "terrain that can be walked on",
    required: CellFlags::empty(),
    forbidden: TERRAIN.forbidden.union(CellFlags::SOLID),
};
const EXIT: KindRequirement = KindRequirement {
    description: "an exit that is not solid and cannot burn",
    required: CellFlags::EXIT,
    forbidden: CellFlags::SOLID.union(CellFlags::FLAMMABLE),
};
const FIRE: KindRequirement = KindRequirement {
    description: "fire, and nothing else",
    required: CellFlags::FIRE,
    forbidden: CellFlags::FIRE.union(CellFlags::RADIOACTIVE).complement(),
};
const ITEM: KindRequirement = KindRequirement {
    description: "an item",
    required: CellFlags::ITEM,
    forbidden: CellFlags::empty(),
};
const CREATURE: KindRequirement = KindRequirement {
    description: "a creature",
    required: CellFlags::ACTOR,
    forbidden: CellFlags::empty(),
};

/// A copy of each kind's name and flags, which can be read while the kinds are being changed.
struct KindIndex(Vec<(String, CellFlags)>);

impl KindIndex {
    fn new(kinds: &[ObjectKind]) -> Self {
        Self(
            kinds
                .iter()
                .map(|kind| (kind.name.clone(), kind.all_flags()))
                .collect(),
        )
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| known == name)
    }

    /// Fills in the id of each reference, or fails at the first that names no suitable kind.
    fn resolve<'a>(
        &self,
        at: RonCursor,
        requirement: KindRequirement,
        references: impl IntoIterator<Item = &'a mut KindRef>,
    ) -> Result<(), Problem> {
        for (count, KindRef { name, id }) in references.into_iter().enumerate() {
            let error = |message| Err(at.string(name).problem(message));
            if count == MAX_LIST_LENGTH {
                return error(format!("this is past the limit of {count} in a list"));
            }
            let Some(index) = self.position(name) else {
                return error(format!("there is no kind named {name:?}"));
            };
            let (_, flags) = self.0[index];
            if !flags.contains(requirement.required) || flags.intersects(requirement.forbidden) {
                let wanted = requirement.description;
                return error(format!(
                    "{name:?} will not do here, where it must be {wanted}"
                ));
            }
            *id = KindId(index as u8);
        }
        Ok(())
    }
}

/// Checks the content, fills in the id of every [`KindRef`], and returns any warnings.
pub(crate) fn validate(content: &mut Content, file: RonCursor) -> Result<Vec<Problem>, Problem> {
    check_table_lengths(content, file)?;
    let kinds = KindIndex::new(&content.kinds);

    // Each entry is searched for from the one before it, so that errors point at the right one.
    let mut at = file.field("kinds");
    for (index, kind) in content.kinds.iter_mut().enumerate() {
        at = at.named_entry(&kind.name);
        if kinds.position(&kind.name) != Some(index) {
            return Err(at.problem(format!("a second kind is named {:?}", kind.name)));
        }
        check_kind(kind, at, &kinds)?;
    }
    check_rules(content, file.field("rules"), &kinds)?;
    check_mutations(&content.mutations, file.field("mutations"))?;
    let mut at = file.field("set_pieces");
    for piece in &mut content.set_pieces {
        at = at.named_entry(&piece.name);
        check_set_piece(piece, at, &kinds)?;
    }
    check_zones(&mut content.zones, file.field("zones"), &kinds)?;

    // The maps come last, because they need every reference to be resolved.
    let mut warnings = Vec::new();
    let mut at = file.field("set_pieces");
    for piece in &content.set_pieces {
        warnings.extend(check_set_piece_map(content, piece, &mut at)?);
    }
    let mut at = file.field("zones");
    for zone in &content.zones {
        warnings.extend(check_drawn_zone(content, zone, &mut at)?);
        if let Some(other) = &zone.other_way {
            warnings.extend(check_drawn_zone(content, other, &mut at)?);
        }
    }
    warnings.extend(warn_of_unreachable_loot(content, file));
    Ok(warnings)
}

fn check_table_lengths(content: &Content, file: RonCursor) -> Result<(), Problem> {
    for (field, length, limit) in [
        ("kinds", content.kinds.len(), MAX_KINDS),
        ("mutations", content.mutations.len(), MAX_LIST_LENGTH),
        ("zones", content.zones.len(), MAX_LIST_LENGTH),
        ("set_pieces", content.set_pieces.len(), MAX_LIST_LENGTH),
    ] {
        let message = format!("is longer than the limit of {limit}");
        file.require(length <= limit, field, &message)?;
    }
    file.require(
        !content.zones.is_empty(),
        "zones",
        "needs at least one zone",
    )
}

fn check_rules(content: &mut Content, at: RonCursor, kinds: &KindIndex) -> Result<(), Problem> {
    let rules = &mut content.rules;
    let (width, height) = rules.size;
    at.require(
        (20..=MAX_ZONE_SIDE).contains(&width) && (16..=MAX_ZONE_SIDE).contains(&height),
        "size",
        &format!("must be from (20, 16) to the limit of ({MAX_ZONE_SIDE}, {MAX_ZONE_SIDE})"),
    )?;
    at.require(
        rules.hungry_below < rules.max_food,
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
    let fits_number_keys = rules
        .mutation_choices
        .is_none_or(|count| (2..=9).contains(&count));
    at.require(fits_number_keys, "mutation_choices", "must be from 2 to 9")?;
    check_radius(rules.melee_noise_radius.unwrap_or(0), "din", at)?;

    kinds.resolve(at, CREATURE, [&mut rules.hero])?;
    let hero = content.kinds[usize::from(rules.hero.id.0)]
        .creature
        .as_ref();
    let can_move = hero.is_some_and(|hero| !hero.modifiers.traits.contains(Traits::STILL));
    at.require(can_move, "hero", "must be able to move")?;
    kinds.resolve(at, FIRE, [&mut rules.fire])?;
    kinds.resolve(at, ITEM, [&mut rules.corpse])
}

fn check_mutations(mutations: &[Mutation], mut at: RonCursor) -> Result<(), Problem> {
    for (index, mutation) in mutations.iter().enumerate() {
        let name = &mutation.name;
        at = at.named_entry(name);
        if mutations[..index]
            .iter()
            .any(|earlier| earlier.name == *name)
        {
            return Err(at.problem(format!("a second mutation is named {name:?}")));
        }
        check_name(name, at)?;
        check_light(mutation.light, at)?;
        check_power(mutation.power.as_ref(), at)?;
    }
    Ok(())
}

fn check_set_piece(piece: &mut SetPiece, at: RonCursor, kinds: &KindIndex) -> Result<(), Problem> {
    check_name(&piece.name, at)?;
    let (first, last) = piece.depths;
    at.require(
        (1..=last).contains(&first),
        "depths",
        "is the first and then the last, counting from 1",
    )?;
    kinds.resolve(at.field("legend"), ANYTHING, piece.legend.values_mut())?;
    kinds.resolve(at.field("prizes"), ITEM, &mut piece.prizes)
}

fn check_zones(zones: &mut [Zone], mut at: RonCursor, kinds: &KindIndex) -> Result<(), Problem> {
    for (index, zone) in zones.iter_mut().enumerate() {
        at = at.named_entry(&zone.name);
        check_zone(zone, at, kinds)?;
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
            check_zone(other, at, kinds)?;
        }
    }
    Ok(())
}

fn check_zone(zone: &mut Zone, at: RonCursor, kinds: &KindIndex) -> Result<(), Problem> {
    check_name(&zone.name, at)?;
    let listed = zone.creatures.iter().chain(&zone.guards);
    let creature_count: usize = listed.map(|&(_, count)| usize::from(count)).sum();
    at.require(
        creature_count <= MAX_ENEMIES,
        "creatures",
        &format!("and `guards` come to more than the limit of {MAX_ENEMIES}"),
    )?;

    let floors = [&mut zone.floor]
        .into_iter()
        .chain(&mut zone.indoors)
        .chain(&mut zone.door);
    kinds.resolve(at, FLOOR, floors)?;
    kinds.resolve(at.field("wall"), TERRAIN, [&mut zone.wall])?;
    kinds.resolve(at.field("exit"), EXIT, [&mut zone.exit])?;
    let patches = zone.patches.iter_mut().map(|(kind, ..)| kind);
    kinds.resolve(at.field("patches"), TERRAIN, patches)?;
    for (field, requirement, list) in [
        ("creatures", CREATURE, &mut zone.creatures),
        ("guards", CREATURE, &mut zone.guards),
        ("items", ITEM, &mut zone.items),
    ] {
        let references = list.iter_mut().map(|(kind, _)| kind);
        kinds.resolve(at.field(field), requirement, references)?;
    }
    kinds.resolve(at.field("legend"), ANYTHING, zone.legend.values_mut())
}

fn check_kind(kind: &mut ObjectKind, at: RonCursor, kinds: &KindIndex) -> Result<(), Problem> {
    check_name(&kind.name, at)?;
    check_noun(kind, at)?;
    check_light(kind.light, at)?;
    check_effects(&kind.on_destroyed, "ending", at)?;
    let is_visible = !is_unprintable(kind.glyph) && !kind.glyph.is_whitespace();
    at.require(is_visible, "glyph", "must be visible")?;
    at.require(kind.flammability <= 100, "catches", "is a chance in 100")?;

    // The category decides which flags the kind may list, and what it may leave behind.
    let terrain_flags =
        CellFlags::SOLID | CellFlags::OPAQUE | CellFlags::LOW | CellFlags::WATER | CellFlags::EXIT;
    let item_flags = CellFlags::FLAME | CellFlags::FRAGILE | CellFlags::REMAINS;
    let (category, allowed_flags, leaves) = match (&kind.item, &kind.creature) {
        (None, None) if kind.flags.contains(CellFlags::FIRE) => ("fire", CellFlags::FIRE, FLOOR),
        (None, None) => ("terrain", terrain_flags, FLOOR),
        (Some(_), None) => ("an item", item_flags, ITEM),
        (None, Some(_)) => ("a creature", CellFlags::empty(), ITEM),
        (Some(_), Some(_)) => {
            return Err(at.problem("a kind cannot be both an item and a creature"));
        }
    };
    if let Some(flag) = flag_names(&kind.flags.difference(allowed_flags)).first() {
        return Err(at
            .field("is")
            .problem(format!("{category} cannot be {flag:?}")));
    }
    kinds.resolve(at.field("leaves"), leaves, &mut kind.leaves)?;

    if let Some(item) = &kind.item {
        check_effects(&item.on_eaten, "eaten", at)?;
        check_power(item.power.as_ref(), at)?;
    }
    if let Some(creature) = &mut kind.creature {
        check_creature(creature, kind.flammability, at, kinds)?;
    }
    Ok(())
}

fn check_creature(
    creature: &mut CreatureDef,
    flammability: u8,
    at: RonCursor,
    kinds: &KindIndex,
) -> Result<(), Problem> {
    check_effects(&creature.on_eaten_raw, "raw", at)?;
    at.require(!creature.verb.trim().is_empty(), "verb", "cannot be empty")?;
    at.require(
        creature.modifiers.health > 0,
        "gifts",
        "must give a creature some `health`",
    )?;
    at.require(
        flammability == 0,
        "catches",
        "is not for creatures, which burn unless they are fireproof",
    )?;
    let fits_inventory = creature.carries.len() <= INVENTORY_SLOTS
        && creature.carries.iter().all(|&(_, count)| count > 0);
    at.require(
        fits_inventory,
        "carries",
        &format!("takes up to {INVENTORY_SLOTS} items, and at least 1 of each"),
    )?;
    kinds.resolve(at.field("hunts"), CREATURE, &mut creature.hunts)?;
    kinds.resolve(at.field("fears"), CREATURE, &mut creature.fears)?;
    let carried = creature.carries.iter_mut().map(|(kind, _)| kind);
    kinds.resolve(at.field("carries"), ITEM, carried)
}

/// Returns a warning about the first item that enters the loot table only after the last zone.
fn warn_of_unreachable_loot(content: &Content, file: RonCursor) -> Option<Problem> {
    if content.zones.iter().all(|zone| zone.loot == 0) {
        return None;
    }
    let last = content.zones.len();
    content.kinds.iter().find_map(|kind| {
        let name = &kind.name;
        let (weight, first) = kind.item.as_ref()?.loot;
        if weight == 0 || usize::from(first) <= last {
            return None;
        }
        let message =
            format!("{name:?} is found from zone {first} on, but the last zone is {last}");
        Some(
            file.field("kinds")
                .named_entry(name)
                .field("found")
                .problem(message),
        )
    })
}

fn check_name(name: &str, at: RonCursor) -> Result<(), Problem> {
    let length = name.chars().count();
    if !(1..=MAX_NAME_LENGTH).contains(&length) || name.contains(is_unprintable) {
        return Err(at.problem(format!(
            "a name has 1 to {MAX_NAME_LENGTH} printable characters"
        )));
    }
    Ok(())
}

fn check_noun(kind: &ObjectKind, at: RonCursor) -> Result<(), Problem> {
    let forms = kind.noun.iter().flat_map(|noun| [&noun.one, &noun.many]);
    let is_valid = forms.flatten().all(|form| {
        (1..=MAX_NOUN_LENGTH).contains(&form.chars().count()) && !form.contains(is_unprintable)
    });
    at.require(
        is_valid,
        "noun",
        &format!("takes 1 to {MAX_NOUN_LENGTH} printable characters in each form"),
    )
}

fn check_radius(radius: u8, field: &str, at: RonCursor) -> Result<(), Problem> {
    at.require(
        radius <= MAX_RADIUS,
        field,
        &format!("is over the limit of {MAX_RADIUS}"),
    )
}

fn check_light(light: Option<LightSource>, at: RonCursor) -> Result<(), Problem> {
    check_radius(light.map_or(0, |light| light.radius), "radius", at)
}

fn check_power(power: Option<&Power>, at: RonCursor) -> Result<(), Problem> {
    let Some(power) = power else {
        return Ok(());
    };
    check_radius(power.range, "range", at)?;
    check_effects(&power.effects, "effects", at)
}

fn check_effects(effects: &[CellEffect], field: &str, at: RonCursor) -> Result<(), Problem> {
    at.require(
        effects.len() <= MAX_EFFECTS,
        field,
        &format!("has more than the limit of {MAX_EFFECTS} effects"),
    )?;
    let is_too_wide = |effect: &CellEffect| match *effect {
        CellEffect::Blast(radius, _) | CellEffect::Flash(radius, _) | CellEffect::Noise(radius) => {
            radius > MAX_RADIUS
        }
        _ => false,
    };
    at.require(
        !effects.iter().any(is_too_wide),
        field,
        &format!("has a radius over the limit of {MAX_RADIUS}"),
    )
}
