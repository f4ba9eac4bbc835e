//! Pictures and sound. The view reads the rules' state and never writes it.

mod assets;
pub(crate) mod board;
pub(crate) mod canvas;
mod duckman;
mod eschaton;
mod glyphs;
pub(crate) mod resample;
mod sheet;
pub(crate) mod show;
pub(crate) mod skin;
mod snake;
pub(crate) mod sound;
pub(crate) mod stage;
pub(crate) mod theme;
pub(crate) mod ui;
pub(crate) mod verbs;
mod walls;
mod wanderer;

use bevy::prelude::*;

pub(crate) use self::assets::{Loading, embedded_source};
use self::skin::Skin;
use crate::grid::kind::GameKind;

/// One skin for each game.
pub(crate) static SKINS: &[&Skin] = &[&duckman::SKIN, &wanderer::SKIN, &snake::SKIN, &eschaton::SKIN];

pub(crate) fn skin_of(kind: &GameKind) -> &'static Skin {
    SKINS.iter().find(|skin| skin.kind.id == kind.id).expect("every game has a skin")
}

/// The systems that turn the [`stage::Stage`] and the [`ui`] resources into entities.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ViewSystems;

/// Written by whatever changes the picture, so that the window can rest while nothing does.
#[derive(Message)]
pub(crate) struct PictureChanged;

/// What the shell fills in for the view to show. It needs no window.
pub(crate) fn model_plugin(app: &mut App) {
    app.init_non_send::<stage::Stage>()
        .init_resource::<theme::Theme>()
        .init_resource::<sound::Mixer>()
        .init_resource::<board::Projection>()
        .init_resource::<ui::Hud>()
        .init_resource::<ui::Margins>()
        .init_resource::<ui::Panel>()
        .init_resource::<ui::Toolbar>()
        .init_resource::<ui::Toasts>()
        .add_message::<sound::Sound>()
        .add_message::<PictureChanged>();
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((assets::plugin, board::plugin, sound::plugin, ui::plugin))
        .configure_sets(Update, ViewSystems.run_if(in_state(Loading::Done)));
}
