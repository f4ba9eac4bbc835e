//! What a room shows while it waits for the first move: its name, its hint, and where the duck is.
//!
//! The cards go beside the maze if there is room, and otherwise above and below it.

use bevy::prelude::*;

use super::hud::{room_count, room_word};
use crate::{
    games::duckman::{
        maze::{Maze, MazeTerrain},
        resources::RoundStartTick,
    },
    grid::{sim::game::Game, space::direction::Direction},
    view::{
        rendering::{
            canvas::{Canvas, Layer, tile_centre},
            party,
        },
        skins::duckman::{
            animation::pulse,
            goal::describe_goal,
            maze::food::draw_highlight,
            overlays::overlay_canvas::{OverlayCanvas, wrap_card_text},
            part_sprites::ARROW,
            parts::effects::angle_of,
        },
        theme::{GOLD, MUTED, TEXT},
    },
};

/// The briefing appears after this wait. A bot moves sooner, and a thumbnail never gets this far.
const DELAY_TICKS: usize = 2;
/// A card may cover this much of the wall around a maze.
const COVERABLE_TILES: f32 = 0.8;

/// All of the lengths below are in the units of an overlay that has this area.
const OVERLAY_AREA: Rect = Rect {
    min: vec2(-8.0, -9.0),
    max: vec2(8.0, 9.0),
};
const MARGIN: f32 = 0.3;
const PADDING: f32 = 0.3;
const MIN_SIDE_WIDTH: f32 = 4.9;
const MAX_SIDE_WIDTH: f32 = 10.0;
const STRIP_WIDTH: f32 = 15.3;
const TITLE_HEIGHT: f32 = 0.8;
const TEXT_HEIGHT: f32 = 0.62;
const LINE_SPACING: f32 = 1.25;

/// One line of a card, with its font size and its colour.
type CardLine = (String, f32, Color);

pub(super) fn draw_briefing(game: &Game, canvas: &mut Canvas) {
    if game.tick() < game.world().resource::<RoundStartTick>().0 + DELAY_TICKS {
        return;
    }
    let maze = game.world().resource::<Maze>();
    let duck = tile_centre(maze.duck_starts[0]);
    if game.options().is_party() {
        let ducks = canvas.duck_positions.clone();
        party::draw_all_name_tags(canvas, &ducks);
    } else {
        point_at_duck(canvas, maze);
    }

    let mut overlay = OverlayCanvas::fitting(canvas, OVERLAY_AREA);
    let view = overlay.visible_area().inflate(-MARGIN);
    let map_tiles = Rect::from_corners(Vec2::ZERO, maze.terrain.size().as_vec2());
    let map = overlay.to_overlay(map_tiles);
    let inside_walls = overlay.to_overlay(map_tiles.inflate(-COVERABLE_TILES));
    // Returns how far from the middle a card goes: just off the map, or as far as the view allows.
    let offset_for = |size: Vec2| {
        let off_map = map.half_size() + MARGIN + size / 2.0;
        off_map.min(view.half_size() - size / 2.0)
    };

    let (goal, _) = describe_goal(game.world());
    if inside_walls.min.x - view.min.x >= MIN_SIDE_WIDTH {
        let width = (map.min.x - MARGIN - view.min.x).clamp(MIN_SIDE_WIDTH, MAX_SIDE_WIDTH);
        let offset = offset_for(Vec2::X * width).with_y(0.0);
        let mut prompt = wrap_heading(goal, width);
        prompt.extend(wrap("Move to start", width, TEXT_HEIGHT, TEXT));
        draw_card(&mut overlay, &lesson_lines(game, width), -offset, width);
        draw_card(&mut overlay, &prompt, offset, width);
        return;
    }

    let mut lesson = lesson_lines(game, STRIP_WIDTH);
    let prompt = wrap(
        &format!("{goal}. Move to start."),
        STRIP_WIDTH,
        TEXT_HEIGHT,
        GOLD,
    );
    let duck_area = overlay.to_overlay(Rect::from_center_size(duck, Vec2::ONE));
    let cards = if game.options().is_party() {
        // The name tags need the ducks' end of the maze to themselves.
        lesson.extend(prompt);
        vec![(lesson, -duck_area.center().y.signum())]
    } else {
        // Notices appear at the top, so the lesson goes below unless it would hide the duck.
        let hides_duck = view.min.y + card_height(&lesson) > duck_area.min.y;
        let side = if hides_duck { 1.0 } else { -1.0 };
        vec![(lesson, side), (prompt, -side)]
    };
    for (lines, side) in cards {
        let offset = offset_for(Vec2::Y * card_height(&lines)).with_x(0.0);
        draw_card(&mut overlay, &lines, side * offset, STRIP_WIDTH);
    }
}

/// Draws a ring around the duck, and an arrow that bobs over a wall beside it, where it hides nothing.
fn point_at_duck(canvas: &mut Canvas, maze: &Maze) {
    let tile = maze.duck_starts[0];
    draw_highlight(canvas, tile_centre(tile));
    let is_wall =
        |side: &Direction| maze.terrain.get(tile + side.step()) == Some(&MazeTerrain::Wall);
    let Some(side) = Direction::ALL.into_iter().find(is_wall) else {
        return;
    };
    let offset = side.step().as_vec2() * (1.1 + 0.15 * pulse(canvas));
    let angle = angle_of(canvas, side.opposite());
    canvas
        .draw_sprite(Layer::Faces, ARROW, tile_centre(tile) + offset)
        .rotate(angle)
        .tint(GOLD);
}

/// Returns the level's name and the room's hint. A room with no hint gives its number instead.
fn lesson_lines(game: &Game, width: f32) -> Vec<CardLine> {
    let mut lines = wrap_heading(&game.level().title, width);
    let hint = &game.world().resource::<Maze>().hint;
    lines.extend(if hint.is_empty() {
        let room = format!(
            "{} {} of {}",
            room_word(game),
            game.round(),
            room_count(game)
        );
        wrap(&room, width, TEXT_HEIGHT, MUTED)
    } else {
        wrap(hint, width, TEXT_HEIGHT, TEXT)
    });
    lines
}

/// Breaks a heading into lines. On a narrow card it is smaller, so that no word is split.
fn wrap_heading(text: &str, width: f32) -> Vec<CardLine> {
    let height = (width / 8.0).clamp(TEXT_HEIGHT, TITLE_HEIGHT);
    wrap(text, width, height, GOLD)
}

/// Breaks text into the lines of a card that is `width` wide.
fn wrap(text: &str, width: f32, height: f32, colour: Color) -> Vec<CardLine> {
    wrap_card_text(text, width - 2.0 * PADDING, height)
        .into_iter()
        .map(|line| (line, height, colour))
        .collect()
}

fn card_height(lines: &[CardLine]) -> f32 {
    let text_height: f32 = lines
        .iter()
        .map(|(_, height, _)| height * LINE_SPACING)
        .sum();
    text_height + 2.0 * PADDING + 0.1
}

fn draw_card(overlay: &mut OverlayCanvas, lines: &[CardLine], centre: Vec2, width: f32) {
    let area = Rect::from_center_size(centre, Vec2::new(width, card_height(lines)));
    overlay.draw_card(area);
    let mut top = area.max.y - PADDING;
    for (text, height, colour) in lines {
        let line_height = height * LINE_SPACING;
        overlay.draw_text(
            text,
            centre.with_y(top - line_height / 2.0),
            *height,
            *colour,
        );
        top -= line_height;
    }
}
