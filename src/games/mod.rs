//! The rules of each game, free of rendering, and the one list of games.

/// The name and the text of each of these files in `levels/<folder>`.
macro_rules! built_in {
    ($folder:literal: $($name:literal)+) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/", $folder, "/", $name, ".ron")))),+]
    };
}

pub(crate) mod duckman;
mod editors;
pub(crate) mod eschaton;
pub(crate) mod snake;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod wanderer;

use serde::Deserialize;

use crate::grid::level::{
    game_kind::GameKind,
    loaded::Level,
    ron_text::RonText,
    source::{LevelError, LineColumn, MAX_LEVEL_BYTES, Problem, SourceText, TOO_LARGE},
    variant::RuleVariant,
};

/// Every game, in menu order.
pub(crate) static GAMES: &[&GameKind] = &[
    &duckman::KIND,
    &duckman::modes::pecking_order::KIND,
    &duckman::modes::overflow::KIND,
    &wanderer::KIND,
    &snake::KIND,
    &eschaton::KIND,
];

pub(crate) fn find_game(id: &str) -> Option<&'static GameKind> {
    GAMES
        .iter()
        .copied()
        .find(|kind| kind.id.eq_ignore_ascii_case(id))
}

/// The rule variants of all games.
pub(crate) fn rule_variants() -> impl Iterator<Item = &'static RuleVariant> {
    GAMES.iter().filter_map(|kind| kind.variant)
}

impl Level {
    /// The built-in level of that name, unless it is a daily one, which needs a calendar.
    pub(crate) fn embedded(name: &str) -> Option<Self> {
        GAMES.iter().find_map(|kind| {
            let (name, text) = kind
                .levels
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(name))?;
            let level = Self::parse_as(kind, &SourceText::new(name, text.as_bytes()));
            Some(
                level
                    .expect("tests read every built-in level")
                    .with_id(name),
            )
        })
    }

    /// Reads a level file of any game. `name` is what errors call it; the contents say what it is.
    pub fn parse(name: &str, contents: &[u8]) -> Result<Self, LevelError> {
        if contents.len() > MAX_LEVEL_BYTES {
            let problem = LineColumn::START.problem(TOO_LARGE);
            return Err(SourceText::new(name, &[]).error_for(&problem));
        }
        Self::from_source(&SourceText::new(name, contents))
    }

    pub(crate) fn from_source(source: &SourceText) -> Result<Self, LevelError> {
        let (kind, taken_for) = recognise(source);
        let level = kind
            .map_err(|problem| source.error_for(&problem))
            .and_then(|kind| Self::parse_as(kind, source));
        level.map_err(|mut error| {
            error.detected_as = Some(taken_for);
            error
        })
    }
}

pub(crate) fn detect_game(source: &SourceText) -> Result<&'static GameKind, Problem> {
    recognise(source).0
}

/// The game that a file is for, and in words what it is taken for and why.
fn recognise(source: &SourceText) -> (Result<&'static GameKind, Problem>, String) {
    let (kind, words) = match RonText::detect(source) {
        Some(ron) => {
            let kind = game_in_header(&ron);
            let words = match &kind {
                Ok(kind) => format!(
                    "a level of {} in RON, because its `game` field says so.",
                    kind.title
                ),
                Err(_) => "a level in RON, because it opens with `(`.".to_owned(),
            };
            return (kind, words);
        }
        None if wanderer::is_holyer(&source.text) => (
            &wanderer::KIND,
            "a Wanderer cave, because its first line is three numbers: width, height and move limit.",
        ),
        None if wanderer::is_shipway(&source.text) => (
            &wanderer::KIND,
            "a Wanderer cave, because it has an '@'. A cave has 16 rows of up to 40 cells, with stars ('*') and an \
             exit ('X'). A maze has walls ('%' or '#') and dots ('.'), and its duck is a 'P'.",
        ),
        None => (
            &duckman::KIND,
            "a Duck-Man maze, because it does not open with `(` and has no '@'.",
        ),
    };
    (Ok(kind), words.to_owned())
}

fn game_in_header(ron: &RonText) -> Result<&'static GameKind, Problem> {
    #[derive(Deserialize)]
    #[serde(rename = "Level")]
    struct LevelHeader {
        game: String,
        version: u32,
    }
    let LevelHeader { game, version } = ron.parse()?;
    let kind = find_game(&game).ok_or_else(|| {
        let known: Vec<_> = GAMES.iter().map(|kind| kind.id).collect();
        ron.field(&["game"]).problem(format!(
            "unknown game {game:?}; the games are {}",
            known.join(", ")
        ))
    })?;
    if !(1..=kind.version).contains(&version) {
        let cause = format!(
            "this Duck-Man reads {} levels up to version {}, not {version}",
            kind.id, kind.version
        );
        return Err(ron.field(&["version"]).problem(cause));
    }
    Ok(kind)
}
