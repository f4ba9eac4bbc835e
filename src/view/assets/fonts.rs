//! The fonts, and measuring the width of text before Bevy lays it out.

use bevy::prelude::*;
use swash::FontRef;

/// The assumed width, in ems, of a character that only one of the system's fonts can draw.
const FALLBACK_CHARACTER_WIDTH: f32 = 1.3;
/// Only this many characters of a text are measured, which is more than any line holds. A level's
/// name can be a million characters long.
const MAX_MEASURED_CHARACTERS: usize = 1000;
/// The glyph id that a font returns for a character that it lacks.
pub(super) const MISSING_GLYPH: u16 = 0;

/// Which of the game's fonts to use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FontKind {
    /// The bold font for headings, buttons and scores.
    Display,
    /// The font for sentences.
    Text,
    /// The fixed-width font.
    Mono,
}

/// A font asset, with the tables that are needed to measure text in the font.
pub(crate) struct Typeface {
    pub handle: Handle<Font>,
    tables: FontRef<'static>,
}

impl Typeface {
    /// Returns a character's advance width, in ems.
    pub(crate) fn advance(&self, character: char) -> f32 {
        match self.tables.charmap().map(character) {
            MISSING_GLYPH => FALLBACK_CHARACTER_WIDTH,
            glyph => self
                .tables
                .glyph_metrics(&[])
                .scale(1.0)
                .advance_width(glyph),
        }
    }

    fn can_draw(&self, text: &str) -> bool {
        let charmap = self.tables.charmap();
        text.chars()
            .take(MAX_MEASURED_CHARACTERS)
            .all(|character| character == '\n' || charmap.map(character) != MISSING_GLYPH)
    }
}

/// Every font that is embedded in the binary.
#[derive(Resource)]
pub(crate) struct Fonts {
    display: Typeface,
    text: Typeface,
    mono: Typeface,
    /// A font that covers many more scripts. The system's fonts draw whatever this one lacks.
    fallback: Typeface,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut assets = world.resource_mut::<Assets<Font>>();
        let mut add = |bytes: &'static [u8]| Typeface {
            handle: assets.add(Font::from_bytes(bytes.to_vec())),
            tables: FontRef::from_index(bytes, 0).expect("tests read every font"),
        };
        Self {
            display: add(include_bytes!("../../../assets/fonts/display.ttf")),
            text: add(include_bytes!("../../../assets/fonts/text.ttf")),
            mono: add(dejavu::sans_mono::bold()),
            fallback: add(dejavu::sans::bold()),
        }
    }
}

impl Fonts {
    /// Returns the requested font, or the fallback font if the requested one cannot draw `text`.
    pub(crate) fn choose(&self, kind: FontKind, text: &str) -> &Typeface {
        let requested = match kind {
            FontKind::Display => &self.display,
            FontKind::Text => &self.text,
            // The fallback font is proportional, so it would break the alignment of columns.
            FontKind::Mono => return &self.mono,
        };
        if requested.can_draw(text) {
            requested
        } else {
            &self.fallback
        }
    }

    /// Returns the width of one line of text, in ems.
    pub(crate) fn width(&self, kind: FontKind, text: &str) -> f32 {
        let typeface = self.choose(kind, text);
        text.chars()
            .take(MAX_MEASURED_CHARACTERS)
            .map(|character| typeface.advance(character))
            .sum()
    }
}
