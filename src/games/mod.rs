//! The rules of each game, the list of all games, and working out which game a level file is for.
//!
//! Nothing in this module draws, plays sounds, or touches files or the clock.

/// Embeds level files from `levels/<folder>`, as a slice of (name, text) pairs.
macro_rules! built_in {
    ($folder:literal: $($name:literal)+) => {
        &[$((
            $name,
            include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"), "/levels/", $folder, "/", $name, ".ron"
            )),
        )),+]
    };
}

pub(crate) mod duckman;
pub(crate) mod editions;
pub(crate) mod editors;
pub(crate) mod eschaton;
pub(crate) mod snake;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod wanderer;

use ron::value::RawValue;
use serde::Deserialize;

use crate::grid::level::{
    game_kind::GameKind,
    loaded::Level,
    ron_text::{RonText, from_ron},
    source::{LevelError, LineColumn, MAX_LEVEL_BYTES, Problem, SourceText, TOO_LARGE},
    variant::RuleVariant,
};

/// Every game, in menu order.
pub(crate) static GAMES: &[&GameKind] = &[
    &duckman::modes::story::KIND,
    &duckman::KIND,
    &duckman::modes::pecking_order::KIND,
    &duckman::modes::overflow::KIND,
    &wanderer::KIND,
    &snake::KIND,
    &eschaton::KIND,
];

/// The game whose built-in levels are a pack, with a world map.
pub(crate) static STORY: &GameKind = &duckman::modes::story::KIND;

/// The game that has a card of its own on the main menu, beside the story and the party.
#[cfg(feature = "window")]
pub(crate) static FLAGSHIP: &GameKind = &duckman::KIND;

/// The short level that the main menu starts with one press.
#[cfg(feature = "window")]
pub(crate) const QUICK_PLAY_LEVEL: &str = "overflow-sprint";

/// Finds a game by its id, ignoring case.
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
    /// Finds a built-in level by name. Daily levels are not included, because they need the date.
    pub(crate) fn embedded(name: &str) -> Option<Self> {
        GAMES.iter().find_map(|kind| {
            let (name, text) = kind
                .levels
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(name))?;
            let level = Self::parse_as(kind, &SourceText::new(name, text.as_bytes()))
                .expect("the tests parse every built-in level");
            Some(level.with_id(&format!("{name}{}", editions::id_suffix(name))))
        })
    }

    /// Finds a built-in level by id. The id of an earlier edition finds nothing.
    pub(crate) fn embedded_with_id(id: &str) -> Option<Self> {
        Self::embedded(editions::name_in_id(id)).filter(|level| level.id == id)
    }

    /// Parses a level file of any game.
    ///
    /// The game and the format are detected from `contents`. `name` is only used in error messages.
    pub fn parse(name: &str, contents: &[u8]) -> Result<Self, LevelError> {
        if contents.len() > MAX_LEVEL_BYTES {
            let problem = LineColumn::START.problem(TOO_LARGE);
            return Err(SourceText::new(name, &[]).error_for(&problem));
        }
        Self::from_source(&SourceText::new(name, contents))
    }

    /// Parses a level of any game from text that is already decoded.
    pub(crate) fn from_source(source: &SourceText) -> Result<Self, LevelError> {
        let (kind, explanation) = detect_and_explain(source);
        let level = kind
            .map_err(|problem| source.error_for(&problem))
            .and_then(|kind| Self::parse_as(kind, source));
        // The real mistake may be that the file looks like another game's, so the error says which.
        level.map_err(|mut error| {
            error.detected_as = Some(explanation);
            error
        })
    }
}

/// Works out which game a level file is for, without checking the rest of the file.
pub(crate) fn detect_game(source: &SourceText) -> Result<&'static GameKind, Problem> {
    let (kind, _) = detect_and_explain(source);
    kind
}

/// Works out which game a level file is for. The string says what was detected, and why.
fn detect_and_explain(source: &SourceText) -> (Result<&'static GameKind, Problem>, String) {
    if let Some(ron) = RonText::detect(source) {
        let kind = game_in_header(&ron);
        let explanation = match &kind {
            Ok(kind) => format!(
                "a level of {} in RON, because its `game` field says so.",
                kind.title
            ),
            Err(_) => "a level in RON, because it opens with `(`.".to_owned(),
        };
        return (kind, explanation);
    }

    // The plain-text formats have no header, so they are told apart by what they contain.
    let (kind, explanation) = if wanderer::is_holyer(&source.text) {
        (
            &wanderer::KIND,
            "a Wanderer cave, because its first line is three numbers: width, height and move \
             limit.",
        )
    } else if wanderer::is_shipway(&source.text) {
        (
            &wanderer::KIND,
            "a Wanderer cave, because it has an '@'. A cave has 16 rows of up to 40 cells, with \
             stars ('*') and an exit ('X'). A maze has walls ('%' or '#') and dots ('.'), and its \
             duck is a 'P'.",
        )
    } else {
        (
            &duckman::KIND,
            "a Duck-Man maze, because it does not open with `(` and has no '@'.",
        )
    };
    (Ok(kind), explanation.to_owned())
}

/// Reads a RON level's `game` field, and checks that this program supports its `version`.
fn game_in_header(ron: &RonText) -> Result<&'static GameKind, Problem> {
    #[derive(Deserialize)]
    #[serde(rename = "Level")]
    struct LevelHeader {
        game: String,
        /// The range of versions depends on the game, so this is parsed later.
        version: Box<RawValue>,
    }
    let LevelHeader { game, version } = ron.parse()?;
    let kind = find_game(&game).ok_or_else(|| {
        let known: Vec<_> = GAMES.iter().map(|kind| kind.id).collect();
        ron.field(&["game"]).problem(format!(
            "unknown game {game:?}; the games are {}",
            known.join(", ")
        ))
    })?;
    let version = version.get_ron().trim();
    if !from_ron(version).is_some_and(|version| (1..=kind.version).contains(&version)) {
        let message = format!(
            "this Duck-Man reads {} levels up to version {}, not {version}",
            kind.id, kind.version
        );
        return Err(ron.field(&["version"]).problem(message));
    }
    Ok(kind)
}
