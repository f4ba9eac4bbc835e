//! Tests of making, checking and merging backups.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::{
    BackupContents, NewBackup,
    archive::{self, BackupError, BackupFile, MAX_FILES},
    merge::RestoreReport,
    names::{BackupFileKind, numbered, portable},
    restore,
};
use crate::{
    games::testing::seeded_config,
    grid::{
        level::loaded::Level,
        sim::{game::Game, options::Options, replay::Replay, tick::Key},
    },
    shell::storage::{
        GameId, Store,
        drafts::DraftFile,
        format::{self, StoredFormat},
        library::files_in,
        replays::KeptReplays,
        saves::SavedGame,
        score_store::ScoreStore,
        scores::Scores,
        tests::{sample, sample_home},
        user_levels::LevelOrigin,
    },
};

/// A player's folder, with methods that leave the files that playing would.
struct Device {
    home: TempDir,
    store: Store,
}

impl Device {
    fn new() -> Self {
        Self::at(tempdir().unwrap())
    }

    fn at(home: TempDir) -> Self {
        let store = Store::at(home.path());
        Self { home, store }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read<T: StoredFormat>(&self, name: &str) -> T {
        format::read(&self.path(name)).unwrap().unwrap()
    }

    fn save(&self, id: u64, game: &Game) {
        let save = SavedGame::from_game(game, GameId(id), 100);
        self.write(&format!("saves/{id}.save"), format::encode(&save));
    }

    /// Ends a game. With a score of 0 it leaves only a replay.
    fn finish(&self, id: u64, game: &Game, score: u64) {
        let _ = fs::remove_file(self.path(&format!("saves/{id}.save")));
        let mut scores = ScoreStore::load(&self.store);
        scores.add_score(&self.store, GameId(id), game, score, 100);
        let replay = Replay::from_game(game, 100);
        assert!(self.store.save_replay(GameId(id), &replay, &mut scores));
    }

    fn back_up(&self) -> NewBackup {
        NewBackup::collect(&self.store, &BTreeMap::new()).unwrap()
    }

    /// Restores a backup, and asserts that restoring it again changes nothing.
    #[track_caller]
    fn restore(&self, text: &str) -> RestoreReport {
        let contents = BackupContents::from_bytes("backup", text.as_bytes()).unwrap();
        let report = restore(&self.store, &contents);
        let files = self.files();
        let again = restore(&self.store, &contents);
        assert_eq!(again.added.describe(), None);
        assert!(self.files() == files, "the second restore changed a file");
        report
    }

    #[track_caller]
    fn restore_from(&self, other: &Self) -> RestoreReport {
        self.restore(&other.back_up().text)
    }

    /// Returns every file but the locks, by its name in the folder.
    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        let mut folders = vec![self.home.path().to_owned()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap().flatten() {
                let path = entry.path();
                if entry.file_type().unwrap().is_dir() {
                    folders.push(path);
                } else if path.is_file() && !path.ends_with(".lock") {
                    let name = self.store.relative_path(&path).to_str().unwrap();
                    files.insert(name.replace('\\', "/"), fs::read(&path).unwrap());
                }
            }
        }
        files
    }

    fn names(&self) -> Vec<String> {
        self.files().into_keys().collect()
    }

    fn scores(&self) -> Vec<u64> {
        let scores: Scores = self.read("scores.ron");
        let entries = scores.tables.iter().flat_map(|table| &table.entries);
        entries.map(|entry| entry.score).collect()
    }
}

/// Returns a game of a level after these keys.
fn played_on(level: &str, keys: &str) -> Game {
    let mut game = Game::new(&Level::built_in(level).unwrap(), Options::default());
    for key in keys.bytes() {
        game.step(Key(key));
    }
    game
}

fn played(keys: &str) -> Game {
    played_on("classic", keys)
}

fn file(name: &str, text: &str) -> BackupFile {
    BackupFile {
        name: name.to_owned(),
        bytes: text.into(),
    }
}

/// Packs any files with a correct checksum, and returns why the backup is refused.
fn refusal(files: &[BackupFile]) -> BackupError {
    archive::decode(archive::pack(files).unwrap().as_bytes()).unwrap_err()
}

#[test]
fn a_new_device_gets_every_file_byte_for_byte() {
    let old = Device::at(sample_home());
    old.write(
        "scores.ron",
        format::encode(&old.read::<Scores>("scores.ron")),
    );
    old.write("drafts/1.draft", fs::read(sample("pond.draft")).unwrap());
    old.write(
        "replays/best.replay",
        fs::read(sample("replays/snake.replay")).unwrap(),
    );
    old.write("levels/pack/deep/鴨.lay", "%P.%\r\n");
    old.write("levels/pack/same.lay", "%P.%");
    old.write("levels/pack/twin.lay", "%P.%");
    old.write("levels/latin.txt", b"%P.%\n\xe9");
    let new = Device::new();
    new.restore_from(&old);
    let without_saves = |device: &Device| {
        let mut files = device.files();
        files.retain(|name, _| !name.starts_with("saves"));
        files
    };
    assert_eq!(new.names(), old.names());
    assert!(without_saves(&new) == without_saves(&old));
    assert_eq!(
        old.restore_from(&new).headline(),
        "There was nothing new to add."
    );
}

#[test]
fn the_version_1_list_of_kept_replays_opens() {
    let kept: KeptReplays = format::read(&sample("kept-replays.ron")).unwrap().unwrap();
    assert_eq!(kept.ids.len(), 50);
    assert_eq!(kept.ids.first(), Some(&GameId(1_798_000_001_000_000)));
}

#[test]
fn the_version_1_sample_restores() {
    let device = Device::new();
    let report = device.restore(&fs::read_to_string(sample("sample.duckbackup")).unwrap());
    assert_eq!(
        report.headline(),
        "Added settings, 1 high score, progress in 1 level, 2 saved games, 1 replay, \
         2 level files and 1 draft."
    );
    assert_eq!(device.scores(), [20]);
    assert_eq!(device.files()["levels/pack/latin.txt"], b"%P.%\n\xe9\n");
    assert!(
        device
            .store
            .saves()
            .iter()
            .all(|save| save.restore().is_ok())
    );
}

#[test]
fn whatever_is_left_out_is_named() {
    let device = Device::new();
    device.write("scores.ron", "(format: \"scores\", vers");
    device.write("saves/1.save.corrupt-1", "");
    device.write("saves/2.save", "(format: \"game\", version: 99, data: ())");
    device.write("levels/.hidden", "");
    device.write("levels/film.mp4", vec![0; 2 << 20]);
    device.write("levels/old", archive::pack(&[]).unwrap());
    device.write("crashes/report.txt", "");
    let files = device.files();
    let backup = device.back_up();
    assert!(device.files() == files);
    let names = backup
        .left_out
        .iter()
        .map(|line| line.split(':').next().unwrap());
    assert_eq!(
        Vec::from_iter(names),
        [
            "levels/.hidden",
            "scores.ron",
            "saves/1.save.corrupt-1",
            "levels/film.mp4",
            "levels/old"
        ]
    );
    let report = Device::new().restore(&backup.text);
    assert_eq!(
        report.left_out,
        ["saves/2.save: it is from a newer Duck-Man"]
    );
}

#[test]
fn a_name_that_could_leave_the_folder_refuses_the_backup() {
    for name in [
        "",
        "../scores.ron",
        "levels/../../x",
        "levels/./x",
        "levels//x",
        "levels/",
        "/levels/x",
        "C:/levels/x",
        "levels/C:x",
        "levels/..\\..\\x",
        "levels/x.ron:stream",
        "levels/CON",
        "levels/nul .txt",
        "levels/com¹/x",
        "levels/x.",
        "levels/.. /x",
        "levels/.lock",
        "levels/a\0b",
        "levels/1/2/3/4/5/6/7/8",
        "saves/a/b.save",
        "crashes/x",
    ] {
        let files = [file("levels/fine", ""), file(name, "")];
        assert_eq!(refusal(&files), BackupError::ForbiddenName(name.into()));
        assert!(archive::encode(&files).is_err());
    }
    assert_eq!(
        refusal(&[file("levels/É", ""), file("levels/é", "")]),
        BackupError::RepeatedName("levels/é".into())
    );
}

#[test]
fn too_many_files_too_large_a_file_and_a_newer_version_are_refused() {
    let many = (0..=MAX_FILES).map(|number| file(&format!("levels/{number}"), ""));
    assert_eq!(refusal(&Vec::from_iter(many)), BackupError::TooManyFiles);
    let large = file("levels/large", &" ".repeat((32 << 20) + 1));
    assert_eq!(refusal(&[large]), BackupError::TooLargeUnpacked);
    let newer = archive::pack(&[])
        .unwrap()
        .replace("version: 1", "version: 2");
    assert_eq!(
        archive::decode(newer.as_bytes()),
        Err(BackupError::Newer(2))
    );
}

#[test]
fn a_backup_survives_other_encodings_and_line_ends() {
    let files = vec![file("levels/a", "%P.%")];
    let text = format!("\u{feff}{}", archive::encode(&files).unwrap()).replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(archive::decode(bytes).as_ref(), Ok(&files));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_windows_forbids_arrive_under_safe_ones() {
    let old = Device::new();
    for name in ["Maze.lay", "maze.lay", "what?.lay", "aux.lay", "a:b/c\\d."] {
        old.write(&format!("levels/{name}"), name);
    }
    let new = Device::new();
    new.restore_from(&old);
    let expected = [
        "Maze.lay",
        "_aux.lay",
        "a_b/c_d_",
        "maze-2.lay",
        "what_.lay",
    ];
    assert_eq!(new.names(), expected.map(|name| format!("levels/{name}")));
    assert_eq!(old.restore_from(&new).added.levels, 0);
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link() {
    let [old, new, outside] = [(); 3].map(|()| Device::new());
    old.write("levels/pack/a.lay", "a");
    old.write("levels/b.lay", "b");
    old.save(1, &played("L"));
    new.write("levels/c.lay", "c");
    for (link, target) in [
        ("levels/pack", ""),
        ("levels/b.lay", "b.lay"),
        ("saves", ""),
    ] {
        std::os::unix::fs::symlink(outside.path(target), new.path(link)).unwrap();
    }
    let report = new.restore_from(&old);
    assert_eq!(fs::read_dir(outside.home.path()).unwrap().count(), 0);
    assert_eq!(
        new.names(),
        ["levels/b-2.lay", "levels/c.lay", "levels/pack-2/a.lay"]
    );
    assert_eq!(
        report.failures[0].message,
        "saves/1.save: a restore does not write through a link"
    );
}

#[test]
fn drafts_and_saves_refer_only_to_this_devices_levels() {
    let old = Device::new();
    old.write("levels/pond.ron", "theirs");
    let mut draft: DraftFile = format::read(&sample("pond.draft")).unwrap().unwrap();
    let mut save = SavedGame::from_game(&played("L"), GameId(1), 100);
    for (id, path) in [
        (1, old.path("levels/pond.ron")),
        (2, old.path("../elsewhere.ron")),
    ] {
        draft.origin = Some(LevelOrigin::new(&path, "theirs"));
        save.id = GameId(id);
        save.file = path.to_str().map(str::to_owned);
        old.write(&format!("drafts/{id}.draft"), format::encode(&draft));
        old.write(&format!("saves/{id}.save"), format::encode(&save));
    }
    let new = Device::new();
    new.write("levels/pond.ron", "mine");
    new.restore_from(&old);
    for (id, path) in [(1, Some(new.path("levels/pond-2.ron"))), (2, None)] {
        let draft: DraftFile = new.read(&format!("drafts/{id}.draft"));
        let save: SavedGame = new.read(&format!("saves/{id}.save"));
        assert_eq!(draft.origin.map(|origin| origin.path), path);
        assert_eq!(save.file.map(PathBuf::from), path);
    }
}

#[test]
fn two_full_tables_keep_every_score_and_a_later_game_pushes_out_only_one() {
    let [old, new] = [(); 2].map(|()| Device::new());
    let game = played("L");
    for number in 1..=10 {
        old.finish(number, &game, 100 + number);
        new.finish(50 + number, &game, number);
    }
    new.restore_from(&old);
    assert_eq!(new.scores().len(), 20);
    new.finish(99, &game, 50);
    assert_eq!(new.scores()[9..], [101, 50, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
}

#[test]
fn restored_replays_neither_push_out_the_players_own_nor_are_pruned() {
    let [old, new] = [(); 2].map(|()| Device::new());
    let game = played("L");
    let text = format::encode(&Replay::from_game(&game, 100));
    for number in 1..=40 {
        old.write(&format!("replays/{}.replay", 100 + number), &text);
        new.write(&format!("replays/{number}.replay"), &text);
    }
    new.restore_from(&old);
    new.finish(999, &game, 0);
    assert_eq!(files_in(&new.path("replays")).len(), 81);
}

#[test]
fn two_endings_of_one_game_are_both_kept_with_their_own_replays() {
    let [one, two] = [(); 2].map(|()| Device::new());
    one.finish(7, &played("LL"), 10);
    two.finish(7, &played("LRR"), 20);
    two.restore_from(&one);
    one.restore_from(&two);
    assert_eq!(two.restore_from(&one).added.describe(), None);
    for device in [one, two] {
        let scores: Scores = device.read("scores.ron");
        let results = scores.tables[0].entries.iter().map(|entry| {
            let replay: Replay = device.read(&format!("replays/{}.replay", entry.id.0));
            (entry.score, entry.has_replay, replay.ticks())
        });
        assert_eq!(Vec::from_iter(results), [(20, true, 3), (10, true, 2)]);
    }
}

#[test]
fn a_save_is_added_only_if_this_device_has_not_played_past_it() {
    let old = Device::new();
    old.save(7, &played("LL"));
    for (keys, is_finished, added) in [
        ("LL", false, 0),
        ("LLR", false, 0),
        ("LLR", true, 0),
        ("L", false, 1),
        ("LR", false, 1),
        ("LR", true, 1),
    ] {
        let new = Device::new();
        new.save(7, &played(keys));
        if is_finished {
            new.finish(7, &played(keys), 500);
        }
        assert_eq!(new.restore_from(&old).added.saves, added, "{keys}");
        let saves = new.store.saves();
        assert_eq!(
            saves.iter().filter(|save| save.id != GameId(7)).count(),
            added
        );
    }
}

#[test]
fn a_score_in_the_backup_ends_only_the_save_that_led_to_it() {
    let old = Device::new();
    old.finish(7, &played("LLL"), 500);
    for (keys, is_ended) in [("LL", true), ("LR", false)] {
        let new = Device::new();
        new.save(7, &played(keys));
        let report = new.restore_from(&old);
        assert_eq!(new.scores(), [500]);
        assert_eq!(new.store.has_scored(&new.store.saves()[0]), is_ended);
        assert_eq!(report.notes.len(), usize::from(is_ended));
    }
}

#[test]
fn a_run_with_permanent_death_keeps_its_one_id() {
    let [old, new] = [(); 2].map(|()| Device::new());
    new.save(7, &played_on("eschaton", "."));
    old.save(7, &played_on("eschaton", ".."));
    assert_eq!(old.restore_from(&new).added.saves, 0);
    assert_eq!(new.restore_from(&old).added.saves, 1);
    assert!(new.store.saves().iter().all(|save| save.id == GameId(7)));
}

#[test]
fn a_pending_result_arrives_as_a_score_and_a_replay() {
    let [old, new] = [(); 2].map(|()| Device::new());
    old.write("saves/1.save", fs::read(sample("result.save")).unwrap());
    new.restore_from(&old);
    assert_eq!(
        new.names(),
        ["replays/1798693516165042.replay", "scores.ron"]
    );
    assert_eq!(new.scores(), [90]);
}

#[test]
fn damaged_files_are_set_aside_and_newer_ones_are_left_alone() {
    let [old, damaged, newer] = [(); 3].map(|()| Device::new());
    old.finish(7, &played("L"), 10);
    damaged.write("scores.ron", "(");
    damaged.write("replays/7.replay", "(");
    damaged.restore_from(&old);
    assert_eq!(
        damaged.names(),
        [
            "replays/7.replay",
            "replays/7.replay.corrupt-1",
            "scores.ron",
            "scores.ron.corrupt-1"
        ]
    );

    let text = "(format: \"scores\", version: 99, data: ())";
    newer.write("scores.ron", text);
    let report = newer.restore_from(&old);
    assert_eq!(report.headline(), "Added 1 replay.");
    assert_eq!(report.failures.len(), 1);
    assert_eq!(newer.files()["scores.ron"], text.as_bytes());
}

/// One thing that a player has done: its kind, the id or name that it used, and which variant.
type Activity = (u8, u64, usize);

fn activities() -> impl Strategy<Value = Vec<Activity>> {
    prop::collection::vec((0..5_u8, 1..4_u64, 0..4_usize), 0..7)
}

fn device_after(activities: &[Activity]) -> Device {
    let device = Device::new();
    for &(kind, number, variant) in activities {
        let keys = ["L", "LL", "LR", "R"][variant];
        let has_ended = device.store.has_result(GameId(number));
        match kind {
            0 if !has_ended => device.save(number, &played(keys)),
            1 if !has_ended => device.finish(number, &played(keys), 10 * variant as u64),
            2 => {
                let name = ["a.lay", "a-2.lay", "pack/a.lay"][number as usize - 1];
                device.write(&format!("levels/{name}"), keys);
            }
            3 => {
                let draft = fs::read_to_string(sample("pond.draft")).unwrap();
                device.write(
                    &format!("drafts/{number}.draft"),
                    draft.replace("Nest", keys),
                );
            }
            _ => {}
        }
    }
    device
}

proptest! {
    #![proptest_config(seeded_config(24))]

    #[test]
    fn restoring_removes_nothing_and_settles(mine in activities(), theirs in activities()) {
        let [mine, theirs] = [mine, theirs].map(|activities| device_after(&activities));
        let mut before = mine.files();
        let scores_before = before.remove("scores.ron").map(|_| mine.scores());
        prop_assert!(mine.restore_from(&theirs).failures.is_empty());

        let after = mine.files();
        prop_assert!(before.iter().all(|(name, bytes)| after.get(name) == Some(bytes)));
        for score in scores_before.unwrap_or_default() {
            prop_assert!(mine.scores().contains(&score));
        }
        theirs.restore_from(&mine);
        prop_assert_eq!(mine.restore_from(&theirs).added.describe(), None);
    }
}

proptest! {
    #![proptest_config(seeded_config(500))]

    #[test]
    fn a_cut_or_a_changed_bit_is_refused(place: prop::sample::Index, bit in 0..8_u32) {
        let files = vec![file("levels/a", "%P.%"), file("scores.ron", "()")];
        let text = archive::encode(&files).unwrap();
        let mut bytes = text.trim_end().as_bytes().to_vec();
        let place = place.index(bytes.len());
        prop_assert!(archive::decode(&bytes[..place]).is_err());

        let was_layout = b" \n,".contains(&bytes[place]);
        bytes[place] ^= 1_u8 << bit;
        // White space and a trailing comma can change without changing what the file says.
        if let Ok(decoded) = archive::decode(&bytes) {
            prop_assert!(was_layout && decoded == files);
        }
    }

    #[test]
    fn any_name_can_be_made_into_an_allowed_one(name in "(con|lpt1|[ .aé:/\\\\\0]| {99}|é{60}){0,7}") {
        for name in numbered(&portable(&name)).take(2) {
            prop_assert!(BackupFileKind::of(&format!("levels/{name}")).is_some(), "{name:?}");
            prop_assert_eq!(Path::new(&name).components().count(), 1);
        }
    }
}

#[test]
fn a_restore_merges_the_friends_boards_and_keeps_each_friends_best() {
    let [old, new] = [Device::new(), Device::new()];
    let result = |name: &str, result| crate::shell::storage::daily_result::DailyResult {
        name: name.to_owned(),
        result,
        difficulty: None,
        speed: 100,
        checksum: 0,
    };
    let level_id = "overflow-daily-2027-02-01";
    for (device, results) in [
        (&old, [result("Bo", 900), result("Cy", 100)]),
        (&new, [result("Bo", 500), result("Cy", 200)]),
    ] {
        ScoreStore::load(&device.store).change(&device.store, move |scores| {
            for result in &results {
                scores.add_friend_result(level_id, result);
            }
        });
    }
    assert_eq!(new.restore_from(&old).added.scores, 1);
    assert_eq!(
        ScoreStore::load(&new.store).scores.friends[level_id],
        [result("Cy", 200), result("Bo", 900)]
    );
}

#[test]
fn a_pack_that_differs_from_the_one_in_its_folder_is_restored_beside_it() {
    let (old, new) = (Device::new(), Device::new());
    for (device, list, level) in [(&old, "old list", "a.lay"), (&new, "new list", "b.lay")] {
        device.write("levels/my-pack/folder.pack", list);
        device.write(&format!("levels/my-pack/{level}"), "P.");
        device.write("levels/same/folder.pack", "same list");
    }
    old.write("levels/same/c.lay", "P.");
    new.restore_from(&old);
    let mut names = new.names();
    names.retain(|name| name.starts_with("levels/"));
    assert_eq!(
        names,
        [
            "levels/my-pack-2/a.lay",
            "levels/my-pack-2/folder.pack",
            "levels/my-pack/b.lay",
            "levels/my-pack/folder.pack",
            "levels/same/c.lay",
            "levels/same/folder.pack",
        ]
    );
}
