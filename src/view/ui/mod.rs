//! Everything round and over the board. The shell fills in a few resources, and Bevy UI is brought
//! up to date with each when it changes.

mod artwork;
mod board_area;
mod editor_toolbar;
mod hud;
mod key_bar;
mod notices;
mod page;
mod page_layout;
mod panel;
mod scrolling;
mod text_panels;
mod text_wrap;
mod transitions;
mod viewport;
mod widgets;

use bevy::prelude::*;

pub(super) use self::board_area::BoardArea;
#[cfg(test)]
pub(crate) use self::transitions::UiTransition;
pub(crate) use self::{
    artwork::{Artwork, icons},
    editor_toolbar::{EditorStatusLines, EditorToolbar, ToolbarButton},
    hud::{Hud, HudStat, MedalGoal},
    key_bar::{KeyBar, KeyHint},
    notices::Notices,
    page::{
        MenuPage, MenuPanel, MenuRow, NoteStyle, PageLayout, PageNote, PodiumPlace, RowShape,
        ScoreChart,
    },
    page_layout::RowArranger,
    scrolling::PageScroll,
    text_panels::{TextLine, TextPanels},
    text_wrap::truncate_with_ellipsis,
    viewport::{DESIGN_SIZE, UiViewport},
};
use super::{ViewSystems, theme::Theme};

/// What a click on a node means.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClickTarget {
    Row(usize),
    /// One of the two arrows of a row that holds a value.
    ValueArrow(usize, i32),
    /// The way to this row, in a page too long to be built all at once.
    More(usize),
    /// One on the key bar.
    KeyBarButton(usize),
    /// The same, for one that acts as a finger lands on it, since play cannot wait for it to lift.
    ActionButton(usize),
    /// One of the editor's buttons.
    EditorButton(usize),
    Timeline,
}

/// What covers what, from the back.
#[derive(Clone, Copy)]
enum UiLayer {
    BoardFade,
    Bars,
    Panel,
    KeyBar,
    Notice,
}

pub(super) fn plugin(app: &mut App) {
    fn stale<Model: Resource>(
        model: Res<Model>,
        viewport: Res<UiViewport>,
        theme: Res<Theme>,
    ) -> bool {
        model.is_changed() || viewport.is_changed() || theme.is_changed()
    }
    let update = (
        hud::build.run_if(stale::<Hud>),
        key_bar::update.run_if(stale::<KeyBar>),
        notices::build.run_if(
            stale::<Notices>
                .or_eager(resource_changed::<Hud>)
                .or_eager(resource_changed::<TextPanels>),
        ),
        text_panels::build.run_if(stale::<TextPanels>.or_eager(resource_changed::<KeyBar>)),
        editor_toolbar::build.run_if(stale::<EditorToolbar>),
        editor_toolbar::build_status
            .run_if(stale::<EditorStatusLines>.or_eager(resource_changed::<EditorToolbar>)),
        panel::update.run_if(stale::<MenuPanel>),
    );
    let animate = (
        scrolling::scroll,
        transitions::fade_board_in,
        transitions::advance,
    )
        .chain();
    app.init_resource::<Hud>()
        .init_resource::<TextPanels>()
        .init_resource::<MenuPanel>()
        .init_resource::<KeyBar>()
        .init_resource::<Notices>()
        .init_resource::<EditorToolbar>()
        .init_resource::<EditorStatusLines>()
        .init_resource::<UiViewport>()
        .init_resource::<PageScroll>()
        .add_plugins(artwork::plugin)
        .add_systems(
            Update,
            (viewport::follow_window, update, animate)
                .chain()
                .in_set(ViewSystems),
        );
}
