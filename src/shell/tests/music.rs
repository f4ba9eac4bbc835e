//! Which music is asked for, and when.

use super::*;
use crate::{
    games::{
        GAMES,
        duckman::{collisions::Food, enemies::Edible, scoring::Lives},
    },
    view::audio::{
        music::{self, Music, MusicTrack, Tune},
        sound_effects::AudioMixer,
    },
};

fn playing(cabinet: &mut TestShell) -> Option<Music> {
    cabinet
        .frame(0)
        .0
        .world()
        .resource::<AudioMixer>()
        .current_music
}

/// Plays Arcade by the autopilot or with no key, until the world is as wanted.
fn music_when(is_piloted: bool, is_wanted: fn(&World) -> bool) -> Music {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let game = cabinet.play("arcade").game();
    let came = (0..20_000).any(|_| {
        let key = game.autopilot().filter(|_| is_piloted).unwrap_or(Key::NONE);
        game.step(key);
        is_wanted(game.world())
    });
    assert!(came);
    playing(&mut cabinet).unwrap()
}

fn is_egg_on(world: &World) -> bool {
    world
        .try_query::<&Edible>()
        .unwrap()
        .iter(world)
        .any(|edible| edible.0 > 0)
}

#[test]
fn each_game_has_a_tune_of_its_own_and_the_menus_another() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(playing(&mut cabinet), Some(Tune::Title.into()));
    let tunes: Vec<_> = GAMES
        .iter()
        .map(|kind| playing(cabinet.play(kind.levels[0].0)).unwrap().tune)
        .collect();
    assert_eq!(
        tunes,
        [
            Tune::Duckman,
            Tune::PeckingOrder,
            Tune::Overflow,
            Tune::Wanderer,
            Tune::Snake,
            Tune::Eschaton
        ]
    );
    assert_eq!(
        playing(cabinet.play("classic").tap(Escape).tap(Escape)),
        Some(Tune::Duckman.into()),
        "after a pause"
    );
}

#[test]
fn duckmans_music_follows_an_egg_the_last_dots_and_the_last_life() {
    assert_eq!(music_when(false, is_egg_on).tune, Tune::DuckmanEgg);
    assert!(
        music_when(true, |world| world.resource::<Food>().left < 10
            && !is_egg_on(world))
        .tempo
            > 1.0
    );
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
fn every_file_of_music_can_be_loaded_from_the_binary() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music")).unwrap() {
        let path = format!(
            "{}://{}",
            music::MUSIC_SOURCE,
            file.unwrap().file_name().display()
        );
        let assets = cabinet.0.world().resource::<AssetServer>().clone();
        let tune: Handle<AudioSource> = assets.load(&path);
        while assets.load_state(&tune).is_loading() {
            cabinet.frame(0);
        }
        assert!(assets.is_loaded(&tune), "{path}");
    }
}

#[test]
fn a_tune_waits_through_an_egg_and_is_dropped_for_another_games() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let tracks = |it: &mut TestShell| {
        let mut tunes: Vec<_> =
            it.0.world_mut()
                .query::<&MusicTrack>()
                .iter(it.0.world())
                .map(|it| it.tune)
                .collect();
        tunes.sort_by_key(|&tune| tune as u8);
        tunes
    };
    assert_eq!(
        tracks(cabinet.play("arcade").run_seconds(3)),
        [Tune::Duckman, Tune::DuckmanEgg]
    );
    assert_eq!(
        tracks(cabinet.play("cave-01").run_seconds(1)),
        [Tune::Wanderer]
    );
}
