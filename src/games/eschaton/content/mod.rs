//! The content file: every kind of thing, mutation and zone, and the numbers that the rules use.

mod checks;
mod kinds;
mod properties;

use std::{collections::BTreeMap, ops::Index, sync::Arc};

use bevy::{math::U8Vec2, prelude::*};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    kinds::{Creature, Effect, Gifts, Id, Item, Kind, Light, Link, Power, Rgb, Slot},
    properties::{Is, Traits},
};
use crate::grid::{
    level::{Blueprint, Options, count_of},
    medals::Medals,
    ron_text::{RonText, to_ron},
    source::{Problem, Source},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Content {
    game: String,
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    about: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    medals: Option<Medals>,
    pub rules: Rules,
    pub difficulties: [Difficulty; 5],
    pub kinds: Vec<Kind>,
    pub mutations: Vec<Mutation>,
    pub zones: Vec<Zone>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    /// Of a generated zone.
    pub size: (u8, u8),
    pub hero: Link,
    pub fire: Link,
    /// What a creature leaves unless it says otherwise.
    pub corpse: Link,
    /// What every actor starts from.
    pub base: Gifts,
    /// The most food that anyone holds, and the level below which they are hungry.
    pub stomach: u16,
    pub hungry: u16,
    /// Each multiple of this dose brings a mutation.
    pub mutating_dose: u16,
    pub sickening_dose: u16,
    /// The health that the hero gains with each zone.
    pub growth: u8,
    pub zone_points: u16,
    pub win_points: u16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    /// Added to the hero's.
    pub health: i8,
    // Percentages.
    pub creatures: u8,
    pub appetite: u8,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mutation {
    pub name: String,
    pub about: String,
    #[serde(default)]
    pub is_bad: bool,
    #[serde(default)]
    pub gifts: Gifts,
    #[serde(default)]
    pub light: Option<Light>,
    #[serde(default)]
    pub power: Option<Power>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zone {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub layout: Layout,
    pub floor: Link,
    pub wall: Link,
    /// What lies inside buildings, and what fills their doorways; the floor unless given.
    #[serde(default)]
    pub indoors: Option<Link>,
    #[serde(default)]
    pub door: Option<Link>,
    pub exit: Link,
    /// The light that is everywhere.
    #[serde(default)]
    pub ambient: Rgb,
    /// Terrain, how many patches of it, and how many cells in each.
    #[serde(default)]
    pub patches: Vec<(Link, u8, u8)>,
    #[serde(default)]
    pub creatures: Vec<(Link, u8)>,
    /// Creatures that start by the exit.
    #[serde(default)]
    pub guards: Vec<(Link, u8)>,
    #[serde(default)]
    pub items: Vec<(Link, u8)>,
    /// How many more items are drawn at random.
    #[serde(default)]
    pub loot: u8,
    /// In a drawn layout, characters that stand for something other than the first kind with that glyph.
    #[serde(default)]
    pub legend: BTreeMap<char, Link>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Layout {
    Ruins,
    Wasteland,
    Bunker,
    Drawn(Vec<String>),
}

impl Content {
    pub(crate) fn size(&self) -> IVec2 {
        U8Vec2::from(self.rules.size).as_ivec2()
    }

    pub(crate) fn difficulty(&self, options: &Options) -> Difficulty {
        self.difficulties[usize::from(options.difficulty().clamp(1, 5)) - 1]
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.kinds.len() as u8).map(Id)
    }

    /// What a character stands for in a zone's drawn layout.
    pub(crate) fn drawn_as(&self, zone: &Zone, symbol: char) -> Option<Id> {
        zone.legend.get(&symbol).map(|link| link.id).or_else(|| self.ids().find(|&id| self[id].glyph == symbol))
    }
}

impl Index<Id> for Content {
    type Output = Kind;

    fn index(&self, id: Id) -> &Kind {
        &self.kinds[usize::from(id.0)]
    }
}

#[derive(Resource, Clone, Deref)]
pub(crate) struct Rulebook(pub Arc<Content>);

impl Rulebook {
    /// A handle that leaves the world free to be changed.
    pub(crate) fn of(world: &World) -> Self {
        world.resource::<Self>().clone()
    }
}

pub(super) fn parse(source: &Source) -> Result<(Content, Vec<Problem>), Problem> {
    let ron = RonText::require(source)?;
    let mut content: Content = ron.parse()?;
    Medals::check(content.medals, super::KIND.measure, &ron)?;
    let warnings = checks::check(&mut content, ron.start())?;
    Ok((content, warnings))
}

pub(super) fn read(source: &Source) -> Result<Blueprint, Problem> {
    let (content, warnings) = parse(source)?;
    Ok(Blueprint { warnings, ..blueprint(content) })
}

pub(super) fn blueprint(content: Content) -> Blueprint {
    let kinds_that_are = |is: Is| content.kinds.iter().filter(|kind| kind.properties().contains(is)).count();
    let contents = [
        count_of(content.zones.len(), "zone", "zones"),
        count_of(kinds_that_are(Is::ACTOR), "creature", "creatures"),
        count_of(kinds_that_are(Is::ITEM), "item", "items"),
        count_of(content.mutations.len(), "mutation", "mutations"),
    ];
    let (title, about, size, text) = (content.name.clone(), content.about.clone(), content.size(), to_ron(&content));
    let (medals, book) = (content.medals, Rulebook(Arc::new(content)));
    let build = move |app: &mut App| {
        super::plugin(app);
        app.insert_resource(book.clone());
        super::run::begin(app.world_mut());
    };
    Blueprint {
        title,
        about,
        contents: contents.join(", "),
        medals,
        has_difficulty: true,
        ..Blueprint::new(size, text, build)
    }
}
