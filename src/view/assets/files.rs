//! Every sprite sheet and sound, by name. A wrong name or a missing file is a compile error.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::sheet::Sheet;

/// Makes a collection with a field for each file, and an enum by which code that holds no handle names one.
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
    SheetName in Sheets of Sheet {
        Duckman duckman "sprites/duckman.png"
        Logo logo "sprites/logo.png"
        Places places "sprites/places.png"
        Scenery scenery "sprites/scenery.png"
        Snake snake "sprites/snake.png"
        Ui ui "sprites/ui.png"
        Walls walls "sprites/walls.png"
        Wanderer wanderer "sprites/wanderer.png"
    }
}

collection! {
    /// One of the files in `assets/sounds`. Written as a message, it plays once.
    #[derive(Message)]
    Sound in Sounds of AudioSource {
        Bonus bonus "sounds/bonus.ogg"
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
        Die die "sounds/die.ogg"
        DotA dot_a "sounds/dot_a.ogg"
        DotB dot_b "sounds/dot_b.ogg"
        EatEnemy eat_enemy "sounds/eat_enemy.ogg"
        Egg egg "sounds/egg.ogg"
        ExtraLife extra_life "sounds/extra_life.ogg"
        Hum hum "sounds/hum.ogg"
        Interlude interlude "sounds/interlude.ogg"
        Lose lose "sounds/lose.ogg"
        Medal medal "sounds/medal.ogg"
        MenuBack menu_back "sounds/menu_back.ogg"
        MenuMove menu_move "sounds/menu_move.ogg"
        MenuSelect menu_select "sounds/menu_select.ogg"
        Music music "sounds/music.ogg"
        PondCrash pond_crash "sounds/pond_crash.ogg"
        PondEat pond_eat "sounds/pond_eat.ogg"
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
        Start start "sounds/start.ogg"
        Tally tally "sounds/tally.ogg"
        Win win "sounds/win.ogg"
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use bevy::audio::Decodable;

    use super::*;

    fn samples(bytes: &[u8]) -> Vec<f32> {
        AudioSource { bytes: bytes.into() }.decoder().collect()
    }

    #[test]
    fn every_file_in_the_folders_is_listed() {
        for (folder, listed) in [("sprites", Sheets::FILES), ("sounds", Sounds::FILES)] {
            for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(folder)).unwrap() {
                let name = format!("{folder}/{}", file.unwrap().file_name().display());
                assert!(name.contains("/.") || listed.iter().any(|(path, _)| *path == name), "{name}");
            }
        }
    }

    /// The decoder pads a file of only one Ogg page, which would put a gap in a loop.
    #[test]
    fn the_hum_loops_on_a_whole_number_of_seconds() {
        let (_, hum) = Sounds::FILES[Sound::Hum as usize];
        assert_eq!(samples(hum).len() % 22_050, 0);
    }

    #[test]
    fn every_sound_decodes_to_something_audible() {
        for (path, bytes) in Sounds::FILES {
            assert!(samples(bytes).iter().any(|sample| sample.abs() > 0.01), "{path}");
        }
    }
}
