//! The properties of a level that the editor can change, such as its name, and their values.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Serialize, de::DeserializeOwned};

use crate::grid::level::{
    medals::Medal,
    ron_text::{from_ron, to_ron, to_ron_line},
};

/// One field of a level file, and how the editor presents it.
pub(crate) struct Property {
    /// The field's name, or `group.field` for a field inside another.
    pub path: &'static str,
    pub label: &'static str,
    /// A sentence that says what the property does.
    pub about: &'static str,
    /// The default value as RON. A file leaves out a field or group that has only default values.
    pub default_ron: &'static str,
    pub input: PropertyInput,
}

/// The control that edits a property.
pub(crate) enum PropertyInput {
    /// A text field, with the most characters that it takes.
    Text(usize),
    /// A number, with its range and the size of one step.
    Number(RangeInclusive<u32>, u32),
    /// A list of choices, each with its label and its value as RON.
    Choice(&'static [(&'static str, &'static str)]),
    /// The keys that win the level. A playtest or the solver fills them in.
    Solution,
    /// The property has no row of its own. A `Setting` may change it.
    Hidden,
}

impl Property {
    pub(crate) const MAX_NAME_LENGTH: usize = 40;
    pub(crate) const NAME: Self = Self::text(
        "name",
        "Name",
        Self::MAX_NAME_LENGTH,
        "The name shown in lists and shared codes.",
    );
    pub(crate) const AUTHOR: Self = Self::text(
        "author",
        "Author",
        Self::MAX_NAME_LENGTH,
        "The name that players see as the level's maker.",
    );
    pub(crate) const MAP_NAME: Self = Self::text(
        "name",
        "Map name",
        Self::MAX_NAME_LENGTH,
        "Shown when this map starts, in a level with several.",
    );
    pub(crate) const CAPTION: Self = Self::text(
        "about",
        "Caption",
        120,
        "A sentence that players see before they start.",
    );
    pub(crate) const WRAPS: Self = Self {
        path: "wraps",
        label: "Wrap edges",
        about: "Anything that leaves by an open edge comes back on the far side.",
        default_ron: "false",
        input: PropertyInput::Choice(&[("No", "false"), ("Yes", "true")]),
    };
    pub(crate) const SOLUTION: Self = Self {
        path: "solution",
        label: "Solution",
        about: "The shortest win from a test or the solver. Select to delete it.",
        default_ron: "\"\"",
        input: PropertyInput::Solution,
    };

    /// Creates a text property that is empty by default.
    pub(crate) const fn text(
        path: &'static str,
        label: &'static str,
        max_length: usize,
        about: &'static str,
    ) -> Self {
        Self {
            path,
            label,
            about,
            default_ron: "\"\"",
            input: PropertyInput::Text(max_length),
        }
    }

    pub(crate) const fn hidden(path: &'static str, default_ron: &'static str) -> Self {
        Self {
            path,
            label: "",
            about: "",
            default_ron,
            input: PropertyInput::Hidden,
        }
    }

    /// Creates the property for a medal's target, which changes by `step` at a time.
    pub(crate) const fn medal(medal: Medal, step: u32, about: &'static str) -> Self {
        let label = match medal {
            Medal::Bronze => "Bronze medal",
            Medal::Silver => "Silver medal",
            Medal::Gold => "Gold medal",
        };
        Self {
            path: medal.field_path(),
            label,
            about,
            default_ron: "0",
            input: PropertyInput::Number(0..=u32::MAX, step),
        }
    }

    /// Returns the name of the outermost field in the property's path.
    fn outer_field(&self) -> &'static str {
        self.path.split('.').next().unwrap_or_default()
    }
}

/// The value of each property as RON text, by the property's path.
/// Holding text lets the editor handle any game's values without knowing their types.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PropertyValues(BTreeMap<&'static str, String>);

impl PropertyValues {
    /// Returns a value as RON, or an empty string if it has not been set.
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

    /// Sets a value in full, or to an empty string, which a file leaves out, if it equals `usual`.
    pub(crate) fn set_unless_usual<T: Serialize>(
        &mut self,
        path: &'static str,
        value: &T,
        usual: &T,
    ) -> &mut Self {
        let ron = Some(to_ron(value)).filter(|ron| *ron != to_ron(usual));
        self.set_ron(path, ron.unwrap_or_default().trim_end())
    }

    /// Sets a string. Unlike [`Self::set`], this puts no backslash before an apostrophe.
    pub(crate) fn set_text(&mut self, path: &'static str, text: &str) -> &mut Self {
        self.set_ron(path, format!("{text:?}"))
    }

    /// Returns a line of RON for each field, or group of fields, that differs from its default.
    /// The properties of one group must be next to each other in `properties`.
    pub(crate) fn to_ron_lines(&self, properties: &[Property]) -> Vec<String> {
        let is_changed = |property: &Property| self.get_ron(property.path) != property.default_ron;
        properties
            .chunk_by(|one, next| one.outer_field() == next.outer_field())
            .filter(|group| group.iter().any(is_changed))
            .map(|group| format!("{}: {},", group[0].outer_field(), self.group_ron(group)))
            .collect()
    }

    /// Returns the RON of one outer field: a plain value, or a struct of its inner fields.
    fn group_ron(&self, group: &[Property]) -> String {
        let mut inner_fields = Vec::new();
        for property in group {
            if let Some((_, name)) = property.path.split_once('.') {
                inner_fields.push(format!("{name}: {}", self.get_ron(property.path)));
            }
        }
        if inner_fields.is_empty() {
            self.get_ron(group[0].path).to_owned()
        } else {
            format!("({})", inner_fields.join(", "))
        }
    }
}
