//! Playing a real-time game: one key for each tick of the clock, and the practice room's aids.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    controls::{Action, Controls},
    play::{Play, is_over, scene},
    storage::settings::Settings,
};
use crate::{
    grid::{kind::Pace, space::Direction, tick::Key},
    view::{
        show::Cue,
        stage::{Scene, Stage},
    },
};

const RESUME_SECONDS: f32 = 0.9;
const REWIND_TICKS_A_PRESS: usize = 15;
/// For each tick that it is held.
const REWIND_TICKS: usize = 3;
/// Taps made while play is held back are kept, but a long queue of them would steer for too long.
const TAPS_KEPT: usize = 2;

#[derive(Resource, Default)]
pub(super) struct Steering {
    pub is_slowed: bool,
    /// Each waits for a tick of its own, so none is lost or doubled at any frame rate.
    taps: VecDeque<Direction>,
}

/// After a pause.
pub(super) fn carry_on(world: &mut World) {
    world.resource_mut::<Steering>().taps.clear();
    let show = &mut scene(world).show;
    if show.beat().is_none() {
        show.hold(Cue::Ready, RESUME_SECONDS);
    }
}

pub(super) fn perform(world: &mut World, action: Action) {
    match action {
        Action::SLOW => world.resource_mut::<Steering>().is_slowed ^= true,
        Action::PLANS => scene(world).shows_plans ^= true,
        Action::REWIND => rewind(scene(world), REWIND_TICKS_A_PRESS),
        _ => world.resource_mut::<Steering>().taps.extend(action.direction()),
    }
}

pub(super) fn rewind(scene: &mut Scene, ticks: usize) {
    scene.game.rewind_to(scene.game.tick().saturating_sub(ticks));
    scene.cut();
    scene.show.hold(Cue::Ready, RESUME_SECONDS);
}

pub(super) fn tick(
    mut stage: NonSendMut<Stage>,
    (mut play, mut steering): (ResMut<Play>, ResMut<Steering>),
    (controls, settings): (Res<Controls>, Res<Settings>),
) {
    let Some(scene) = &mut stage.0 else { return };
    let held = || controls.held_actions(&settings.bindings, play.scope());
    if held().any(|action| action == Action::REWIND) {
        return rewind(scene, REWIND_TICKS);
    }
    let newest_held = held().find_map(Action::direction).filter(|_| scene.game.level().kind.pace == Pace::Steered);
    if scene.show.beat().is_some() || is_over(&scene.game) {
        let stale = steering.taps.len().saturating_sub(TAPS_KEPT);
        steering.taps.drain(..stale);
        return;
    }
    play.speed = play.speed.min(settings.speed);
    scene.step(steering.taps.pop_front().or(newest_held).map_or(Key::NONE, Key::from));
}
