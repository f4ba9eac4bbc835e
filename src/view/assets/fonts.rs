//! The typefaces, and how wide a text is in each.

use bevy::prelude::*;
use swash::FontRef;

/// The width, in ems, that is allowed for a character which one of the system's fonts will draw.
const BORROWED_WIDTH: f32 = 1.3;
/// More characters than any line holds. A level's name can be a million long.
const MOST_MEASURED: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FontKind {
    /// For headings, buttons and scores.
    Display,
    /// For sentences.
    Text,
    Mono,
}

pub(crate) struct Typeface {
    pub handle: Handle<Font>,
    tables: FontRef<'static>,
}

impl Typeface {
    /// How far a character moves the pen, in ems.
    pub(crate) fn advance(&self, character: char) -> f32 {
        match self.tables.charmap().map(character) {
            0 => BORROWED_WIDTH,
            glyph => self
                .tables
                .glyph_metrics(&[])
                .scale(1.0)
                .advance_width(glyph),
        }
    }

    fn has_all_of(&self, text: &str) -> bool {
        let known = self.tables.charmap();
        text.chars()
            .take(MOST_MEASURED)
            .all(|character| character == '\n' || known.map(character) != 0)
    }
}

#[derive(Resource)]
pub(crate) struct Fonts {
    /// In the order of [`Face`].
    faces: [Typeface; 3],
    /// It has many more scripts. The system's own fonts stand in for the rest.
    broad: Typeface,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let mut add = |bytes: &'static [u8]| Typeface {
            handle: fonts.add(Font::from_bytes(bytes.to_vec())),
            tables: FontRef::from_index(bytes, 0).expect("tests read every font"),
        };
        let display = add(include_bytes!("../../../assets/fonts/display.ttf"));
        let text = add(include_bytes!("../../../assets/fonts/text.ttf"));
        Self {
            faces: [display, text, add(dejavu::sans_mono::bold())],
            broad: add(dejavu::sans::bold()),
        }
    }
}

impl Fonts {
    /// The face that is asked for, unless it lacks one of the text's characters.
    pub(crate) fn choose(&self, face: FontKind, text: &str) -> &Typeface {
        let wanted = &self.faces[face as usize];
        if face == FontKind::Mono || wanted.has_all_of(text) {
            wanted
        } else {
            &self.broad
        }
    }

    /// The width of one line of text, in ems.
    pub(crate) fn width(&self, face: FontKind, text: &str) -> f32 {
        let typeface = self.choose(face, text);
        text.chars()
            .take(MOST_MEASURED)
            .map(|character| typeface.advance(character))
            .sum()
    }
}
