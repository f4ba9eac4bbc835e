//! `Draft`, a level as the editor holds it, and helpers that write a draft's maps as RON.

use std::sync::Arc;

use bevy::prelude::*;

use super::properties::{Property, PropertyValues};
use crate::grid::{
    level::{
        game_kind::GameKind,
        medals::{Medal, MedalTargets},
    },
    space::map::Grid,
};

/// A level that is being edited. Unlike a `Level`, it need not be playable.
///
/// Clones share their maps, which keeps the undo history small. The methods that need the game's
/// `EditorSpec`, such as `to_text`, are beside the list of editors in `games/editors.rs`.
#[derive(Clone)]
pub(crate) struct Draft {
    pub kind: &'static GameKind,
    pub values: PropertyValues,
    /// The level's maps. There is always at least one.
    pub maps: Vec<DraftMap>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.kind.id == other.kind.id && self.values == other.values && self.maps == other.maps
    }
}

/// One map of a [`Draft`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DraftMap {
    pub cells: Arc<Grid<char>>,
    /// The values of the properties that each map has for itself.
    pub values: PropertyValues,
    pub placed_items: Vec<PlacedItem>,
}

/// An item that a file lists with its coordinates, because its tile also holds something else.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlacedItem {
    pub symbol: char,
    pub tile: IVec2,
    /// The item's other fields, as RON.
    pub extra_ron: String,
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

    pub(crate) fn items_with(&self, symbol: char) -> impl Iterator<Item = &PlacedItem> {
        let items = self.placed_items.iter();
        items.filter(move |item| item.symbol == symbol)
    }

    pub(crate) fn wraps(&self) -> bool {
        self.values.get(Property::WRAPS.path).unwrap_or(false)
    }
}

impl Draft {
    /// Creates a draft with the properties that every game's levels have. `texts` are the level's
    /// name, its author and its caption.
    pub(crate) fn new(
        kind: &'static GameKind,
        texts: [&str; 3],
        medals: Option<MedalTargets>,
        maps: Vec<DraftMap>,
    ) -> Self {
        let [name, author, about] = texts;
        let mut values = PropertyValues::default();
        values
            .set_text(Property::NAME.path, name)
            .set_text(Property::AUTHOR.path, author)
            .set_text(Property::CAPTION.path, about);
        let mut draft = Self { kind, values, maps };
        let targets = Medal::ALL.map(|medal| medals.map_or(0, |medals| medals.target(medal)));
        draft.set_medals(targets);
        draft
    }

    pub(crate) fn name(&self) -> String {
        self.values.get(Property::NAME.path).unwrap_or_default()
    }

    /// Returns the medal targets from bronze to gold. They are all 0 if the level has no medals.
    pub(crate) fn medals(&self) -> [u64; 3] {
        Medal::ALL.map(|medal| self.values.get(medal.field_path()).unwrap_or(0))
    }

    /// Sets the medal targets from bronze to gold.
    pub(crate) fn set_medals(&mut self, targets: [u64; 3]) {
        for (medal, target) in Medal::ALL.into_iter().zip(targets) {
            self.values.set(medal.field_path(), target);
        }
    }
}

/// Returns `lines`, indented, between an opening line and a closing line.
pub(crate) fn indented_block(opening: &str, lines: Vec<String>, closing: &str) -> Vec<String> {
    let mut block = vec![opening.to_owned()];
    // An entry of `lines` may itself hold several lines.
    for line in lines.iter().flat_map(|entry| entry.lines()) {
        block.push(format!("    {line}"));
    }
    block.push(closing.to_owned());
    block
}

/// Returns the lines of a `map` field that holds `rows`.
pub(crate) fn map_field_lines(rows: Vec<String>) -> Vec<String> {
    indented_block("map: [", quoted_rows(rows), "],")
}

/// Returns a line of RON for each row of a map.
pub(crate) fn quoted_rows(rows: Vec<String>) -> Vec<String> {
    // An escaped backslash would put its row out of line, so such a map uses raw strings.
    let has_backslash = rows.iter().any(|row| row.contains('\\'));
    let prefix = if has_backslash { "r" } else { "" };
    let quote = |row| format!("{prefix}\"{row}\",");
    rows.iter().map(quote).collect()
}
