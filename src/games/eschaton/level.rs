//! Reads a content file as a level.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    content::{CellFlags, Content, FIELD_RANGES, SharedContent, validate},
    plugin,
};
use crate::grid::level::{
    data::LevelData,
    medals::{Measure, MedalTargets},
    ron_text::{RonText, parse_built_in, to_ron},
    source::{Problem, SourceText},
    text::pluralise,
};

pub(super) const MEASURE: Measure = Measure::Score;
pub(super) const BUILT_IN_LEVELS: &[(&str, &str)] = built_in!("eschaton": "eschaton");
/// The first version of the content format in which a kind can give the forms of its name.
const VERSION_WITH_NOUNS: u32 = 3;

/// Parses and validates a content file, and returns the content with any warnings.
pub(super) fn parse_content(source: &SourceText) -> Result<(Content, Vec<Problem>), Problem> {
    let ron = RonText::require(source)?;
    let mut content: Content = ron.parse_with_ranges(FIELD_RANGES)?;
    MedalTargets::validate(content.medals, MEASURE, &ron)?;
    let warnings = validate(&mut content, ron.start())?;
    Ok((content, warnings))
}

pub(super) fn parse_level(source: &SourceText) -> Result<LevelData, Problem> {
    let (content, warnings) = parse_content(source)?;
    Ok(LevelData {
        warnings,
        ..level_data(content)
    })
}

/// Returns the text of built-in content with another name and description.
pub(super) fn with_name(text: &str, name: &str, about: &str) -> String {
    let mut content: Content = parse_built_in(text);
    content.name = name.to_owned();
    content.about = about.to_owned();
    to_ron(&content)
}

/// Wraps validated content as a level from which games can be started.
pub(super) fn level_data(mut content: Content) -> LevelData {
    // The level's scores are stored under a hash of this text, so it is written before any change.
    let text = to_ron(&content);
    // Older content is nearly always a copy of the built-in content, or the copy in a save.
    if content.version < VERSION_WITH_NOUNS {
        content.copy_nouns_from(&parse_built_in(BUILT_IN_LEVELS[0].1));
    }
    let content = SharedContent(Arc::new(content));
    let shared = content.clone();
    let build = move |app: &mut App| {
        plugin::plugin(app);
        app.insert_resource(shared.clone());
        plugin::start_run(app.world_mut());
    };
    let count_kinds = |flag| {
        content
            .kinds
            .iter()
            .filter(|kind| kind.all_flags().contains(flag))
            .count()
    };
    let counts = [
        pluralise(content.zones.len(), "zone", "zones"),
        pluralise(count_kinds(CellFlags::ACTOR), "creature", "creatures"),
        pluralise(count_kinds(CellFlags::ITEM), "item", "items"),
        pluralise(content.mutations.len(), "mutation", "mutations"),
    ];
    LevelData {
        title: content.name.clone(),
        author: content.author.clone(),
        about: content.about.clone(),
        contents_summary: counts.join(", "),
        medals: content.medals,
        has_difficulty: true,
        ..LevelData::new(content.size(), text, build)
    }
}
