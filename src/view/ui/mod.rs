//! Everything round and over the board. The shell fills in a few resources, and Bevy UI is brought
//! up to date with each when it changes.

mod arrangement;
mod art;
mod fitting;
mod hud;
mod key_bar;
mod margins;
mod notices;
mod page;
mod panel;
mod regions;
mod scrolling;
mod toolbox;
mod transitions;
mod viewport;
mod widgets;

use bevy::prelude::*;

pub(super) use self::regions::Regions;
#[cfg(test)]
pub(crate) use self::transitions::Transition;
pub(crate) use self::{
    arrangement::Arranger,
    art::{Art, icons},
    fitting::shortened,
    hud::{Gauge, Goal, Hud},
    key_bar::{KeyBar, KeyHint},
    margins::{Line, Margins},
    notices::Notices,
    page::{Chart, Layout, Note, Page, Panel, Place, Row, Shape, Tone},
    scrolling::Scrolling,
    toolbox::{StatusLines, ToolButton, Toolbox},
    viewport::{DESIGN_SIZE, Viewport},
};
use super::{ViewSystems, theme::Theme};

/// What a click on a node means.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Row(usize),
    /// One of the two arrows of a row that holds a value.
    Dial(usize, i32),
    /// The way to this row, in a page too long to be built all at once.
    More(usize),
    /// One on the key bar.
    Button(usize),
    /// The same, for one that acts as a finger lands on it, since play cannot wait for it to lift.
    Trigger(usize),
    /// One of the editor's buttons.
    Tool(usize),
    Timeline,
}

/// What covers what, from the back.
#[derive(Clone, Copy)]
enum Depth {
    BoardFade,
    Bars,
    Panel,
    KeyBar,
    Notice,
}

pub(super) fn plugin(app: &mut App) {
    fn stale<Model: Resource>(
        model: Res<Model>,
        viewport: Res<Viewport>,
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
                .or_eager(resource_changed::<Margins>),
        ),
        margins::build.run_if(stale::<Margins>.or_eager(resource_changed::<KeyBar>)),
        toolbox::build.run_if(stale::<Toolbox>),
        toolbox::build_status.run_if(stale::<StatusLines>.or_eager(resource_changed::<Toolbox>)),
        panel::update.run_if(stale::<Panel>),
    );
    let animate = (
        scrolling::scroll,
        transitions::fade_board_in,
        transitions::advance,
    )
        .chain();
    app.init_resource::<Hud>()
        .init_resource::<Margins>()
        .init_resource::<Panel>()
        .init_resource::<KeyBar>()
        .init_resource::<Notices>()
        .init_resource::<Toolbox>()
        .init_resource::<StatusLines>()
        .init_resource::<Viewport>()
        .init_resource::<Scrolling>()
        .add_plugins(art::plugin)
        .add_systems(
            Update,
            (viewport::follow_window, update, animate)
                .chain()
                .in_set(ViewSystems),
        );
}
