//! The Bevy UI around and over the board: the HUD, the key bar, menus, notices and the editor's
//! toolbars.
//!
//! The shell describes each of them in a plain resource, such as [`Hud`] or [`MenuPanel`]. The
//! systems here rebuild the UI nodes when a resource changes. Lengths are in UI units, which
//! [`UiViewport`] defines.

mod artwork;
mod artwork_painter;
mod board_area;
mod click_target;
mod editor_toolbar;
mod hud;
mod hud_nodes;
mod hud_seats;
pub(crate) mod icons;
mod key_bar;
mod nodes;
mod notices;
mod page;
mod page_layout;
mod panel;
mod player_strip;
pub(super) mod plugin;
mod qr_code;
mod schedule;
mod scrolling;
mod text_panels;
mod text_wrap;
mod transitions;
mod viewport;
mod widgets;
mod world_map;

pub(super) use self::board_area::BoardArea;
#[cfg(test)]
pub(crate) use self::transitions::UiTransition;
pub(crate) use self::{
    artwork::Artwork,
    click_target::ClickTarget,
    editor_toolbar::{EditorStatusLines, EditorToolbar, ToolbarButton},
    hud::{Hud, HudStat, MedalGoal},
    key_bar::{KeyBar, KeyHint},
    notices::{NoticeStrip, Notices},
    page::{
        MenuPage, MenuPanel, MenuRow, NoteStyle, PageLayout, PageNote, PodiumPlace, RowShape,
        ScoreChart,
    },
    page_layout::RowArranger,
    scrolling::PageScroll,
    text_panels::{TextLine, TextPanels},
    text_wrap::{truncate_with_ellipsis, wrap_text},
    viewport::{DESIGN_SIZE, UiViewport},
    world_map::{MapStop, StopState, WorldLook, WorldMap, WorldTab},
};
#[cfg(feature = "online")]
pub(crate) use self::{
    player_strip::{PlayerStatus, PlayerStrip},
    qr_code::QrSquares,
};
