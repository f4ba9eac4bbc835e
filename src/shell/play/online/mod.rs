//! Connects an online room to the window: enters and leaves it, and stages and steers its games.

mod membership;
mod recording;
mod staging;
mod ticks;

use bevy::prelude::*;

pub(crate) use self::membership::{EnterRoom, LeaveRoom, RoomClosed};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        membership::plugin,
        recording::plugin,
        staging::plugin,
        ticks::plugin,
    ));
}
