//! The baseline for `benches/window.py`: a plain Bevy window of the game's size, with 340 sprites.

use bevy::prelude::*;

fn main() -> AppExit {
    let window = Window {
        title: "Bare Bevy".to_owned(),
        resolution: (960, 720).into(),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .add_systems(Startup, spawn_sprites)
        .run()
}

/// Spawns a sprite for each of Classic's 17 × 20 tiles, at the size that they have in the game.
fn spawn_sprites(mut commands: Commands) {
    const TILE: f32 = 30.0;
    commands.spawn((Camera2d, Msaa::Off));
    for index in 0..340 {
        let tile = IVec2::new(index % 17 - 8, index / 17 - 10);
        commands.spawn((
            Sprite::from_color(Color::hsl(index as f32, 0.6, 0.5), Vec2::splat(TILE)),
            Transform::from_translation((tile.as_vec2() * TILE).extend(0.0)),
        ));
    }
}
