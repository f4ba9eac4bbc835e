//! The list of games that have an editor, and the methods of a draft that need its game's editor.

use super::{duckman, snake, wanderer};
use crate::grid::{
    draft::{Draft, enclosed},
    kind::GameKind,
    level::Level,
    source::{Problem, Source},
    toolkit::Toolkit,
};

static EDITORS: &[(&GameKind, &Toolkit)] = &[
    (&duckman::KIND, &duckman::toolkit::TOOLKIT),
    (&wanderer::KIND, &wanderer::toolkit::TOOLKIT),
    (&snake::KIND, &snake::toolkit::TOOLKIT),
];

impl GameKind {
    /// What the editor needs to make this game's levels, or `None` if the game has no editor.
    pub(crate) fn toolkit(&self) -> Option<&'static Toolkit> {
        let entry = EDITORS.iter().find(|(kind, _)| kind.id == self.id);
        entry.map(|&(_, spec)| spec)
    }
}

impl Draft {
    /// `None` if its game has no editor.
    pub(crate) fn of(level: &Level) -> Option<Self> {
        (level.kind.toolkit()?.open)(&Source::new("", level.blueprint.text.as_bytes())).ok()
    }

    pub(crate) fn toolkit(&self) -> &'static Toolkit {
        self.kind.toolkit().expect("only a toolkit makes drafts")
    }

    /// Its name, or words that stand in for one.
    pub(crate) fn title(&self) -> String {
        Some(self.name().trim().to_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("My {}", self.toolkit().noun))
    }

    /// Its file.
    pub(crate) fn text(&self) -> String {
        let mut lines = vec![
            format!("game: {:?},", self.kind.id),
            format!("version: {},", self.kind.version),
        ];
        lines.extend(self.values.lines(self.toolkit().properties));
        lines.extend((self.toolkit().write_maps)(self));
        enclosed("(", lines, ")").join("\n") + "\n"
    }

    /// What the reader of every level file makes of it.
    pub(crate) fn level(&self) -> Result<Level, Problem> {
        let level = Level::read(self.kind, &Source::new("", self.text().as_bytes()))
            .map_err(|error| *error.problem)?;
        Ok(Level {
            title: self.title(),
            ..level
        })
    }
}
