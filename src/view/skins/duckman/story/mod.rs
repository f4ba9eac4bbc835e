//! The story's skin. It draws rooms as Duck-Man draws mazes, but with no countdown and no lives.

mod briefing;
mod caught;
mod flourish;
mod hud;
mod music;
mod reactions;
#[cfg(test)]
mod tests;
mod tips;

use bevy::prelude::*;

use super::{actors, coop, enemy_paths, maze, parts, story_map::STORY_MAP};
use crate::{
    games::duckman::{
        modes::story::{KIND, rooms::RoomState},
        objective::ObjectiveProgress,
    },
    grid::sim::game_reader::GameReader,
    view::{
        assets::SheetName,
        rendering::canvas::{CameraFraming, Canvas},
        skins::skin::Skin,
    },
};

pub(crate) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Five worlds, five bosses, one stolen quack.",
    cover: SheetName::CoverStory,
    demo_level: "story-1-2",
    tips: tips::TIPS,
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[],
    multiplayer_help: Some(
        "A caught duck becomes an egg: touch it to hatch it sooner. The room restarts only when \
        everyone is caught.",
    ),
    // The briefing goes in the spare room around the maze.
    camera_framing: |game, time| CameraFraming {
        draws_outside_bounds: true,
        ..game.inspect(maze::frame_camera, time)
    },
    draw: draw_room,
    draw_ghost: Some(|game, canvas| game.inspect(actors::draw_duck, canvas)),
    editor: None,
    trigger_feedback: reactions::trigger_feedback,
    music: |game| game.inspect(music::choose_music, ()),
    hud_stats: |game| hud::hud_stats(game),
    text_panels: |_, _| default(),
    action_button: None,
    tutorial_tips: None,
    world_map: Some(&STORY_MAP),
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| hud::ending_text(game),
    summary: |game| hud::summarise_level(game),
};

fn draw_room(game: &mut GameReader, canvas: &mut Canvas) {
    let state = *game.world().resource::<RoomState>();
    let is_cleared = game.world().resource::<ObjectiveProgress>().remaining == 0;

    game.inspect(maze::draw_maze, &mut *canvas);
    parts::draw_devices(game, canvas);
    if game.options().is_party() {
        game.inspect(coop::draw_ducks, &mut *canvas);
    } else if state == RoomState::Caught {
        game.inspect(caught::draw_caught_duck, &mut *canvas);
    } else {
        game.inspect(actors::draw_duck, &mut *canvas);
    }
    if !is_cleared {
        game.inspect(actors::draw_enemies, &mut *canvas);
        parts::draw_enemies(game, canvas);
    }
    parts::boss::draw_boss(game, canvas);
    if canvas.shows_enemy_paths {
        game.inspect(enemy_paths::draw_enemy_paths, &mut *canvas);
    }

    match state {
        _ if is_cleared => flourish::draw_flourish(game, canvas),
        RoomState::Waiting => briefing::draw_briefing(game, canvas),
        RoomState::Caught => caught::point_at_culprit(game, canvas),
        RoomState::Playing => {}
    }
}
