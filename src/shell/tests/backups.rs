//! Backing up and restoring from the menus.

use std::fs;

use super::*;
use crate::shell::storage::{
    settings::ChangeSettings,
    tests::{FullStorage, Fullness, sample},
};

impl TestShell {
    /// Returns the text of the backup that was last offered for saving.
    #[track_caller]
    pub(super) fn exported_backup(&self) -> String {
        let TransferRequest::Export { name, text } = self.last_transfer() else {
            panic!("nothing was exported")
        };
        assert!(name.starts_with("duckman-2") && name.ends_with(".duckbackup"));
        text.clone()
    }

    pub(super) fn back_up(&mut self) -> String {
        self.choose("Settings").choose("Back up").exported_backup()
    }

    pub(super) fn restore(&mut self, backup: &str) -> &mut Self {
        self.upload(backup).choose("Restore").frame(0)
    }
}

fn sample_backup() -> String {
    fs::read_to_string(sample("sample.duckbackup")).unwrap()
}

#[test]
fn a_backup_from_a_paused_game_moves_the_player_to_another_device() {
    let [old_home, new_home] = [(); 2].map(|()| tempdir().unwrap());
    let mut old = TestShell::new(&old_home);
    old.win_as("Ann").play("classic").run_seconds(1).tap(Escape);
    old.trigger(ChangeSettings::new(|settings| settings.speed = 70));
    let backup = old.back_up();
    let score = old.game().score();

    let mut new = TestShell::new(&new_home);
    new.choose("Settings").choose("Restore");
    assert_eq!(new.last_transfer(), &TransferRequest::Open);
    assert_eq!(new.restore(&backup).title(), Some("Backup restored"));
    assert_eq!(
        new.notes(),
        "Added settings, 1 high score, progress in 1 level, 1 saved game and 1 replay."
    );
    assert_eq!(new.settings().speed, 70);
    assert_eq!(new.high_score_names(), ["Ann"]);
    assert_eq!(new.choose("Back").choose("Continue").game().score(), score);
}

#[test]
fn the_backup_screen_says_whether_the_file_was_saved_and_offers_to_try_again() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.trigger(ChangeSettings::new(|settings| settings.speed = 70));
    let backup = shell.back_up();
    assert!(shell.notes().contains("not saved yet"));

    shell.receive(TransferResult::Failed("The disk is full.".to_owned()));
    assert_eq!(shell.frame(0).title(), Some("Backup not saved"));
    assert_eq!(shell.choose("Try again").exported_backup(), backup);
    assert!(shell.notes().contains("not saved yet"));

    shell.receive(TransferResult::Done("Saved as mine.".to_owned()));
    assert_eq!(shell.frame(0).title(), Some("Backup saved"));
}

#[test]
fn restoring_again_adds_nothing_after_a_restart_or_after_finishing_the_restored_game() {
    let home = tempdir().unwrap();
    let backup = sample_backup();
    TestShell::new(&home).restore(&backup);

    let mut shell = TestShell::new(&home);
    assert_eq!(
        shell.restore(&backup).notes(),
        "There was nothing new to add."
    );
    shell.choose("Back").choose("Saved games").choose("Arcade");
    shell.choose("Resume").idle_to_the_end();
    assert_eq!(
        shell.restore(&backup).notes(),
        "There was nothing new to add. | \
         1 saved game was not added, because you have played further since."
    );
    assert_eq!(files_in(&home, "saves").len(), 1);
}

#[test]
fn a_dropped_backup_is_offered_and_a_gamepad_restores_it_over_the_players_own_settings() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    shell
        .reduce_motion()
        .play("snake-nest")
        .tap(ArrowUp)
        .frame(1);
    let settings = shell.settings().clone();
    shell.drop_file(&sample("sample.duckbackup")).frame(0);
    assert_eq!(shell.title(), Some("Restore this backup?"));
    assert_eq!(files_in(&home, "saves").len(), 1);

    shell
        .press_button(pad, GamepadButton::DPadDown)
        .press_button(pad, GamepadButton::South)
        .frame(0);
    assert!(shell.notes().contains("settings on this device were kept"));
    assert_eq!(shell.settings(), &settings);
    assert_eq!(files_in(&home, "saves").len(), 3);
}

#[test]
fn tips_that_were_learnt_on_this_device_do_not_keep_out_a_backups_settings() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("overflow-sprint")
        .run_seconds(4)
        .wait_for_writes();
    assert!(!shell.settings().learnt_tips.is_empty());
    shell.drop_file(&sample("sample.duckbackup")).frame(0);
    shell.choose("Restore").frame(0);
    assert!(!shell.notes().contains("settings on this device were kept"));
    assert!(shell.settings().learnt_tips.is_empty());
}

#[test]
fn a_cut_backup_and_a_file_that_is_none_are_refused() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.upload(&sample_backup()[..500]);
    assert!(
        shell
            .notes()
            .contains("message.txt: the backup is cut short")
    );
    shell.go_to_main_menu().choose("Settings").choose("Restore");
    assert!(
        shell
            .upload(QUICK_MAZE)
            .notes()
            .contains("not a Duck-Man backup")
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn full_storage_is_reported_and_a_second_restore_adds_the_rest() {
    for fullness in Fullness::ALL {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        let storage = FullStorage::new(home.path(), fullness);
        shell.restore(&sample_backup());
        assert_eq!(shell.title(), Some("Not everything was restored"));
        assert!(shell.notes().contains("is full"), "{}", shell.notes());
        storage.drop_lost_writes();
        storage.free_space();
        assert_eq!(
            shell.restore(&sample_backup()).title(),
            Some("Backup restored")
        );
        assert_eq!(shell.high_scores(), [20]);
        assert_eq!(files_in(&home, "saves").len(), 2);
    }
}

#[test]
fn a_backup_rescues_what_full_storage_has_refused() {
    let [old_home, new_home] = [(); 2].map(|()| tempdir().unwrap());
    let mut old = TestShell::new(&old_home);
    let _storage = FullStorage::new(old_home.path(), Fullness::NoGrowth);
    old.reduce_motion().win_as("Ann");
    let backup = old.play("classic").run_seconds(1).tap(Escape).back_up();
    assert_eq!(
        TestShell::new(&new_home).restore(&backup).notes(),
        "Added settings, 1 high score, progress in 1 level, 1 saved game and 1 replay."
    );
}
