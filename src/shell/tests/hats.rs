//! Unlocking, choosing, storing and drawing hats.

use std::fs;

use bevy::ecs::system::RunSystemOnce;

use super::*;
use crate::{
    games::{GAMES, find_game},
    grid::{level::marks::Mark, sim::seats::Seat},
    shell::storage::{mark_record::MarkRecord, settings::ChangeSettings, tests::sample},
    view::{
        assets::{
            Hat, SheetName, SpriteId,
            resample::{SpriteCache, SpriteImages},
            sheet::SpriteSheet,
        },
        rendering::party::{DuckPose, duck_sprite},
        theme::Theme,
    },
};

impl TestShell {
    /// Gives the player the story's first `count` marks.
    pub(super) fn grant_marks(&mut self, count: usize) -> &mut Self {
        let store = self.resource::<Store>().clone();
        let mut scores = self.app.world_mut().resource_mut::<ScoreStore>();
        let levels = find_game("story").unwrap().levels.iter();
        let marks = levels.flat_map(|&(name, _)| Mark::ALL.map(|mark| (name, mark)));
        for (name, mark) in marks.take(count) {
            scores.add_marks(&store, name.to_owned(), MarkRecord::new(&[mark], None));
        }
        self.frame(0)
    }

    fn open_hats(&mut self) -> &mut Self {
        self.go_to_main_menu().choose("Settings").choose("Hats")
    }

    fn worn_hat(&mut self) -> Option<Hat> {
        self.frame(0).resource::<Theme>().hat
    }

    /// Returns each sprite on the board, with the area that its visible pixels cover.
    pub(super) fn board_sprites(&mut self) -> Vec<(SpriteId, Rect)> {
        let world = self.frame(0).frame(0).app.world_mut();
        let mut sprites = world.query::<(&Sprite, &Transform)>();
        let cache = world.resource::<SpriteCache>();
        let describe = |(sprite, transform): (&Sprite, &Transform)| {
            let area = Rect::from_center_size(transform.translation.xy(), sprite.custom_size?);
            Some((cache.sprite_shown_by(&sprite.image)?, area))
        };
        sprites.iter(world).filter_map(describe).collect()
    }

    /// Returns the sprites on the board that are a hat or have one painted on.
    pub(super) fn hatted_sprites(&mut self) -> Vec<SpriteId> {
        let sprites = self.board_sprites().into_iter().map(|(sprite, _)| sprite);
        sprites
            .filter(|sprite| sprite.hat.is_some() || sprite.sheet == Some(SheetName::Hats))
            .collect()
    }

    /// Returns the area of the only solo duck on the board.
    fn duck_area(&mut self, sheet: SheetName, cells: std::ops::Range<u16>) -> Rect {
        let mut sprites = self.board_sprites();
        sprites.retain(|(sprite, _)| sprite.sheet == Some(sheet) && cells.contains(&sprite.cell));
        assert_eq!(sprites.len(), 1);
        sprites[0].1
    }
}

fn shell_in_paper_hat(home: &TempDir) -> TestShell {
    let mut shell = TestShell::new(home);
    shell.grant_marks(3).open_hats().choose("Paper hat");
    shell
}

#[test]
fn hats_unlock_at_rising_totals_up_to_all_ninety_marks() {
    assert!(Hat::ALL.is_sorted_by(|a, b| a.marks_needed() < b.marks_needed()));
    let counts = [0, 2, 3, 89, 90].map(|marks| Hat::unlocked_by(marks).count());
    assert_eq!(counts, [0, 0, 1, 9, 10]);
    // Settings files have these words in them.
    assert_eq!(
        Hat::ALL.map(Hat::id).join(" "),
        "paper propeller jester frog pirate bobble straw poet wizard crown"
    );
}

#[test]
fn a_locked_hat_shows_its_marks_and_cannot_be_chosen() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.grant_marks(2).open_hats().choose("Paper hat");
    assert_eq!(shell.settings().hat, "");
    let page = shell.page();
    assert_eq!(page.title_detail, "2 marks from Story");
    let values = [0, 1, 10].map(|row| page.rows[row].value.as_str());
    assert_eq!(values, ["Chosen", "3 marks", "90 marks"]);

    shell.grant_marks(3).choose("Paper hat");
    assert_eq!(shell.worn_hat(), Some(Hat::Paper));
    assert_eq!(shell.page().rows[1].value, "Chosen");
    assert_eq!(shell.choose("No hat").worn_hat(), None);
}

#[test]
fn a_hat_is_chosen_by_keyboard_gamepad_and_touch() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.reduce_motion().grant_marks(3).open_hats();
    assert_eq!(
        shell.tap(ArrowRight).tap(Enter).worn_hat(),
        Some(Hat::Paper)
    );

    let pad = shell.connect_gamepad();
    shell
        .press_button(pad, GamepadButton::DPadLeft)
        .press_button(pad, GamepadButton::South);
    assert_eq!(shell.worn_hat(), None);

    let paper_hat = shell.resize(390, 844).target_centre(ClickTarget::Row(1));
    assert_eq!(shell.tap_screen(paper_hat).worn_hat(), Some(Hat::Paper));
}

#[test]
fn the_hat_is_kept_after_a_restart_and_moves_with_a_backup() {
    let [home, new_home] = [(); 2].map(|()| tempdir().unwrap());
    shell_in_paper_hat(&home).quit();
    let file = fs::read_to_string(home.path().join("settings.ron")).unwrap();
    assert!(file.contains("version: 3,") && file.contains(r#"hat: "paper","#));

    let mut shell = TestShell::new(&home);
    assert_eq!(shell.worn_hat(), Some(Hat::Paper));
    let backup = shell.choose("Settings").choose("Back up").exported_backup();
    let mut new = TestShell::new(&new_home);
    new.upload(&backup).choose("Restore").frame(0);
    assert_eq!(new.worn_hat(), Some(Hat::Paper));
}

#[test]
fn a_locked_or_unknown_hat_in_the_file_is_not_worn_and_nothing_is_lost() {
    let released = fs::read_to_string(sample("../v3/home/settings.ron")).unwrap();
    for (id, worn_once_unlocked) in [("paper", Some(Hat::Paper)), ("fez", None)] {
        let home = tempdir().unwrap();
        let path = home.path().join("settings.ron");
        fs::write(&path, released.replace("paper", id)).unwrap();
        let mut shell = TestShell::new(&home);
        assert_eq!(shell.worn_hat(), None);
        assert!(shell.settings().previews_moves);
        assert_eq!(shell.notices(), "");

        shell.reduce_motion().wait_for_writes();
        assert!(fs::read_to_string(&path).unwrap().contains(id));
        assert_eq!(shell.grant_marks(3).worn_hat(), worn_once_unlocked);
    }
}

#[test]
fn exactly_one_duck_wears_the_hat_in_every_game() {
    let home = tempdir().unwrap();
    let mut shell = shell_in_paper_hat(&home);
    for kind in GAMES {
        let (level, _) = kind.levels[0];
        assert_eq!(shell.play(level).hatted_sprites().len(), 1, "{level}");
    }
}

#[test]
fn with_no_hat_the_sheet_of_hats_is_never_decoded() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.grant_marks(3).choose("Settings");
    for level in ["classic", "pecking-order", "snake", "cave-01", "eschaton"] {
        assert_eq!(shell.play(level).hatted_sprites(), [], "{level}");
        let handle = shell
            .resource::<AssetServer>()
            .load::<SpriteSheet>("sprites/hats.png");
        let sheet = shell.resource::<Assets<SpriteSheet>>().get(&handle);
        assert!(!sheet.unwrap().is_decoded(), "{level}");
    }
}

#[test]
fn in_a_party_only_the_first_duck_changes_its_hat() {
    let home = tempdir().unwrap();
    let mut shell = shell_in_paper_hat(&home);
    for (level, pose) in [
        ("Arcade", DuckPose::Walking),
        ("Little Pond", DuckPose::Swimming),
    ] {
        shell.go_to_main_menu().choose("With friends");
        shell.tap(ArrowUp).tap(KeyW).choose("Choose a game");
        let hatted = shell.choose(level).choose("Start").hatted_sprites();
        let first_cell = duck_sprite(Seat::FIRST, pose).cell;
        assert_eq!(hatted.len(), 1, "{level}");
        assert_eq!(hatted[0].sheet, Some(SheetName::Party));
        assert!((first_cell..first_cell + 16).contains(&hatted[0].cell));
    }
}

#[test]
fn a_rivals_ghost_does_not_wear_the_hat() {
    let home = tempdir().unwrap();
    let mut shell = shell_in_paper_hat(&home);
    let code = super::challenges::challenge_code("classic", "Ann");
    shell.go_to_main_menu().paste(&code).choose("Start");
    let mut ducks = shell.skip_countdown().frame(5).board_sprites();
    ducks.retain(|(sprite, _)| sprite.sheet == Some(SheetName::Duckman) && sprite.cell < 16);
    let hats = Vec::from_iter(ducks.iter().filter_map(|(sprite, _)| sprite.hat));
    assert_eq!((ducks.len(), hats), (2, vec![Hat::Paper]));
}

#[test]
fn a_hat_adds_to_the_ducks_height_and_leaves_its_body_where_it_was() {
    let home = tempdir().unwrap();
    let mut shell = shell_in_paper_hat(&home);
    // The maze's duck is in the top row, where actors are otherwise cut off. Overflow's map is
    // transposed on a phone.
    for (level, width, height) in [("..P..", 1280, 720), ("overflow", 390, 844)] {
        shell.resize(width, height).play(level);
        let [bare, hatted] = ["", "paper"].map(|id| {
            shell
                .trigger(ChangeSettings::new(|settings| settings.hat = id.to_owned()))
                .duck_area(SheetName::Duckman, 0..16)
        });
        let slack = 2.0 + 0.03 * bare.width();
        assert!(
            hatted.min.abs_diff_eq(bare.min, slack),
            "{level}: {bare:?}, {hatted:?}"
        );
        assert!(
            hatted.height() > 1.15 * bare.height(),
            "{level}: {bare:?}, {hatted:?}"
        );
    }
}

#[test]
fn every_hat_shows_whole_on_every_pose() {
    let check = |images: SpriteImages| {
        let sheets = [
            SheetName::Duckman,
            SheetName::Party,
            SheetName::Snake,
            SheetName::Wanderer,
        ];
        let poses: Vec<SpriteId> = sheets
            .into_iter()
            .flat_map(|sheet| (0..168).map(move |cell| SpriteId::new(sheet, cell)))
            .filter(|sprite| sprite.wearing(Some(Hat::Crown)).hat.is_some())
            .collect();
        assert_eq!(poses.len(), 24 + 4 * 33 + 5 + 6);
        for pose in poses {
            let mut previous = Vec::new();
            for hat in Hat::ALL {
                let pixels = images.sprite_pixels(pose.wearing(Some(hat)), 128);
                let top_row = &pixels.as_chunks::<4>().0[..128];
                assert!(
                    top_row.iter().all(|pixel| pixel[3] < 200),
                    "{pose:?}, {hat:?}"
                );
                assert!(pixels != previous, "{pose:?}, {hat:?}");
                previous = pixels;
            }
        }
    };
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.app.world_mut().run_system_once(check).unwrap();
}
