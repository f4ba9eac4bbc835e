//! Every skin draws valid sprites on each frame of a game that is played to its end.

use std::collections::HashSet;

use super::*;
use crate::{
    games::{GAMES, testing::best_key},
    grid::sim::tick::Status,
    shell::storage::settings::ChangeSettings,
    view::ui::Hud,
};

/// Plays well for `good_frames` frames and then badly until the game ends, checking the sprites on
/// every frame. Returns the number of different images that were shown.
fn draw_to_the_end(shell: &mut TestShell, good_frames: usize, ticks_per_frame: usize) -> usize {
    let mut sprites = shell.app.world_mut().query::<(&Sprite, &Transform)>();
    let mut images = HashSet::new();
    for frame in 0..good_frames + 3000 {
        let staged = shell.single_mut::<StagedGame>();
        for _ in 0..ticks_per_frame {
            if staged.game.status() == Status::Playing && staged.feedback.current_pause().is_none()
            {
                let key = if frame < good_frames {
                    best_key(&mut staged.game)
                } else {
                    bad_key(&staged.game)
                };
                staged.step(key);
            }
        }
        // Only the effects' time advances. A frame with ticks would step the game as well.
        staged.feedback.advance(0.1);
        staged.shows_enemy_paths = frame % 2 == 0;
        if shell.frame(0).title().is_some_and(is_results_title) {
            return images.len();
        }
        let world = shell.app.world();
        assert!(sprites.iter(world).len() > 10, "frame {frame}");
        assert!(world.resource::<Hud>().stats.len() > 1, "frame {frame}");
        for (sprite, transform) in sprites.iter(world) {
            assert!(transform.is_finite(), "frame {frame}");
            assert!(
                world.resource::<Assets<Image>>().contains(&sprite.image),
                "frame {frame}"
            );
            images.insert(sprite.image.id());
        }
    }
    panic!("the game never ended: {}", shell.game().to_json());
}

fn is_results_title(title: &str) -> bool {
    [
        "You win!",
        "Time's up!",
        "Game over",
        "Your name",
        "Level clear!",
    ]
    .contains(&title)
        || title.ends_with("wins!")
}

/// Returns a key that soon loses. In Eschaton the duck eats its knife, and in the other games it
/// is caught or crashes.
fn bad_key(game: &Game) -> Key {
    let symbols: &[u8] = if game.level().key('F').is_some() {
        b"F11"
    } else {
        b"U."
    };
    Key(symbols[game.tick() % symbols.len()])
}

#[test]
fn every_skin_draws_a_game_that_is_played_to_its_end() {
    // Each entry is a level, the frames to play well for, and the ticks in each frame.
    let games = [
        ("story-1-1", 2000, 10),
        ("classic", 1000, 10),
        ("arcade", 300, 10),
        ("overflow", 300, 30),
        ("pecking-order", 60, 30),
        ("snake-stones", 60, 10),
        ("cave-12", 200, 1),
        ("eschaton", 100, 4),
    ];
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let mut drawn = HashSet::new();
    for (level, good_frames, ticks_per_frame) in games {
        let image_count = draw_to_the_end(shell.play(level), good_frames, ticks_per_frame);
        assert!(image_count >= 8, "{level}: {image_count} images");
        assert!(shell.game().score() > 0, "{level}: {image_count} images");
        drawn.insert(shell.game().level().kind.id);
    }
    assert_eq!(drawn.len(), GAMES.len(), "add the new game to this test");
}

#[test]
fn every_built_in_level_draws_on_a_phone_with_reduced_motion_and_colour_blind_mode() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.single_mut::<Window>().resolution.set(390.0, 844.0);
    shell.trigger(ChangeSettings::new(|settings| {
        settings.reduced_motion = true;
        settings.colour_blind = true;
    }));
    for (name, _) in GAMES.iter().flat_map(|kind| kind.levels) {
        shell.play(name).tap(ArrowRight).frame(5);
        assert!(shell.count::<Sprite>() > 10, "{name}");
    }
}

#[test]
fn party_games_are_drawn_on_every_tick_until_they_end() {
    for level in ["Arcade", "Little Pond"] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell
            .choose("With friends")
            .tap(ArrowUp)
            .tap(KeyW)
            .tap(KeyI)
            .choose("Choose a game")
            .choose(level)
            .tap(Enter);
        assert!(draw_to_the_end(&mut shell, 0, 1) >= 8, "{level}");
        assert_eq!(shell.page().podium.len(), 3);
    }
}

#[test]
fn ui_text_uses_the_small_font_atlases_at_any_scale() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .frame(1)
        .single_mut::<Window>()
        .resolution
        .set(1111.0, 833.0);
    shell.choose("Settings").frame(1);
    let atlases = shell.app.world().resource::<bevy::text::FontAtlasSet>();
    let used: Vec<_> = atlases
        .values()
        .flatten()
        .filter(|atlas| !atlas.glyph_to_atlas_index.is_empty())
        .map(|atlas| atlas.texture_atlas.size.x)
        .collect();
    let small = used.iter().filter(|&&side| side < 512).count();
    assert!(small >= 5 && small + 2 >= used.len(), "{used:?}");
}
