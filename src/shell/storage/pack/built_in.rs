//! The packs that come with the game: the story, and the bonus pack.

use std::sync::{Arc, LazyLock};

use super::data::{Pack, PackDetails, PackLevel, PackSource};
use crate::{
    games::STORY, grid::level::source::SourceText, shell::storage::library::built_in_levels,
};

const BONUS_TEXT: &str = include_str!("../../../../levels/packs/bonus.pack");

impl Pack {
    pub(crate) fn story() -> Arc<Self> {
        static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| {
            Arc::new(Pack {
                details: PackDetails {
                    title: STORY.title.to_owned(),
                    ..PackDetails::default()
                },
                levels: built_in_levels(STORY)
                    .into_iter()
                    .map(PackLevel::from)
                    .collect(),
                source: PackSource::Game(STORY),
            })
        });
        PACK.clone()
    }

    pub(crate) fn bonus() -> Arc<Self> {
        static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| {
            let pack = Pack::from_source(&SourceText::new("bonus", BONUS_TEXT.as_bytes()));
            Arc::new(Pack {
                source: PackSource::BuiltIn,
                ..pack.expect("the tests read the bonus pack")
            })
        });
        PACK.clone()
    }

    /// Returns the built-in pack that the command line knows by this name.
    pub(crate) fn built_in(name: &str) -> Option<Arc<Self>> {
        match name.to_ascii_lowercase().as_str() {
            "story" => Some(Self::story()),
            "bonus" => Some(Self::bonus()),
            _ => None,
        }
    }
}
