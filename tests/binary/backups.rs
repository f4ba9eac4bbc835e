//! `duckman backup` and `duckman restore`.

use super::*;

const SAMPLE: &str = include_str!("../samples/v1/sample.duckbackup");

/// Returns a folder whose `home` has the sample backup's files.
fn restored_folder() -> TempDir {
    let folder = folder_with(&[("sample", SAMPLE)]);
    let report = printed(&mut duckman(&folder, "restore sample"));
    assert!(report.starts_with("Added settings, 1 high score, "));
    folder
}

#[test]
fn a_backup_moves_a_player_and_a_second_restore_adds_nothing() {
    let old = restored_folder();
    let report = printed(&mut duckman(&old, "backup mine"));
    assert!(report.ends_with("2 level files and 1 draft to mine.\n"));
    let backup = fs::read_to_string(old.path().join("mine")).unwrap();

    let new = folder_with(&[("mine", &backup)]);
    printed(&mut duckman(&new, "restore mine"));
    assert!(printed(&mut duckman(&new, "scores")).contains("ända"));
    assert_eq!(
        printed(&mut duckman(&new, "restore mine")),
        "There was nothing new to add.\n"
    );
    printed(&mut duckman(&new, "backup mine"));
    assert!(fs::read_to_string(new.path().join("mine")).unwrap() == backup);
}

#[test]
fn a_bad_file_is_refused_before_anything_is_written() {
    let mut damaged = SAMPLE.to_owned();
    damaged.remove(1000);
    let folder = folder_with(&[
        ("cut", &SAMPLE[..1000]),
        ("damaged", &damaged),
        ("level", "%P.%"),
        ("large", &(SAMPLE.to_owned() + &" ".repeat(32 << 20))),
    ]);
    for (file, message) in [
        ("cut", "cut: the backup is cut short"),
        ("damaged", "damaged: the backup is damaged"),
        ("level", "level: this is not a Duck-Man backup"),
        ("large", "large: the backup is over the limit of 32 MiB"),
        ("missing", "missing: "),
    ] {
        assert_fails(
            &mut duckman(&folder, &format!("restore {file}")),
            1,
            message,
        );
    }
    assert_fails(&mut duckman(&folder, "restore"), 2, "FILE");
    assert!(!folder.path().join("home").exists());
}

#[test]
fn backing_up_replaces_neither_another_file_nor_a_backup_with_nothing() {
    let folder = restored_folder();
    for file in ["home/scores.ron", "home"] {
        assert_fails(
            &mut duckman(&folder, &format!("backup {file}")),
            1,
            "is not a backup",
        );
    }
    let empty = folder_with(&[("sample", SAMPLE)]);
    assert_fails(
        &mut duckman(&empty, "backup sample"),
        1,
        "nothing to back up",
    );
    for command in ["backup new", "backup new", "restore new"] {
        printed(&mut duckman(&empty, command));
    }
}

#[test]
fn a_failed_write_is_an_error_and_the_rest_is_restored() {
    let folder = folder_with(&[("sample", SAMPLE)]);
    fs::create_dir(folder.path().join("home")).unwrap();
    fs::write(folder.path().join("home/saves"), "").unwrap();
    assert_fails(
        &mut duckman(&folder, "restore sample"),
        1,
        "2 files could not be written",
    );
    fs::remove_file(folder.path().join("home/saves")).unwrap();
    assert_eq!(
        printed(&mut duckman(&folder, "restore sample")),
        "Added 2 saved games.\n"
    );
}

#[test]
fn other_commands_say_what_to_do_with_a_backup() {
    let folder = folder_with(&[("sample", SAMPLE)]);
    for command in ["play sample", "check sample"] {
        assert_fails(&mut duckman(&folder, command), 1, "`duckman restore`");
    }
}
