//! A level as the editor holds it. Unlike a `Level` it need not be sound, and it can always be written down.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::spec::Property;
use crate::grid::{
    level::{
        game_kind::GameKind,
        medals::{Medal, MedalTargets},
        ron_text::{from_ron, to_ron_line},
    },
    space::position::Grid,
};

/// Cloning it copies no map.
#[derive(Clone)]
pub(crate) struct Draft {
    pub kind: &'static GameKind,
    pub values: PropertyValues,
    /// There is at least one.
    pub maps: Vec<DraftMap>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        (self.kind.id, &self.values, &self.maps) == (other.kind.id, &other.values, &other.maps)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DraftMap {
    pub cells: Arc<Grid<char>>,
    pub values: PropertyValues,
    pub placed_items: Vec<PlacedItem>,
}

/// Something that a file places by its position, since its cell holds another thing too.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlacedItem {
    pub symbol: char,
    pub tile: IVec2,
    /// Whatever else the file says of it, as RON.
    pub extra_ron: String,
}

/// The RON of each property, by its path.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PropertyValues(BTreeMap<&'static str, String>);

impl PropertyValues {
    pub(crate) fn get_ron(&self, path: &str) -> &str {
        self.0.get(path).map_or("", String::as_str)
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, path: &str) -> Option<T> {
        from_ron(self.get_ron(path))
    }

    pub(crate) fn set_ron(&mut self, path: &'static str, ron: impl Into<String>) -> &mut Self {
        self.0.insert(path, ron.into());
        self
    }

    pub(crate) fn set(&mut self, path: &'static str, value: impl Serialize) -> &mut Self {
        self.set_ron(path, to_ron_line(&value))
    }

    /// RON's own writer would put a backslash before every apostrophe.
    pub(crate) fn set_text(&mut self, path: &'static str, text: &str) -> &mut Self {
        self.set_ron(path, format!("{text:?}"))
    }

    /// A line for each field, or group of fields, that is not as usual.
    pub(crate) fn to_ron_lines(&self, properties: &[Property]) -> Vec<String> {
        let head = |property: &Property| property.path.split('.').next().unwrap_or_default();
        let line = |group: &[Property]| {
            let inner = group.iter().filter_map(|it| {
                Some(format!(
                    "{}: {}",
                    it.path.split_once('.')?.1,
                    self.get_ron(it.path)
                ))
            });
            let value = match Vec::from_iter(inner).join(", ") {
                fields if fields.is_empty() => self.get_ron(group[0].path).to_owned(),
                fields => format!("({fields})"),
            };
            format!("{}: {value},", head(&group[0]))
        };
        let groups = properties.chunk_by(|one, next| head(one) == head(next));
        groups
            .filter(|group| {
                group
                    .iter()
                    .any(|it| self.get_ron(it.path) != it.default_ron)
            })
            .map(line)
            .collect()
    }
}

impl DraftMap {
    pub(crate) fn new(cells: Grid<char>) -> Self {
        Self {
            cells: cells.into(),
            values: default(),
            placed_items: Vec::new(),
        }
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.cells.size()
    }

    pub(crate) fn wraps(&self) -> bool {
        self.values.get(Property::WRAPS.path).unwrap_or(false)
    }
}

impl Draft {
    /// With the values that every game's levels have.
    pub(crate) fn new(
        kind: &'static GameKind,
        (name, about): (&str, &str),
        medals: Option<MedalTargets>,
        maps: Vec<DraftMap>,
    ) -> Self {
        let mut draft = Self {
            kind,
            values: default(),
            maps,
        };
        draft
            .values
            .set_text(Property::NAME.path, name)
            .set_text(Property::CAPTION.path, about);
        draft.set_medals(Medal::ALL.map(|medal| medals.map_or(0, |medals| medals.target(medal))));
        draft
    }

    pub(crate) fn name(&self) -> String {
        self.values.get(Property::NAME.path).unwrap_or_default()
    }

    /// From bronze to gold, and all 0 if it has none.
    pub(crate) fn medals(&self) -> [u64; 3] {
        Medal::ALL.map(|medal| self.values.get(medal.field_path()).unwrap_or(0))
    }

    pub(crate) fn set_medals(&mut self, marks: [u64; 3]) {
        Medal::ALL
            .into_iter()
            .zip(marks)
            .for_each(|(medal, mark)| _ = self.values.set(medal.field_path(), mark));
    }
}

/// The lines, indented between two others.
pub(crate) fn indented_block(opening: &str, lines: Vec<String>, closing: &str) -> Vec<String> {
    let inner = lines
        .iter()
        .flat_map(|line| line.lines())
        .map(|line| format!("    {line}"));
    [opening.to_owned()]
        .into_iter()
        .chain(inner)
        .chain([closing.to_owned()])
        .collect()
}

/// A `map` field. Escaping a backslash would put its row out of line, so such a map is written in raw strings.
pub(crate) fn map_field_lines(rows: Vec<String>) -> Vec<String> {
    let raw = if rows.iter().any(|row| row.contains('\\')) {
        "r"
    } else {
        ""
    };
    indented_block(
        "map: [",
        rows.iter().map(|row| format!("{raw}\"{row}\",")).collect(),
        "],",
    )
}
