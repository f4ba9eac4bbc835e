//! Duck-Man in an `App` of your own: the level's plugin brings the rules, and this file the keys and the picture.
//!
//! Run it with `cargo run --example plain_sprites`, and steer with the arrow keys.

use bevy::{camera::ScalingMode, color::palettes::css, prelude::*};
use duckman::{
    Direction, Dot, Edible, Egg, Enemy, Key, Level, Lives, Maze, Options, Player, Position, Score,
    Status,
};

/// A position counts hundredths of a tile, and this app uses the same units for its world.
const TILE: f32 = 100.0;

const STEERING: [(KeyCode, Direction); 4] = [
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
                steer,
                (add_sprites, move_sprites, tint_enemies).chain(),
                show_score,
            ),
        )
        .run()
}

fn square(colour: Srgba, tiles: f32) -> Sprite {
    Sprite::from_color(colour, Vec2::splat(tiles * TILE))
}

fn point(position: Position) -> Vec2 {
    IVec2::new(position.x, position.y).as_vec2()
}

fn spawn_walls_and_camera(mut commands: Commands, maze: Res<Maze>) {
    let mut size = Vec2::ZERO;
    for wall in maze.walls().map(point) {
        commands.spawn((
            square(css::MIDNIGHT_BLUE, 1.0),
            Transform::from_translation(wall.extend(0.0)),
        ));
        size = size.max(wall + TILE / 2.0);
    }
    let scaling_mode = ScalingMode::AutoMin {
        min_width: size.x,
        min_height: size.y,
    };
    commands.spawn((
        Camera2d,
        Projection::from(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        }),
        Transform::from_translation((size / 2.0).extend(0.0)),
    ));
}

/// The rules read the `Key` resource on every tick, so the duck keeps to the last arrow that was pressed.
fn steer(keyboard: Res<ButtonInput<KeyCode>>, mut key: ResMut<Key>) {
    for (arrow, direction) in STEERING {
        if keyboard.just_pressed(arrow) {
            *key = direction.into();
        }
    }
}

type Piece = AnyOf<(&'static Player, &'static Enemy, &'static Egg, &'static Dot)>;

/// The sprites go on the rules' own entities, so an eaten dot takes its sprite with it.
fn add_sprites(mut commands: Commands, pieces: Query<(Entity, Piece), Without<Sprite>>) {
    for (entity, piece) in &pieces {
        let (sprite, depth) = match piece {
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

fn move_sprites(mut pieces: Query<(&Position, &mut Transform)>) {
    for (&position, mut transform) in &mut pieces {
        transform.translation = point(position).extend(transform.translation.z);
    }
}

fn tint_enemies(mut enemies: Query<(&Edible, &mut Sprite)>) {
    for (edible, mut sprite) in &mut enemies {
        sprite.color = if edible.0 > 0 {
            css::DEEP_SKY_BLUE
        } else {
            css::TOMATO
        }
        .into();
    }
}

fn show_score(
    mut window: Single<&mut Window>,
    score: Res<Score>,
    lives: Res<Lives>,
    status: Res<Status>,
) {
    let title = match *status {
        Status::Playing => format!("Score {}, lives {}", score.0, lives.0),
        Status::Won => format!("You win, with {}", score.0),
        Status::Lost => format!("Game over, with {}", score.0),
    };
    if window.title != title {
        window.title = title;
    }
}
