//! Which music plays, and when.

use super::*;
use crate::{
    games::{
        GAMES,
        duckman::{
            components::Edible,
            resources::{Food, Lives},
        },
    },
    view::audio::{
        mixer::AudioMixer,
        music::{self, Music, Tune},
        music_player::MusicTrack,
    },
};

fn current_music(shell: &mut TestShell) -> Option<Music> {
    shell.frame(0).resource::<AudioMixer>().current_music
}

/// Plays Arcade, by autopilot or with no input, and returns the music once `condition` holds.
fn music_when(uses_autopilot: bool, condition: fn(&World) -> bool) -> Music {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let game = shell.play("arcade").game();
    let was_reached = (0..20_000).any(|_| {
        let key = game
            .autopilot()
            .filter(|_| uses_autopilot)
            .unwrap_or(Key::NONE);
        game.step(key);
        condition(game.world())
    });
    assert!(was_reached, "the condition never held");
    current_music(&mut shell).unwrap()
}

fn is_egg_active(world: &World) -> bool {
    world
        .try_query::<&Edible>()
        .unwrap()
        .iter(world)
        .any(|edible| edible.0 > 0)
}

#[test]
fn the_menus_and_each_game_have_their_own_tune() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(current_music(&mut shell), Some(Tune::Title.into()));
    let tunes: Vec<_> = GAMES
        .iter()
        .map(|kind| current_music(shell.play(kind.levels[0].0)).unwrap().tune)
        .collect();
    assert_eq!(
        tunes,
        [
            Tune::Fair,
            Tune::Duckman,
            Tune::PeckingOrder,
            Tune::Overflow,
            Tune::Wanderer,
            Tune::Snake,
            Tune::Eschaton
        ]
    );
    assert_eq!(
        current_music(shell.play("classic").tap(Escape).tap(Escape)),
        Some(Tune::Duckman.into()),
        "after a pause"
    );
}

#[test]
fn duckmans_music_changes_for_an_egg_the_last_dots_and_the_last_life() {
    assert_eq!(music_when(false, is_egg_active).tune, Tune::DuckmanEgg);
    let is_nearly_cleared =
        |world: &World| world.resource::<Food>().left < 10 && !is_egg_active(world);
    assert!(music_when(true, is_nearly_cleared).tempo > 1.0);
    assert_eq!(
        music_when(false, |world| world.resource::<Lives>().0 == 2),
        Tune::Duckman.into()
    );
    assert_eq!(
        music_when(false, |world| world.resource::<Lives>().0 == 1),
        Tune::DuckmanLastLife.into()
    );
}

#[test]
fn every_music_file_can_be_loaded_from_the_binary() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music")).unwrap() {
        let path = format!(
            "{}://{}",
            music::MUSIC_SOURCE,
            file.unwrap().file_name().display()
        );
        let assets = shell.resource::<AssetServer>().clone();
        let tune: Handle<AudioSource> = assets.load(&path);
        while assets.load_state(&tune).is_loading() {
            shell.frame(0);
        }
        assert!(assets.is_loaded(&tune), "{path}");
    }
}

#[test]
fn a_games_tune_stays_loaded_during_an_egg_and_is_dropped_for_another_game() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let tracks = |shell: &mut TestShell| {
        let world = shell.app.world_mut();
        let mut tunes: Vec<_> = world
            .query::<&MusicTrack>()
            .iter(world)
            .map(|track| track.tune)
            .collect();
        tunes.sort_by_key(|&tune| tune as u8);
        tunes
    };
    assert_eq!(
        tracks(shell.play("arcade").run_seconds(3)),
        [Tune::Duckman, Tune::DuckmanEgg]
    );
    assert_eq!(
        tracks(shell.play("cave-01").run_seconds(1)),
        [Tune::Wanderer]
    );
}
