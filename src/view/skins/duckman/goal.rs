//! A maze's goal in words, and its progress for the HUD.

use bevy::prelude::*;

use super::part_sprites::{CLOCK, DOTS, DUCKLING_FRONT, HEART, KEY, OPEN_EXIT, STAR, THIEF};
use crate::{
    games::duckman::{
        level::part_tiles,
        maze::Maze,
        mechanics::goals::exit::is_exit_open,
        objective::{Objective, ObjectiveProgress},
    },
    view::{assets::SpriteId, ui::HudStat},
};

/// Returns what the player must do next, in words that fit the narrowest HUD, and an icon for it.
pub(super) fn describe_goal(world: &World) -> (&'static str, SpriteId) {
    let has_tile = |symbol| world.resource::<Maze>().tiles_with(symbol).next().is_some();
    match world.resource::<Objective>() {
        Objective::EatAllFood => ("Eat the dots", DOTS),
        Objective::EatAllEnemies => ("Eat the enemies", STAR),
        Objective::ReachExit if is_exit_open(world.resource()) => ("Reach the exit", OPEN_EXIT),
        Objective::ReachExit if !has_tile(part_tiles::DUCKLING) => ("Collect the keys", KEY),
        Objective::ReachExit if has_tile(part_tiles::KEY) => ("Unlock the exit", KEY),
        Objective::ReachExit | Objective::Rescue => ("Rescue ducklings", DUCKLING_FRONT),
        Objective::KnockOut(_) => ("Knock out enemies", STAR),
        Objective::CatchThieves => ("Catch the thieves", THIEF),
        Objective::Survive(_) => ("Survive", CLOCK),
        Objective::BeatBoss => ("Hit the boss", HEART),
    }
}

/// Returns how far the player is with the goal, as in "3/5".
pub(super) fn describe_progress(world: &World) -> String {
    let progress = world.resource::<ObjectiveProgress>();
    match world.resource::<Objective>() {
        Objective::ReachExit if is_exit_open(progress) => "Open".to_owned(),
        // The exit itself is the goal's last target, and is not one of the things that unlock it.
        Objective::ReachExit => format!("{}/{}", progress.done(), progress.total - 1),
        Objective::Survive(_) => format!("{} s", progress.remaining),
        _ => format!("{}/{}", progress.done(), progress.total),
    }
}

pub(super) fn goal_stat(world: &World) -> HudStat {
    let (words, icon) = describe_goal(world);
    // The space keeps the number off the icon.
    HudStat::text(words, format!(" {}", describe_progress(world))).with_icons([icon])
}

/// Returns the statistic of a Duck-Man maze that sets a goal. The usual goal needs no explaining.
pub(super) fn custom_goal_stat(world: &World) -> Option<HudStat> {
    world.resource::<Maze>().goal.map(|_| goal_stat(world))
}

/// Returns a sentence that says which goal was reached.
pub(super) fn describe_win(objective: Objective) -> &'static str {
    match objective {
        Objective::EatAllFood => "You ate every dot.",
        Objective::EatAllEnemies => "You ate every enemy.",
        Objective::ReachExit => "You reached the exit.",
        Objective::Rescue => "You brought every duckling home.",
        Objective::KnockOut(_) => "You knocked them out.",
        Objective::CatchThieves => "You caught every thief.",
        Objective::Survive(_) => "You survived.",
        Objective::BeatBoss => "You beat the boss.",
    }
}
