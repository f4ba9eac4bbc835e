//! The list of games that have an editor, and the methods of a draft that need its game's editor.

use std::sync::LazyLock;

use super::{
    duckman::{
        self,
        modes::{overflow, pecking_order, story},
    },
    snake, wanderer,
};
use crate::grid::{
    editor::{
        draft::{Draft, indented_block},
        spec::EditorSpec,
    },
    level::{
        game_kind::GameKind,
        loaded::Level,
        source::{Problem, SourceText},
    },
};

static EDITORS: &[(&GameKind, &LazyLock<EditorSpec>)] = &[
    (&duckman::KIND, &duckman::level::editor::EDITOR_SPEC),
    (&story::KIND, &duckman::level::editor::STORY_EDITOR_SPEC),
    (&overflow::KIND, &overflow::editor::EDITOR_SPEC),
    (&pecking_order::KIND, &pecking_order::editor::EDITOR_SPEC),
    (&wanderer::KIND, &wanderer::editor::EDITOR_SPEC),
    (&snake::KIND, &snake::editor::EDITOR_SPEC),
];

/// The games that have an editor, in the order that the editor offers them.
pub(crate) fn editable_games() -> impl Iterator<Item = &'static GameKind> {
    EDITORS.iter().map(|&(kind, _)| kind)
}

impl GameKind {
    /// Returns what the editor needs to make this game's levels, or `None` if it has no editor.
    pub(crate) fn editor_spec(&self) -> Option<&'static EditorSpec> {
        let entry = EDITORS.iter().find(|(kind, _)| kind.id == self.id);
        entry.map(|&(_, spec)| &**spec)
    }
}

impl Draft {
    /// Opens a level for editing. Returns `None` if its game has no editor.
    pub(crate) fn from_level(level: &Level) -> Option<Self> {
        let spec = level.kind.editor_spec()?;
        (spec.open)(&SourceText::new("", level.data.text.as_bytes())).ok()
    }

    pub(crate) fn editor_spec(&self) -> &'static EditorSpec {
        self.kind
            .editor_spec()
            .expect("only games with an editor have drafts")
    }

    /// Returns the draft's name, or a default such as "My maze" if it has none.
    pub(crate) fn title(&self) -> String {
        match self.name().trim() {
            "" => format!("My {}", self.editor_spec().level_noun),
            name => name.to_owned(),
        }
    }

    /// Writes the draft as the text of a level file.
    pub(crate) fn to_text(&self) -> String {
        let mut lines = vec![
            format!("game: {:?},", self.kind.id),
            format!("version: {},", self.kind.version),
        ];
        let spec = self.editor_spec();
        lines.extend(self.values.to_ron_lines(spec.properties));
        lines.extend((spec.write_maps)(self, spec.map_properties));
        indented_block("(", lines, ")").join("\n") + "\n"
    }

    /// Checks the draft by writing its file and parsing that like any other level.
    pub(crate) fn to_level(&self) -> Result<Level, Problem> {
        let level = Level::parse_as(self.kind, &SourceText::new("", self.to_text().as_bytes()))
            .map_err(|error| *error.problem)?;
        Ok(Level {
            title: self.title(),
            ..level
        })
    }
}
