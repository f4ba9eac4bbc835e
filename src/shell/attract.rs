//! What stands on the stage beside a menu: the autopilot's demonstration, or a picture of a level.

use bevy::prelude::*;

use super::{controls::Controls, play::Play, storage::settings::Settings};
use crate::{
    grid::{
        level::{Level, Options},
        runner::Game,
        tick::{Key, Status},
    },
    view::{
        show::Cue,
        stage::{Scene, Stage},
    },
};

#[derive(Default)]
pub(super) enum Backdrop {
    #[default]
    Nothing,
    Demo(Level),
    Picture(Level, Options),
}

/// Present while the autopilot is playing.
#[derive(Resource)]
pub(super) struct Demo;

/// Puts `backdrop` on the stage, unless a game in play has it.
pub(super) fn stage(world: &mut World, backdrop: Backdrop) {
    let is_demo = matches!(backdrop, Backdrop::Demo(_));
    let may_move = !world.resource::<Settings>().reduced_motion && !world.resource::<Controls>().is_away;
    if world.contains_resource::<Play>() {
        return;
    }
    if is_demo && may_move {
        world.insert_resource(Demo);
    } else {
        world.remove_resource::<Demo>();
    }
    let stage = &mut world.non_send_mut::<Stage>().0;
    let shows = |level: &Level| stage.as_ref().filter(|scene| scene.game.level().id == level.id);
    let (level, options) = match backdrop {
        Backdrop::Nothing => return *stage = None,
        Backdrop::Demo(level) => match shows(&level) {
            Some(scene) if scene.game.status() == Status::Playing || scene.show.beat().is_some() => return,
            _ => (level, Options::default().with_seed(rand::random())),
        },
        Backdrop::Picture(level, options) => match shows(&level) {
            Some(scene) if scene.game.options() == options => return,
            _ => (level, options),
        },
    };
    *stage = Some(Scene::new(Game::new(&level, options)));
}

pub(super) fn tick(mut stage: NonSendMut<Stage>) {
    let Some(scene) = &mut stage.0 else { return };
    if scene.show.beat().is_some_and(|beat| beat.cue == Cue::Ready) {
        scene.show.skip_beats();
    }
    if scene.show.beat().is_none() && scene.game.status() == Status::Playing {
        let key = scene.game.autopilot().unwrap_or(Key::NONE);
        scene.step(key);
        scene.show.sounds.clear();
    }
}
