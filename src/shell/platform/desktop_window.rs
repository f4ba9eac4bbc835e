//! A desktop's window manager, which shows an icon.

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};

use crate::view::{
    assets::{Loading, resample::Pictures},
    canvas::Picture,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Loading::Done), set_icon);
}

fn set_icon(pictures: Pictures, _main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    let icon = winit::window::Icon::from_rgba(pictures.cut_out(Picture::CURSOR, SIDE as usize), SIDE, SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
