//! The sounds, pauses and particles that answer a tick's messages.

use bevy::prelude::*;

use super::FEATHER;
use crate::{
    games::duckman::{
        bonus::BonusEaten,
        collisions::{EnemyEaten, Food, FoodEaten, PlayerCaught},
        hunters::Tide,
        rounds::{MazeCleared, RoundStarted},
        scoring::LifeEarned,
    },
    grid::{runner::Game, tick::Status},
    view::{
        canvas::{Picture, in_tiles},
        show::{Cue, Show},
        sound::Sound,
        theme::{GOLD, grouped},
    },
};

pub(super) fn react(game: &mut Game, show: &mut Show) {
    let food = game.world().resource::<Food>();
    let is_hunted = game.world().contains_resource::<Tide>();
    show.hum = is_hunted.then(|| 2.0 - food.left as f32 / food.total as f32);

    for eaten in game.announced::<FoodEaten>() {
        if eaten.was_egg {
            show.sounds.push(Sound("egg"));
            show.burst(Picture::SPARKLE, Color::WHITE, in_tiles(eaten.at), 12, 2.0);
        } else {
            show.sounds.push(Sound(["dot_a", "dot_b"][food.left % 2]));
        }
    }
    for eaten in game.announced::<EnemyEaten>() {
        show.sounds.push(Sound("eat_enemy"));
        show.popup(grouped(eaten.points.into()), in_tiles(eaten.at));
        show.burst(Picture::SPARKLE, GOLD, in_tiles(eaten.at), 14, 2.2);
        show.hold(Cue::Impact, 0.22);
    }
    for eaten in game.announced::<BonusEaten>() {
        show.sounds.push(Sound("bonus"));
        show.popup(grouped(eaten.points.into()), in_tiles(eaten.at));
        show.burst(Picture::SPARKLE, GOLD, in_tiles(eaten.at), 10, 1.6);
    }
    if game.announced::<LifeEarned>().next().is_some() {
        show.sounds.push(Sound("extra_life"));
        show.popup("Extra life!", game.world().resource::<Food>().at.size().as_vec2() / 2.0);
    }
    if let Some(caught) = game.announced::<PlayerCaught>().next() {
        show.sounds.push(Sound("die"));
        show.burst(FEATHER, GOLD, in_tiles(caught.at), 10, 1.8);
        show.hold(Cue::Death(in_tiles(caught.at)), 1.3);
        if game.status() == Status::Playing {
            show.hold(Cue::Ready, 1.2);
        }
    }
    if game.announced::<MazeCleared>().next().is_some() {
        show.sounds.push(Sound("win"));
        show.hold(Cue::Victory, 1.7);
    }
    if game.world().resource::<RoundStarted>().0 == game.tick() {
        show.sounds.push(Sound("start"));
        show.hold(Cue::Ready, 1.8);
    }
}
