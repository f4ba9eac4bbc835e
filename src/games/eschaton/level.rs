//! Reading a content file.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    content::{Content, Is, SharedContent, validate},
    plugin::{begin, plugin},
};
use crate::grid::level::{
    loaded::{LevelData, pluralise},
    medals::{Measure, MedalTargets},
    ron_text::{RonText, parse_built_in, to_ron},
    source::{Problem, SourceText},
};

pub(super) const MEASURE: Measure = Measure::Score;

pub(super) fn parse(source: &SourceText) -> Result<(Content, Vec<Problem>), Problem> {
    let ron = RonText::require(source)?;
    let mut content: Content = ron.parse()?;
    MedalTargets::validate(content.medals, MEASURE, &ron)?;
    let warnings = validate(&mut content, ron.start())?;
    Ok((content, warnings))
}

pub(super) fn read(source: &SourceText) -> Result<LevelData, Problem> {
    let (content, warnings) = parse(source)?;
    Ok(LevelData {
        warnings,
        ..blueprint(content)
    })
}

/// The text of built-in content under another name.
pub(super) fn renamed(text: &str, name: &str, about: &str) -> String {
    let mut content: Content = parse_built_in(text);
    (content.name, content.about) = (name.to_owned(), about.to_owned());
    to_ron(&content)
}

pub(super) fn blueprint(content: Content) -> LevelData {
    let kinds_that_are = |is: Is| {
        content
            .kinds
            .iter()
            .filter(|kind| kind.all_flags().contains(is))
            .count()
    };
    let contents = [
        pluralise(content.zones.len(), "zone", "zones"),
        pluralise(kinds_that_are(Is::ACTOR), "creature", "creatures"),
        pluralise(kinds_that_are(Is::ITEM), "item", "items"),
        pluralise(content.mutations.len(), "mutation", "mutations"),
    ];
    let (title, about, size, text) = (
        content.name.clone(),
        content.about.clone(),
        content.size(),
        to_ron(&content),
    );
    let (medals, book) = (content.medals, SharedContent(Arc::new(content)));
    let build = move |app: &mut App| {
        plugin(app);
        app.insert_resource(book.clone());
        begin(app.world_mut());
    };
    LevelData {
        title,
        about,
        contents_summary: contents.join(", "),
        medals,
        has_difficulty: true,
        ..LevelData::new(size, text, build)
    }
}
