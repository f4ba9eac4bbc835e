//! Reading a content file.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    content::{Content, Is, Rulebook, check},
    plugin::{begin, plugin},
};
use crate::grid::{
    level::{Blueprint, count_of},
    medals::{Measure, Medals},
    ron_text::{RonText, parse_built_in, to_ron},
    source::{Problem, Source},
};

pub(super) const MEASURE: Measure = Measure::Score;

pub(super) fn parse(source: &Source) -> Result<(Content, Vec<Problem>), Problem> {
    let ron = RonText::require(source)?;
    let mut content: Content = ron.parse()?;
    Medals::check(content.medals, MEASURE, &ron)?;
    let warnings = check(&mut content, ron.start())?;
    Ok((content, warnings))
}

pub(super) fn read(source: &Source) -> Result<Blueprint, Problem> {
    let (content, warnings) = parse(source)?;
    Ok(Blueprint {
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

pub(super) fn blueprint(content: Content) -> Blueprint {
    let kinds_that_are = |is: Is| {
        content
            .kinds
            .iter()
            .filter(|kind| kind.properties().contains(is))
            .count()
    };
    let contents = [
        count_of(content.zones.len(), "zone", "zones"),
        count_of(kinds_that_are(Is::ACTOR), "creature", "creatures"),
        count_of(kinds_that_are(Is::ITEM), "item", "items"),
        count_of(content.mutations.len(), "mutation", "mutations"),
    ];
    let (title, about, size, text) = (
        content.name.clone(),
        content.about.clone(),
        content.size(),
        to_ron(&content),
    );
    let (medals, book) = (content.medals, Rulebook(Arc::new(content)));
    let build = move |app: &mut App| {
        plugin(app);
        app.insert_resource(book.clone());
        begin(app.world_mut());
    };
    Blueprint {
        title,
        about,
        contents: contents.join(", "),
        medals,
        has_difficulty: true,
        ..Blueprint::new(size, text, build)
    }
}
