//! The list of sprite sheets and sound effects. A wrong name or a missing file is a compile error.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::sheet::SpriteSheet;

/// Defines an asset collection with a handle for each file, and an enum with a variant for each
/// file. The enum lets code name an asset without access to the collection.
macro_rules! collection {
    ($(#[$doc:meta])* $name:ident in $collection:ident of $asset:ty { $($variant:ident $field:ident $path:tt)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $name {
            $($variant,)+
        }

        #[derive(AssetCollection, Resource)]
        pub(crate) struct $collection {
            $(#[asset(path = $path)] $field: Handle<$asset>,)+
        }

        impl $collection {
            /// The path and the contents of each file.
            pub(super) const FILES: &[(&str, &[u8])] =
                &[$(($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path))),)+];

            pub(crate) fn get(&self, name: $name) -> &Handle<$asset> {
                match name {
                    $($name::$variant => &self.$field,)+
                }
            }
        }
    };
}

collection! {
    /// One of the sheets in `assets/sprites`.
    SheetName in Sheets of SpriteSheet {
        Bosses bosses "sprites/bosses.png"
        CoverDaily cover_daily "sprites/cover_daily.png"
        CoverDuckman cover_duckman "sprites/cover_duckman.png"
        CoverEditor cover_editor "sprites/cover_editor.png"
        CoverEschaton cover_eschaton "sprites/cover_eschaton.png"
        CoverMore cover_more "sprites/cover_more.png"
        CoverOverflow cover_overflow "sprites/cover_overflow.png"
        CoverParty cover_party "sprites/cover_party.png"
        CoverSnake cover_snake "sprites/cover_snake.png"
        CoverSprint cover_sprint "sprites/cover_sprint.png"
        CoverStory cover_story "sprites/cover_story.png"
        CoverWanderer cover_wanderer "sprites/cover_wanderer.png"
        Duckman duckman "sprites/duckman.png"
        Eschaton eschaton "sprites/eschaton.png"
        Hats hats "sprites/hats.png"
        Logo logo "sprites/logo.png"
        Marks marks "sprites/marks.png"
        Medals medals "sprites/medals.png"
        Overflow overflow "sprites/overflow.png"
        Parts parts "sprites/parts.png"
        Party party "sprites/party.png"
        PartyBare party_bare "sprites/party_bare.png"
        Places places "sprites/places.png"
        Scenery scenery "sprites/scenery.png"
        Snake snake "sprites/snake.png"
        Tools tools "sprites/tools.png"
        Ui ui "sprites/ui.png"
        Walls walls "sprites/walls.png"
        Wanderer wanderer "sprites/wanderer.png"
        WorldFair world_fair "sprites/world_fair.png"
        WorldFarm world_farm "sprites/world_farm.png"
        WorldGlacier world_glacier "sprites/world_glacier.png"
        WorldPress world_press "sprites/world_press.png"
        WorldRiver world_river "sprites/world_river.png"
        WorldMap world_map "sprites/world_map.png"
    }
}

collection! {
    /// One of the files in `assets/sounds`. Write it as a message to play it once.
    #[derive(Message)]
    Sound in Sounds of AudioSource {
        BallBounce ball_bounce "sounds/ball_bounce.ogg"
        BlockPush block_push "sounds/block_push.ogg"
        BlockShatter block_shatter "sounds/block_shatter.ogg"
        Bonus bonus "sounds/bonus.ogg"
        BossDefeated boss_defeated "sounds/boss_defeated.ogg"
        BossHit boss_hit "sounds/boss_hit.ogg"
        BossLand boss_land "sounds/boss_land.ogg"
        BossStrike boss_strike "sounds/boss_strike.ogg"
        BossWarning boss_warning "sounds/boss_warning.ogg"
        Caught caught "sounds/caught.ogg"
        CaveArrow cave_arrow "sounds/cave_arrow.ogg"
        CaveBlast cave_blast "sounds/cave_blast.ogg"
        CaveBump cave_bump "sounds/cave_bump.ogg"
        CaveCage cave_cage "sounds/cave_cage.ogg"
        CaveDig cave_dig "sounds/cave_dig.ogg"
        CavePop cave_pop "sounds/cave_pop.ogg"
        CavePush cave_push "sounds/cave_push.ogg"
        CaveStar cave_star "sounds/cave_star.ogg"
        CaveStep cave_step "sounds/cave_step.ogg"
        CaveTeleport cave_teleport "sounds/cave_teleport.ogg"
        CaveThud cave_thud "sounds/cave_thud.ogg"
        CaveUndo cave_undo "sounds/cave_undo.ogg"
        ChargerCrash charger_crash "sounds/charger_crash.ogg"
        ChargerWindUp charger_wind_up "sounds/charger_wind_up.ogg"
        ClockTick clock_tick "sounds/clock_tick.ogg"
        CloseCall close_call "sounds/close_call.ogg"
        Countdown countdown "sounds/countdown.ogg"
        Current current "sounds/current.ogg"
        Dash dash "sounds/dash.ogg"
        Die die "sounds/die.ogg"
        DotA dot_a "sounds/dot_a.ogg"
        DotB dot_b "sounds/dot_b.ogg"
        DucklingHome duckling_home "sounds/duckling_home.ogg"
        DucklingJoin duckling_join "sounds/duckling_join.ogg"
        DucklingScared duckling_scared "sounds/duckling_scared.ogg"
        EatEnemy eat_enemy "sounds/eat_enemy.ogg"
        Egg egg "sounds/egg.ogg"
        EggLonger egg_longer "sounds/egg_longer.ogg"
        EnemyReturn enemy_return "sounds/enemy_return.ogg"
        ExitOpen exit_open "sounds/exit_open.ogg"
        ExtraLife extra_life "sounds/extra_life.ogg"
        Feather feather "sounds/feather.ogg"
        FinalStretch final_stretch "sounds/final_stretch.ogg"
        Flatten flatten "sounds/flatten.ogg"
        Gate gate "sounds/gate.ogg"
        HalfClear half_clear "sounds/half_clear.ogg"
        HoleFilled hole_filled "sounds/hole_filled.ogg"
        Interlude interlude "sounds/interlude.ogg"
        Key key "sounds/key.ogg"
        LastDots last_dots "sounds/last_dots.ogg"
        Lose lose "sounds/lose.ogg"
        MarkEarned mark_earned "sounds/mark_earned.ogg"
        Medal medal "sounds/medal.ogg"
        MenuBack menu_back "sounds/menu_back.ogg"
        MenuMove menu_move "sounds/menu_move.ogg"
        MenuSelect menu_select "sounds/menu_select.ogg"
        MirrorStep mirror_step "sounds/mirror_step.ogg"
        PartyBump party_bump "sounds/party_bump.ogg"
        PartyGrow party_grow "sounds/party_grow.ogg"
        PartyGulp party_gulp "sounds/party_gulp.ogg"
        PartyHatch party_hatch "sounds/party_hatch.ogg"
        PartyJoin party_join "sounds/party_join.ogg"
        PartyRound party_round "sounds/party_round.ogg"
        PartyShrink party_shrink "sounds/party_shrink.ogg"
        PartySlam party_slam "sounds/party_slam.ogg"
        PondCrash pond_crash "sounds/pond_crash.ogg"
        PondEat pond_eat "sounds/pond_eat.ogg"
        Quack quack "sounds/quack.ogg"
        Rebuild rebuild "sounds/rebuild.ogg"
        RoomCleared room_cleared "sounds/room_cleared.ogg"
        RuinDescend ruin_descend "sounds/ruin_descend.ogg"
        RuinEat ruin_eat "sounds/ruin_eat.ogg"
        RuinFire ruin_fire "sounds/ruin_fire.ogg"
        RuinGeiger ruin_geiger "sounds/ruin_geiger.ogg"
        RuinHit ruin_hit "sounds/ruin_hit.ogg"
        RuinHurt ruin_hurt "sounds/ruin_hurt.ogg"
        RuinKill ruin_kill "sounds/ruin_kill.ogg"
        RuinMutate ruin_mutate "sounds/ruin_mutate.ogg"
        RuinPickup ruin_pickup "sounds/ruin_pickup.ogg"
        RuinThrow ruin_throw "sounds/ruin_throw.ogg"
        SleeperWake sleeper_wake "sounds/sleeper_wake.ogg"
        StackEat stack_eat "sounds/stack_eat.ogg"
        Start start "sounds/start.ogg"
        Switch switch "sounds/switch.ogg"
        Tally tally "sounds/tally.ogg"
        ThiefCaught thief_caught "sounds/thief_caught.ogg"
        ThiefSteal thief_steal "sounds/thief_steal.ogg"
        Turnstile turnstile "sounds/turnstile.ogg"
        Wake wake "sounds/wake.ogg"
        Whirlpool whirlpool "sounds/whirlpool.ogg"
        Win win "sounds/win.ogg"
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use bevy::audio::Decodable;

    use super::*;

    /// Returns the power of a sound's loudest tenth of a second, in decibels relative to full
    /// scale.
    fn loudness(file: &[u8]) -> f32 {
        const WINDOW: usize = 2205;
        let source = AudioSource { bytes: file.into() };
        let samples: Vec<f32> = source.decoder().collect();
        let energy_from = |start: usize| {
            let window = samples[start..].iter().take(WINDOW);
            window.map(|sample| sample * sample).sum::<f32>()
        };
        let max_energy = (0..samples.len())
            .step_by(20)
            .map(energy_from)
            .fold(0.0, f32::max);
        10.0 * (max_energy / WINDOW as f32).log10()
    }

    #[test]
    fn every_file_in_the_folders_is_listed() {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        for (folder, listed) in [("sprites", Sheets::FILES), ("sounds", Sounds::FILES)] {
            for file in fs::read_dir(assets.join(folder)).unwrap() {
                let name = format!("{folder}/{}", file.unwrap().file_name().display());
                let is_hidden = name.contains("/.");
                assert!(
                    is_hidden || listed.iter().any(|(path, _)| *path == name),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn every_sound_has_one_of_four_loudness_levels() {
        for (path, file) in Sounds::FILES {
            let level = loudness(file);
            let is_near = |target: f32| (level - target).abs() < 1.5;
            assert!(
                [-13.0, -17.0, -22.0, -26.0].into_iter().any(is_near),
                "{path}: {level}"
            );
        }
    }

    #[test]
    fn the_sounds_between_two_rooms_are_short() {
        let seconds = |sound: Sound| {
            let bytes = Sounds::FILES[sound as usize].1.into();
            AudioSource { bytes }.decoder().count() as f32 / 22_050.0
        };
        assert!(seconds(Sound::Caught) < 0.6);
        assert!(seconds(Sound::RoomCleared) < 1.0);
    }

    #[test]
    fn a_bomb_is_louder_than_digging_which_is_louder_than_a_click() {
        let [bomb, dig, click] = [Sound::CaveBlast, Sound::CaveDig, Sound::MenuSelect]
            .map(|sound| loudness(Sounds::FILES[sound as usize].1));
        assert!(bomb > dig + 6.0 && dig > click, "{bomb}, {dig}, {click}");
    }
}
