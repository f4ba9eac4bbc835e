//! The cabinet that every game plugs into: the command line, the window, controls, menus and storage.

mod attract;
mod chrome;
mod cli;
mod controls;
mod dispatch;
mod files;
mod idle;
mod library;
mod menu;
mod platform;
mod play;
mod records;
mod screens;
mod steering;
mod storage;
#[cfg(test)]
mod tests;
mod toolbar;
mod turns;
mod viewer;
mod watch;
mod window;

use bevy::{input::InputSystems, prelude::*, window::ExitSystems};

pub use self::cli::run;
use self::storage::{Store, scores::Ledger, settings::Settings};
use crate::{
    grid::tick::TICKS_PER_SECOND,
    view::{self, ViewSystems, stage::Stage},
};

/// The whole cabinet but its window, so that tests can drive it headless.
fn plugin(app: &mut App, store: Store) {
    app.add_plugins(view::model_plugin)
        .insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .insert_resource(Settings::load(&store))
        .insert_resource(Ledger::load(&store))
        .insert_resource(store)
        .init_resource::<controls::Controls>()
        .init_resource::<menu::Menu>()
        .init_resource::<records::Unsaved>()
        .add_systems(PreUpdate, (controls::listen, controls::point, dispatch::dispatch).chain().after(InputSystems))
        .add_systems(
            FixedUpdate,
            (
                settle_scene,
                steering::tick.run_if(play::is_running.and_then(resource_exists::<steering::Steering>)),
                turns::run_errand.run_if(play::is_running.and_then(resource_exists::<turns::Turns>)),
                viewer::tick.run_if(resource_exists::<viewer::Viewer>),
                attract::tick.run_if(resource_exists::<attract::Demo>),
            )
                .chain(),
        )
        .add_systems(
            Update,
            (
                watch::reload.run_if(resource_exists::<watch::Watched>),
                (play::conclude, records::autosave).chain().run_if(resource_exists::<play::Play>),
                menu::present,
                chrome::run_show,
                (chrome::fill_hud, chrome::fill_margins, toolbar::fill, chrome::show_notices, chrome::apply_settings),
            )
                .chain()
                .before(ViewSystems),
        )
        .add_systems(Last, play::leave.run_if(on_message::<AppExit>).after(ExitSystems));
}

fn settle_scene(mut stage: NonSendMut<Stage>) {
    if let Some(scene) = &mut stage.0 {
        scene.settle();
    }
}
