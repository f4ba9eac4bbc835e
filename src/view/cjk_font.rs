//! The font for Chinese, Japanese and Korean, for a platform whose own fonts Bevy cannot use. The
//! font is half as big as the rest of the game, so it is loaded only when some text needs it.

use std::time::Duration;

use bevy::{
    asset::{AssetPath, io::AssetSourceBuilder},
    prelude::*,
    text::FontCx,
};
use fontique::Script;

use super::schedule::{RedrawNeeded, ViewSystems};

const SOURCE: &str = "fonts";
/// `web/build` copies this file from the `mupdf-fonts-droid` crate.
const FILE: &str = "DroidSansFallback.ttf";
/// The least time between two requests for the font, in case the first one fails.
const RETRY_INTERVAL: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (request_font, install_font)
            .after(ViewSystems)
            .run_if(|font: Option<Res<CjkFont>>| font.is_some_and(|font| !font.is_installed)),
    );
}

/// Makes the game load the font from `source` when it is needed. Call this before adding Bevy's
/// `AssetPlugin`.
pub(crate) fn register_source(app: &mut App, source: AssetSourceBuilder) {
    app.register_asset_source(SOURCE, source)
        .insert_resource(CjkFont::at(AssetPath::from(FILE).with_source(SOURCE)));
}

/// Where the font is, and how far its loading has got. A desktop has no such resource.
#[derive(Resource)]
pub(crate) struct CjkFont {
    path: AssetPath<'static>,
    handle: Option<Handle<Font>>,
    next_request: Duration,
    is_installed: bool,
}

impl CjkFont {
    pub(crate) fn at(path: AssetPath<'static>) -> Self {
        Self {
            path,
            handle: None,
            next_request: Duration::ZERO,
            is_installed: false,
        }
    }
}

/// Whether a character is in one of the Unicode blocks that the font is there to draw.
fn is_cjk(character: char) -> bool {
    matches!(
        character,
        '\u{2e80}'..='\u{9fff}' // Punctuation, kana, Hangul letters and ideographs
            | '\u{ac00}'..='\u{d7af}' // Hangul syllables
            | '\u{f900}'..='\u{faff}' // Compatibility ideographs
            | '\u{fe30}'..='\u{fe4f}' // Vertical punctuation
            | '\u{ff00}'..='\u{ffef}' // Full-width and half-width forms
    )
}

/// Starts loading the font if any text on screen needs it.
fn request_font(
    mut font: ResMut<CjkFont>,
    asset_server: Res<AssetServer>,
    time: Res<Time<Real>>,
    ui_texts: Query<&Text>,
    board_texts: Query<&Text2d>,
) {
    if time.elapsed() < font.next_request {
        return;
    }
    let ui_texts = ui_texts.iter().map(|text| &text.0);
    let mut texts = ui_texts.chain(board_texts.iter().map(|text| &text.0));
    if texts.any(|text| text.chars().any(is_cjk)) {
        // The asset server reads a file again only if the last attempt failed.
        font.handle = Some(asset_server.load(&font.path));
        font.next_request = time.elapsed() + RETRY_INTERVAL;
    }
}

/// Once the font has loaded, uses it for the characters that other fonts lack, and lays out all
/// text again.
fn install_font(
    mut font: ResMut<CjkFont>,
    assets: Res<Assets<Font>>,
    mut context: ResMut<FontCx>,
    mut text_fonts: Query<&mut TextFont>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    let Some(asset) = font.handle.as_ref().and_then(|handle| assets.get(handle)) else {
        return;
    };
    let Some(family) = context.collection.family_id(&asset.alias) else {
        return;
    };
    // Fontique tries the fallback for Han in every script, so this covers kana and Hangul too.
    let han = Script::from_bytes(*b"Hani");
    context
        .collection
        .append_fallbacks(han, [family].into_iter());
    font.is_installed = true;
    for mut text_font in &mut text_fonts {
        text_font.set_changed();
    }
    redraw.write(RedrawNeeded);
}
