//! Draws a maze in the level editor, and chooses the pictures of its palette.

use bevy::prelude::*;

use super::{
    maze::{draw_walls, tiles},
    part_sprites::{self, BossPose, boss_sprite},
    parts,
    sprites::{EDIBLE_BODIES, SCARED_FACE, SPRITE_SIZE, enemy_icon},
};
use crate::{
    games::duckman::{
        components::EnemyKind,
        level::{
            editor::goals::{boss_of, goal_for},
            goal::{BossKind, Objective},
            part_tiles,
            tiles::{DUCK, WALL},
        },
        maze::Maze,
    },
    grid::editor::draft::{Draft, DraftMap},
    view::{
        assets::Icon,
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::skin::EditorSkin,
        theme::{NAVY, TEXT},
    },
};

pub(super) const EDITOR_SKIN: EditorSkin = EditorSkin {
    draw: draw_draft,
    palette_icon,
};

fn draw_draft(draft: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    let maze = Maze::from_draft(draft, map);
    draw_walls(canvas, &maze, 0.0);
    parts::draw_in_editor(canvas, &maze);
    for tile in canvas.visible_tiles() {
        if let Some(&symbol) = map.cells.get(tile) {
            tiles::draw_in_editor(canvas, tile, symbol);
        }
    }
    // Ducks and enemies come from the maze, since a level can also place them by coordinates.
    for &start in maze.duck_starts.iter() {
        tiles::draw_in_editor(canvas, start, DUCK);
    }
    if let Some(boss) = boss_of(map) {
        // The boss moves about in play. It is shown on its first landing, or else in the middle.
        let landing = maze.tiles_with(part_tiles::BOSS_STOP).next();
        let open_tiles = map.cells.iter().filter(|&(_, &symbol)| symbol != WALL);
        let middle = map.size() / 2;
        let nearest = || {
            open_tiles
                .map(|(tile, _)| tile)
                .min_by_key(|tile| tile.distance_squared(middle))
        };
        let centre = tile_centre(landing.or_else(nearest).unwrap_or(middle));
        canvas
            .draw_sprite(
                Layer::Enemies,
                boss_sprite(boss.kind, BossPose::Idle),
                centre,
            )
            .size(SPRITE_SIZE);
    }
    let nearly_visible = canvas.visible_area.inflate(1.0);
    for (index, &(kind, home)) in maze.enemies.iter().enumerate() {
        if nearly_visible.contains(tile_centre(home)) {
            draw_enemy(canvas, kind, home);
            // The Enemies screen knows each enemy by this number. Those on one tile go in a row.
            let earlier = maze.enemies[..index].iter().rev();
            let place = earlier.take_while(|(_, other)| *other == home).count();
            draw_label(canvas, home + IVec2::X * place as i32, index + 1);
        }
    }
}

pub(super) fn draw_enemy(canvas: &mut Canvas, kind: EnemyKind, home: IVec2) {
    let icon = enemy_icon(kind);
    let colour = canvas.theme.icon_tint(icon.accent);
    canvas
        .draw_sprite(Layer::Enemies, icon.sprite, tile_centre(home))
        .size(SPRITE_SIZE)
        .tint(colour);
    if let Some(face) = icon.face {
        canvas
            .draw_sprite(Layer::Faces, face, tile_centre(home))
            .size(SPRITE_SIZE);
    }
}

/// Draws a small number at the top right corner of a tile.
pub(super) fn draw_label(canvas: &mut Canvas, tile: IVec2, number: usize) {
    let text = number.to_string();
    let centre = tile_centre(tile) + 0.45;
    let size = Vec2::new(0.15 + 0.28 * text.len() as f32, 0.5);
    let plate = Rect::from_center_size(centre, size);
    canvas.fill_rect(Layer::Overlay, plate, NAVY.with_alpha(0.85));
    canvas.draw_text(text, centre, 0.42, TEXT);
}

/// Returns the picture of any entry. One that has no sprite yet is shown as its symbol.
fn palette_icon(symbol: char) -> Icon {
    if let Some(goal) = goal_for(symbol) {
        goal_icon(goal)
    } else if let Some(kind) = part_tiles::enemy_kind_of(symbol) {
        enemy_icon(kind)
    } else {
        parts::palette_icon(symbol).unwrap_or_else(|| tiles::palette_icon(symbol))
    }
}

fn goal_icon(goal: Objective) -> Icon {
    Icon::new(match goal {
        Objective::EatAllFood => part_sprites::DOTS,
        Objective::ReachExit => part_sprites::OPEN_EXIT,
        Objective::Rescue => part_sprites::DUCKLING_FRONT,
        Objective::KnockOut(_) => part_sprites::STAR,
        Objective::Survive(_) => part_sprites::CLOCK,
        Objective::BeatBoss => boss_sprite(BossKind::FullStop, BossPose::Idle),
        Objective::CatchThieves => return enemy_icon(EnemyKind::Thief),
        Objective::EatAllEnemies => return Icon::new(EDIBLE_BODIES).with_face(SCARED_FACE),
    })
}
