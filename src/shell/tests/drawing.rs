//! Every skin, drawn down to its sprites on each frame of a game that is played to its end.

use std::collections::HashSet;

use super::*;
use crate::{
    games::{GAMES, testing::best_key},
    grid::sim::tick::Status,
    shell::storage::settings::ChangeSettings,
    view::ui::Hud,
};

/// Plays well for so many frames and then no more, and gives how many different pictures were shown.
fn draw_to_the_end(cabinet: &mut TestShell, good_frames: usize, ticks_a_frame: usize) -> usize {
    let mut sprites = cabinet.0.world_mut().query::<(&Sprite, &Transform)>();
    let mut pictures = HashSet::new();
    for frame in 0..good_frames + 3000 {
        let staged = cabinet.single_mut::<StagedGame>();
        for _ in 0..ticks_a_frame {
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
        // Time passes for the effects, but the cabinet's own clock must press no key.
        staged.feedback.advance(0.1);
        staged.shows_enemy_plans = frame % 2 == 0;
        if cabinet.frame(0).title().is_some_and(|title| {
            ["You win!", "Time's up!", "Game over", "Your name"].contains(&title)
                || title.ends_with("wins!")
        }) {
            return pictures.len();
        }
        let world = cabinet.0.world();
        assert!(
            sprites.iter(world).len() > 10 && world.resource::<Hud>().stats.len() > 1,
            "frame {frame}"
        );
        for (sprite, place) in sprites.iter(world) {
            assert!(
                place.is_finite() && world.resource::<Assets<Image>>().contains(&sprite.image),
                "frame {frame}"
            );
            pictures.insert(sprite.image.id());
        }
    }
    panic!("it never ended: {}", cabinet.game().to_json());
}

/// Leaves a duck to be caught or to crash, and makes one with a knife eat it.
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
    let games = [
        ("classic", 1000, 10),
        ("arcade", 300, 10),
        ("overflow", 300, 30),
        ("pecking-order", 60, 30),
        ("snake-stones", 60, 10),
        ("cave-12", 200, 1),
        ("eschaton", 100, 4),
    ];
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let mut drawn = HashSet::new();
    for (level, good_frames, ticks_a_frame) in games {
        let pictures = draw_to_the_end(cabinet.play(level), good_frames, ticks_a_frame);
        assert!(
            pictures >= 8 && cabinet.game().score() > 0,
            "{level}: {pictures} pictures"
        );
        drawn.insert(cabinet.game().level().kind.id);
    }
    assert_eq!(drawn.len(), GAMES.len(), "add the new game to this test");
}

#[test]
fn every_built_in_level_draws_in_a_calm_and_colour_blind_theme_on_a_phone() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.single_mut::<Window>().resolution.set(390.0, 844.0);
    let calm = ChangeSettings::new(|settings| {
        (settings.reduced_motion, settings.colour_blind) = (true, true)
    });
    cabinet.0.world_mut().trigger(calm);
    for (name, _) in GAMES.iter().flat_map(|kind| kind.levels) {
        let world = cabinet.play(name).tap(ArrowRight).frame(5).0.world_mut();
        assert!(world.query::<&Sprite>().iter(world).len() > 10, "{name}");
    }
}

#[test]
fn partners_and_lines_are_drawn_on_every_tick_of_a_game_that_is_played_to_its_end() {
    for level in ["Arcade", "Little Pond"] {
        let home = tempdir().unwrap();
        let mut cabinet = TestShell::new(&home);
        cabinet
            .choose("Party")
            .tap(KeyW)
            .tap(KeyI)
            .choose("Choose a game")
            .choose(level)
            .tap(Enter);
        assert!(draw_to_the_end(&mut cabinet, 0, 1) >= 8, "{level}");
        assert_eq!(cabinet.page().podium.len(), 3);
    }
}
