//! The list of games that have an editor, and the methods of a draft that need its game's editor.

use super::{duckman, snake, wanderer};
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

static EDITORS: &[(&GameKind, &EditorSpec)] = &[
    (&duckman::KIND, &duckman::level::editor::TOOLKIT),
    (&wanderer::KIND, &wanderer::editor::EDITOR_SPEC),
    (&snake::KIND, &snake::editor::EDITOR_SPEC),
];

impl GameKind {
    /// What the editor needs to make this game's levels, or `None` if the game has no editor.
    pub(crate) fn editor_spec(&self) -> Option<&'static EditorSpec> {
        let entry = EDITORS.iter().find(|(kind, _)| kind.id == self.id);
        entry.map(|&(_, spec)| spec)
    }
}

impl Draft {
    /// `None` if its game has no editor.
    pub(crate) fn from_level(level: &Level) -> Option<Self> {
        (level.kind.editor_spec()?.open)(&SourceText::new("", level.data.text.as_bytes())).ok()
    }

    pub(crate) fn editor_spec(&self) -> &'static EditorSpec {
        self.kind
            .editor_spec()
            .expect("only a toolkit makes drafts")
    }

    /// Its name, or words that stand in for one.
    pub(crate) fn title(&self) -> String {
        Some(self.name().trim().to_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("My {}", self.editor_spec().map_noun))
    }

    /// Its file.
    pub(crate) fn to_text(&self) -> String {
        let mut lines = vec![
            format!("game: {:?},", self.kind.id),
            format!("version: {},", self.kind.version),
        ];
        lines.extend(self.values.to_ron_lines(self.editor_spec().properties));
        lines.extend((self.editor_spec().write_maps)(self));
        indented_block("(", lines, ")").join("\n") + "\n"
    }

    /// What the reader of every level file makes of it.
    pub(crate) fn to_level(&self) -> Result<Level, Problem> {
        let level = Level::parse_as(self.kind, &SourceText::new("", self.to_text().as_bytes()))
            .map_err(|error| *error.problem)?;
        Ok(Level {
            title: self.title(),
            ..level
        })
    }
}
