//! Duck-Man in an `App` of your own. The level's plugin adds the rules, and this file adds the
//! keyboard controls and the graphics.
//!
//! Run it with `cargo run --example plain_sprites`, and steer with the arrow keys.

use bevy::{camera::ScalingMode, color::palettes::css, prelude::*};
use duckman::{
    Direction, Dot, Edible, Egg, Enemy, Key, Level, Lives, Maze, Options, Player, Position, Score,
    Status,
};

/// A `Position` is in hundredths of a tile, and this app uses the same units for its world.
const TILE_SIZE: f32 = 100.0;

const ARROW_KEYS: [(KeyCode, Direction); 4] = [
    (KeyCode::ArrowUp, Direction::Up),
    (KeyCode::ArrowLeft, Direction::Left),
    (KeyCode::ArrowDown, Direction::Down),
    (KeyCode::ArrowRight, Direction::Right),
];

fn main() -> AppExit {
    let level = Level::built_in("classic").expect("Classic is built in");
    App::new()
        .add_plugins((
            DefaultPlugins,
            level.plugin(Options::default().with_seed(rand::random())),
        ))
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_walls_and_camera)
        .add_systems(
            Update,
            (
                steer_duck,
                (add_sprites, move_sprites, tint_enemies).chain(),
                show_score_in_title,
            ),
        )
        .run()
}

fn square(colour: Srgba, side_in_tiles: f32) -> Sprite {
    Sprite::from_color(colour, Vec2::splat(side_in_tiles * TILE_SIZE))
}

fn to_world(position: Position) -> Vec2 {
    IVec2::new(position.x, position.y).as_vec2()
}

fn spawn_walls_and_camera(mut commands: Commands, maze: Res<Maze>) {
    let mut maze_size = Vec2::ZERO;
    for wall in maze.walls().map(to_world) {
        commands.spawn((
            square(css::MIDNIGHT_BLUE, 1.0),
            Transform::from_translation(wall.extend(0.0)),
        ));
        maze_size = maze_size.max(wall + TILE_SIZE / 2.0);
    }
    // The camera shows the whole maze, whatever the window's shape.
    let scaling_mode = ScalingMode::AutoMin {
        min_width: maze_size.x,
        min_height: maze_size.y,
    };
    commands.spawn((
        Camera2d,
        Projection::from(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        }),
        Transform::from_translation((maze_size / 2.0).extend(0.0)),
    ));
}

/// The rules read the `Key` resource on every tick, so the last arrow that was pressed stays held.
fn steer_duck(keyboard: Res<ButtonInput<KeyCode>>, mut key: ResMut<Key>) {
    for (arrow, direction) in ARROW_KEYS {
        if keyboard.just_pressed(arrow) {
            *key = direction.into();
        }
    }
}

/// Adds sprites to the rules' own entities, so that an eaten dot's sprite is despawned with it.
fn add_sprites(
    mut commands: Commands,
    new_entities: Query<(Entity, AnyOf<(&Player, &Enemy, &Egg, &Dot)>), Without<Sprite>>,
) {
    for (entity, markers) in &new_entities {
        let (sprite, depth) = match markers {
            (Some(_), ..) => (square(css::GOLD, 0.8), 2.0),
            (_, Some(_), ..) => (square(css::TOMATO, 0.8), 3.0),
            (_, _, Some(_), _) => (square(css::WHITE, 0.5), 1.0),
            _ => (square(css::WHEAT, 0.2), 1.0),
        };
        commands
            .entity(entity)
            .insert((sprite, Transform::from_xyz(0.0, 0.0, depth)));
    }
}

fn move_sprites(mut sprites: Query<(&Position, &mut Transform)>) {
    for (&position, mut transform) in &mut sprites {
        transform.translation = to_world(position).extend(transform.translation.z);
    }
}

fn tint_enemies(mut enemies: Query<(&Edible, &mut Sprite)>) {
    for (edible, mut sprite) in &mut enemies {
        let colour = if edible.0 > 0 {
            css::DEEP_SKY_BLUE
        } else {
            css::TOMATO
        };
        sprite.color = colour.into();
    }
}

fn show_score_in_title(
    mut window: Single<&mut Window>,
    score: Res<Score>,
    lives: Res<Lives>,
    status: Res<Status>,
) {
    let title = match *status {
        Status::Playing => format!("Score {}, lives {}", score.0, lives.0),
        Status::Won => format!("You win! Score {}", score.0),
        Status::Lost => format!("Game over. Score {}", score.0),
    };
    // Writing to the window marks it as changed, so it is written only when the title differs.
    if window.title != title {
        window.title = title;
    }
}
