//! What the HUD and the results screen say about a game. `coop.rs` replaces most of it for a party.

use bevy::prelude::*;

use super::{goal, sprites::DUCK};
use crate::{
    games::duckman::{
        maze::Maze,
        objective::{Objective, ObjectiveProgress},
        resources::Lives,
        stats::{LifeLost, PlayStats},
    },
    grid::{
        level::text::pluralise,
        sim::{game::Game, tick::Status},
    },
    view::{
        formatting::{format_number, format_ticks},
        skins::skin::GameSummary,
        ui::HudStat,
    },
};

/// The results list at most this many lost lives, which are the latest ones.
const MAX_LIVES_LISTED: usize = 6;

pub(super) fn hud_stats(game: &Game) -> Vec<HudStat> {
    let lives = game.world().resource::<Lives>().0;
    let mut stats = Vec::from_iter(goal::custom_goal_stat(game.world()));
    stats.push(HudStat::icons("Lives", DUCK, lives));
    if game.level().data.is_campaign {
        stats.push(HudStat::text("Maze", game.round().to_string()));
    }
    stats
}

pub(super) fn ending_text(game: &Game) -> String {
    let objective = *game.world().resource::<Objective>();
    if game.status() == Status::Won {
        return goal::describe_win(objective).to_owned();
    }
    if game.world().resource::<Maze>().goal.is_some() && objective != Objective::EatAllFood {
        return "Caught before you reached the goal.".to_owned();
    }
    let remaining = game.world().resource::<ObjectiveProgress>().remaining;
    let dots = pluralise(remaining, "dot", "dots");
    if game.level().data.is_campaign {
        format!("Caught in maze {}, with {dots} to go.", game.round())
    } else {
        format!("Caught with {dots} to go.")
    }
}

pub(super) fn summarise_game(game: &Game) -> GameSummary {
    let stats = game.world().resource::<PlayStats>();
    GameSummary {
        stats: vec![
            ("Time", format_ticks(game.tick())),
            ("Dots", format_number(stats.game.dots.into())),
            ("Enemies", format_number(stats.game.enemies.into())),
            ("Best chain", format_number(stats.game.best_chain.into())),
        ],
        extra_sentence: Some(describe_lives_lost(&stats.lives_lost, game.round() > 1)),
        ..default()
    }
}

/// Returns a sentence that says where and when each life was lost.
fn describe_lives_lost(lives_lost: &[LifeLost], has_several_mazes: bool) -> String {
    if lives_lost.is_empty() {
        return "No lives lost.".to_owned();
    }
    let describe = |life: &LifeLost| {
        let region = region_name(life);
        let time = format_ticks(life.tick);
        if has_several_mazes {
            format!("{region} of maze {} at {time}", life.round)
        } else {
            format!("{region} at {time}")
        }
    };
    let latest = &lives_lost[lives_lost.len().saturating_sub(MAX_LIVES_LISTED)..];
    let descriptions: Vec<String> = latest.iter().map(describe).collect();
    format!("Lives lost: {}.", descriptions.join("; "))
}

/// Names the ninth of the maze in which a life was lost.
fn region_name(life: &LifeLost) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["bottom left", "bottom", "bottom right"],
        ["left", "middle", "right"],
        ["top left", "top", "top right"],
    ];
    // Both lengths are doubled, so that the tile's centre is a whole number.
    let third = (2 * life.tile + 1) * 3 / (2 * life.maze_size);
    let third = third.clamp(IVec2::ZERO, IVec2::splat(2));
    NAMES[third.y as usize][third.x as usize]
}
