//! The card that floats over the top of the board, with a warning, an announcement or a tip.

use bevy::prelude::*;

use super::{
    editor_toolbar::EditorToolbar,
    hud::Hud,
    nodes::{rounded, row},
    schedule::UiUpdateSystems,
    text_panels::TextPanels,
    widgets::{LabelStyle, UiLayer, Widgets, ui_is_outdated},
};
use crate::view::{
    assets::Icon,
    theme::{GOLD, PANEL, TEXT, WARNING},
};

/// The height of the strip above the board that [`Notices::reserves_strip`] keeps free.
pub(super) const STRIP_HEIGHT: f32 = 50.0;
const MAX_WIDTH: f32 = 520.0;
const MAX_LINES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    // The card's position also depends on the HUD and on the text panels.
    let may_have_changed = ui_is_outdated::<Notices>
        .or_eager(resource_changed::<Hud>)
        .or_eager(resource_changed::<TextPanels>);
    app.init_resource::<Notices>().add_systems(
        Update,
        update_notice
            .run_if(may_have_changed)
            .in_set(UiUpdateSystems::Build),
    );
}

/// The messages that wait to be shown. Only one is on screen at a time.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Notices {
    /// Bad news, such as a file that could not be saved.
    pub warning: Option<String>,
    /// Good news, which is shown while there is no warning.
    pub announcement: Option<String>,
    /// A line on how to play, which is shown while there is no warning or announcement.
    pub tip: Option<(Icon, String)>,
    pub strip: NoticeStrip,
}

/// When a strip above the board is kept free, so that a message does not cover the action.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum NoticeStrip {
    #[default]
    Never,
    /// The board moves as messages come and go.
    WhileMessageShows,
    Always,
}

/// Everything that decides how the card looks.
#[derive(PartialEq)]
struct NoticeCard {
    text: String,
    /// Only a tip has an icon.
    icon: Option<Icon>,
    border_colour: Color,
    /// The card is centred at the top of this area.
    area: Rect,
    is_in_strip: bool,
}

impl Notices {
    /// Returns whether the strip above the board is kept free now.
    pub(super) fn reserves_strip(&self) -> bool {
        match self.strip {
            NoticeStrip::Never => false,
            NoticeStrip::WhileMessageShows => self.has_message(),
            NoticeStrip::Always => true,
        }
    }

    pub(super) fn has_message(&self) -> bool {
        self.warning.is_some() || self.announcement.is_some() || self.tip.is_some()
    }

    /// Returns the card for the most important message, if there is one.
    fn card(&self, area: Rect) -> Option<NoticeCard> {
        let (text, icon, border_colour) = match (&self.warning, &self.announcement, &self.tip) {
            (Some(warning), _, _) => (warning, None, WARNING),
            (None, Some(announcement), _) => (announcement, None, GOLD),
            (None, None, Some((icon, tip))) => (tip, Some(*icon), GOLD),
            (None, None, None) => return None,
        };
        Some(NoticeCard {
            text: text.clone(),
            icon,
            border_colour,
            area,
            is_in_strip: self.reserves_strip(),
        })
    }
}

fn update_notice(
    mut widgets: Widgets,
    notices: Res<Notices>,
    hud: Res<Hud>,
    toolbar: Res<EditorToolbar>,
    text_panels: Res<TextPanels>,
    mut shown_card: Local<Option<NoticeCard>>,
) {
    let viewport = *widgets.viewport;
    let area = if toolbar.is_open() {
        toolbar.board_area(viewport)
    } else if !hud.is_shown() {
        viewport.page_area()
    } else if notices.reserves_strip() {
        text_panels.areas(viewport, false).board
    } else {
        viewport.stage_area(false)
    };
    let card = notices.card(area);
    // The HUD changes with every point scored, which seldom affects the card.
    if card == *shown_card && !widgets.needs_rebuild() {
        return;
    }
    widgets.despawn_all();
    if let Some(card) = &card {
        spawn_notice(&mut widgets, card);
    }
    *shown_card = card;
}

fn spawn_notice(widgets: &mut Widgets, card: &NoticeCard) {
    let spacing = if card.is_in_strip { 2.0 } else { 8.0 };
    let area = card.area.inflate(-spacing);
    let top_centre = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        ..default()
    };
    // The card may cover a menu row or the board, so clicks must pass through it.
    let root = widgets.spawn_root(
        "Notice",
        UiLayer::Notice,
        area,
        top_centre,
        Pickable::IGNORE,
    );
    let frame = Node {
        padding: UiRect::axes(px(12), px(spacing)),
        border: UiRect::all(px(2)),
        ..rounded(12.0, row(8.0))
    };
    let frame = widgets.spawn_child(
        root,
        (
            frame,
            BackgroundColor(PANEL),
            BorderColor::all(card.border_colour),
            Pickable::IGNORE,
        ),
    );

    if let Some(icon) = card.icon {
        widgets.icon(frame, icon, if card.is_in_strip { 36.0 } else { 28.0 });
        let font_size = if widgets.viewport.is_large() {
            18.0
        } else {
            14.0
        };
        let style = LabelStyle::display(font_size, TEXT);
        widgets.wrapped_text(frame, &card.text, style, area.width() - 72.0, 2);
    } else {
        let style = LabelStyle::text(14.0, TEXT);
        let width = area.width().min(MAX_WIDTH) - 28.0;
        widgets.wrapped_text(frame, &card.text, style, width, MAX_LINES);
    }
}
