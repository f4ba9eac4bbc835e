use std::{fs, path::Path};

use bevy::tasks::block_on;
use tempfile::{TempDir, tempdir};

use super::{
    data::{Pack, PackDetails},
    editing::PackEdit,
    folder::LevelFolder,
    keeping::KeptVersion,
    sharing::{PackToShare, SharedPack},
};
use crate::{
    grid::{
        level::{loaded::Level, source::SourceText},
        sim::{
            clear::{ClearRun, ClearTarget},
            replay::VerifyProgress,
            tick::Key,
        },
    },
    shell::storage::{
        Store,
        clear_proof::{ClearProof, ProofState},
        code::{MAX_CHAT_LENGTH, ReceivedCode},
        draft_store::DraftStore,
        format,
        library::LevelEntry,
        scores::Scores,
        tests::sample,
    },
};

fn maze(name: &str, row: &str) -> String {
    format!(r#"(game: "duckman", version: 1, name: {name:?}, mazes: [(map: [{row:?}])])"#)
}

fn pack_text(title: &str, levels: &[String]) -> String {
    let levels: Vec<String> = levels.iter().map(|it| format!("(text: {it:?})")).collect();
    let data = format!(
        "details: (id: \"7\", title: {title:?}), levels: [{}]",
        levels.join(",")
    );
    format!("(format: \"pack\", version: 1, data: ({data}))")
}

fn read(text: &str) -> Result<Pack, String> {
    Pack::from_source(&SourceText::new("test.pack", text.as_bytes()))
}

fn pack_of(names: &[&str]) -> Pack {
    let levels: Vec<String> = names.iter().map(|name| maze(name, "%P.%")).collect();
    read(&pack_text("Set", &levels)).unwrap()
}

fn names(pack: &Pack) -> Vec<&str> {
    pack.levels.iter().map(|it| it.name.as_str()).collect()
}

fn in_folder(folder: &Path) -> Pack {
    LevelFolder::read(folder).unwrap().pack
}

fn share(pack: &Pack) -> SharedPack {
    let to_share = PackToShare::new(pack, &Scores::default()).unwrap();
    block_on(to_share.finish(MAX_CHAT_LENGTH, &VerifyProgress::default())).unwrap()
}

fn new_store() -> (TempDir, Store) {
    let home = tempdir().unwrap();
    let store = Store::at(home.path());
    (home, store)
}

fn built_in_copies(names: &[&str]) -> Pack {
    let text = |name| Level::built_in(name).unwrap().data.text.clone();
    read(&pack_text(
        "Three",
        &Vec::from_iter(names.iter().copied().map(text)),
    ))
    .unwrap()
}

fn target_of(proof: &ClearProof) -> Option<ClearTarget> {
    block_on(proof.verify());
    match proof.state() {
        ProofState::Cleared(clear) => Some(clear.target),
        _ => None,
    }
}

#[test]
fn three_ordinary_levels_fit_in_a_chat_message_and_arrive_unchanged() {
    for levels in [
        ["classic", "cave-16", "snake-banks"],
        ["story-1-1", "story-3-2", "story-5-4"],
    ] {
        let pack = built_in_copies(&levels);
        let shared = share(&pack);
        assert!(
            shared.code.len() <= MAX_CHAT_LENGTH,
            "{levels:?}: {}",
            shared.code.len()
        );
        let Ok(ReceivedCode::Pack(received)) = ReceivedCode::from_stored(&shared.code) else {
            panic!("the code holds no pack");
        };
        let ids = |pack: &Pack| Vec::from_iter(pack.playable().map(|(_, it)| it.id.clone()));
        assert_eq!(ids(&received), ids(&pack));
        // The file has every run, even if the code had no room for some.
        let from_file = read(&shared.file_text).unwrap();
        assert!(
            from_file
                .levels
                .iter()
                .all(|it| target_of(it.proof.as_ref().unwrap()).is_some())
        );
    }
}

#[test]
fn a_level_that_cannot_be_won_is_shared_as_not_cleared_and_a_false_run_proves_nothing() {
    let pack = read(&pack_text(
        "Set",
        &[maze("Open", "%.P%"), maze("Shut", "%.%P%")],
    ))
    .unwrap();
    let shared = share(&pack);
    assert_eq!(shared.uncleared_titles(), ["Shut"]);
    let received = read(&shared.file_text).unwrap();
    let proofs = Vec::from_iter(received.levels.iter().map(|it| it.proof.clone().unwrap()));
    assert!(matches!(
        target_of(&proofs[0]),
        Some(ClearTarget::Time(5..))
    ));
    assert_eq!(target_of(&proofs[1]), None);

    let (_, shut) = received.playable().nth(1).unwrap();
    for run in [
        proofs[0].run().cloned(),
        Some(ClearRun::from_keys(&[Key(b'?')], "")),
    ] {
        assert_eq!(target_of(&ClearProof::new(shut, run).unwrap()), None);
    }
}

#[test]
fn a_broken_level_is_named_and_kept_and_the_rest_still_play() {
    let levels = [
        maze("One", "%P.%"),
        maze("Two", "%P?%"),
        maze("Three", "%P.%"),
    ];
    let pack = read(&pack_text("Set", &levels)).unwrap();
    assert_eq!(names(&pack), ["One", "Level 2", "Three"]);
    let (_, broken) = pack.broken().next().unwrap();
    assert!(broken.error.starts_with("Level 2:1:"), "{}", broken.error);

    let (_home, store) = new_store();
    let kept = in_folder(&store.keep_pack(&pack, false).unwrap());
    let (file, _) = kept.broken().next().unwrap();
    assert_eq!(
        fs::read_to_string(file.path.as_ref().unwrap()).unwrap(),
        levels[1]
    );
    assert_eq!(share(&kept).runs.len(), 2);
}

#[test]
fn a_pack_past_a_limit_is_refused_with_that_limit() {
    let error = |levels: Vec<String>| read(&pack_text("Set", &levels)).err().unwrap();
    assert!(
        error(vec![maze("", "%P.%"); 101]).contains("101 levels, and the limit for a pack is 100")
    );
    assert!(error(vec![" ".repeat(1 << 20)]).contains("limit of 1 MiB"));
    let wide = format!("\"P.{}\"{}", "%".repeat(254), ", \"%\"".repeat(255));
    let wide = format!("(game: \"duckman\", version: 1, mazes: [(map: [{wide}])])");
    assert!(error(vec![wide; 17]).contains("1,048,576 tiles"));
    assert!(error(Vec::new()).contains("no levels"));
    let long_title = pack_text(&"x".repeat(201), &[maze("", "%P.%")]);
    assert!(
        read(&long_title)
            .err()
            .unwrap()
            .contains("`title` is longer")
    );
}

#[test]
fn an_update_replaces_only_a_kept_pack_that_the_player_has_not_changed() {
    let (_home, store) = new_store();
    let (first, second) = (pack_of(&["A", "B"]), pack_of(&["C", "A"]));
    assert_eq!(store.kept_version_of(&first), KeptVersion::None);
    let folder = store.keep_pack(&first, false).unwrap();
    assert_eq!(
        store.kept_version_of(&first),
        KeptVersion::Same(folder.clone())
    );
    assert_eq!(
        store.kept_version_of(&second),
        KeptVersion::Other(folder.clone())
    );
    assert_eq!(store.keep_pack(&second, true), Some(folder.clone()));
    assert_eq!(names(&in_folder(&folder)), ["C", "A"]);

    let edits: [&dyn Fn(&Path); 4] = [
        &|folder| {
            let text = fs::read_to_string(folder.join("a.ron")).unwrap();
            fs::write(folder.join("a.ron"), format!("// Mine\n{text}")).unwrap();
        },
        &|folder| fs::write(folder.join("mine.lay"), "%%%%\n%P.%").unwrap(),
        &|folder| {
            let edit = PackEdit::Move(folder.join("a.ron"), 1);
            Store::at(folder).edit_pack(&mut DraftStore::default(), folder, edit);
        },
        &|folder| fs::remove_file(folder.join("b.ron")).unwrap(),
    ];
    for edit in edits {
        let (_home, store) = new_store();
        let folder = store.keep_pack(&first, false).unwrap();
        edit(&folder);
        let texts = || {
            let paths = in_folder(&folder)
                .levels
                .into_iter()
                .filter_map(|it| it.path);
            Vec::from_iter(paths.map(|path| fs::read_to_string(path).unwrap()))
        };
        let before = texts();
        assert_eq!(store.kept_version_of(&second), KeptVersion::Edited);
        let beside = store.keep_pack(&second, true).unwrap();
        assert_eq!(names(&in_folder(&beside)), ["C", "A"]);
        assert_eq!(texts(), before);
    }
}

#[test]
fn levels_move_into_a_pack_and_out_again_without_being_lost() {
    let (_home, store) = new_store();
    let mut drafts = DraftStore::default();
    let folder = store.create_pack("Mine", "Ann").unwrap();
    let mut edit = |edit| store.edit_pack(&mut drafts, &folder, edit);
    for name in ["Zed", "Alpha"] {
        let path = store.add_level(name, "ron", &maze(name, "%P.%")).unwrap();
        edit(PackEdit::Add(LevelEntry::read(&path).unwrap()));
    }
    edit(PackEdit::Add(Level::built_in("cave-01").unwrap().into()));
    edit(PackEdit::Move(folder.join("alpha.ron"), 5));
    let details = PackDetails {
        about: "\"Quoted\" (and) // commented".to_owned(),
        ..in_folder(&folder).details
    };
    edit(PackEdit::SetDetails(details.clone()));
    let pack = in_folder(&folder);
    let cave = Level::built_in("cave-01").unwrap().title;
    assert_eq!(
        (names(&pack), &pack.details),
        (vec!["Zed", &cave, "Alpha"], &details)
    );
    assert!(store.loose_level_files().is_empty());

    store.add_level("Zed", "ron", &maze("Other", "%P.%"));
    edit(PackEdit::TakeOut(folder.join("zed.ron")));
    assert_eq!(store.loose_level_files().len(), 2);
    edit(PackEdit::Unpack);
    assert_eq!(store.loose_level_files().len(), 4);
    assert!(!folder.exists() && store.take_notices().is_empty());
}

#[test]
fn a_list_cannot_lead_out_of_its_folder() {
    let (home, store) = new_store();
    let folder = store.create_pack("Mine", "").unwrap();
    fs::write(home.path().join("secret.lay"), "%%%%\n%P.%").unwrap();
    let list = r#"(format: "pack list", version: 1, data: (levels: [(file: "../../secret.lay")]))"#;
    fs::write(folder.join("folder.pack"), list).unwrap();
    assert!(in_folder(&folder).levels.is_empty());
}

#[test]
fn the_bonus_pack_has_five_levels_that_are_cleared_and_have_no_warnings() {
    let pack = Pack::bonus();
    assert_eq!((pack.levels.len(), pack.playable().count()), (5, 5));
    for listed in &pack.levels {
        let level = listed.level.as_ref().ok().unwrap();
        assert!(level.all_warnings().is_empty(), "{}", listed.name);
        assert!(
            target_of(listed.proof.as_ref().unwrap()).is_some(),
            "{}",
            listed.name
        );
    }
}

#[test]
fn the_sample_pack_opens_whole_from_its_file_its_code_and_its_kept_folder() {
    let text = |name| fs::read_to_string(sample(name)).unwrap();
    let code = |name| ReceivedCode::from_stored(text(name).trim()).ok().unwrap();
    let ReceivedCode::Pack(from_code) = code("../v2/codes/pack.txt") else {
        panic!("the code holds no pack");
    };
    let from_file = read(&text("packs/short-tour.pack")).unwrap();
    let time_to_beat = Some(ClearTarget::Time(544));
    for pack in [&*from_code, &from_file, &in_folder(&sample("packs/kept"))] {
        assert_eq!(names(pack), ["Late Start", "Dropped Letters"]);
        assert_eq!(pack.details, from_file.details);
        assert_eq!(
            target_of(pack.levels[0].proof.as_ref().unwrap()),
            time_to_beat
        );
    }
    let details = &from_file.details;
    assert_eq!(
        [
            &details.title,
            &details.author,
            &details.about,
            &details.ending
        ],
        ["Short Tour", "Ann", "Two small levels.", "Well done!"]
    );

    let ReceivedCode::Level { level, proof, .. } = code("../v2/codes/cleared.txt") else {
        panic!("the code holds no level");
    };
    assert_eq!(level.data.author, "Ann");
    assert_eq!(target_of(&proof.unwrap()), time_to_beat);
    let scores = format::read::<Scores>(&sample("../v3/scores-with-runs.ron"));
    let run = scores.unwrap().unwrap().clear_run(&level).cloned();
    assert_eq!(
        target_of(&ClearProof::new(&level, run).unwrap()),
        time_to_beat
    );

    // The kept folder's checksum must still match, or no update could replace it.
    let (_home, store) = new_store();
    let folder = store.levels_folder().join("kept");
    fs::create_dir_all(&folder).unwrap();
    for file in fs::read_dir(sample("packs/kept")).unwrap().flatten() {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let newer = read(&text("packs/short-tour.pack").replace("Well done!", "Bye!")).unwrap();
    assert_eq!(store.kept_version_of(&newer), KeptVersion::Other(folder));
}

#[test]
fn a_kept_level_has_the_id_that_it_came_with_even_if_its_rows_are_short() {
    let (_home, store) = new_store();
    let ragged = r#"(game: "duckman", version: 1, mazes: [(map: ["%%%%%%%", "%P..%"])])"#;
    let pack = read(&pack_text("Set", &[ragged.to_owned()])).unwrap();
    let folder = store.keep_pack(&pack, false).unwrap();
    assert_eq!(store.kept_version_of(&pack), KeptVersion::Same(folder));
}

#[test]
fn keeping_a_pack_again_adds_the_runs_that_it_lacked() {
    let (_home, store) = new_store();
    let without_runs = pack_of(&["One"]);
    let folder = store.keep_pack(&without_runs, false).unwrap();
    store.keep_pack(&read(&share(&without_runs).file_text).unwrap(), false);
    let kept = in_folder(&folder);
    assert!(target_of(kept.levels[0].proof.as_ref().unwrap()).is_some());
}

#[test]
fn a_short_code_still_shows_that_the_autopilot_clears_its_levels() {
    let shared = share(&built_in_copies(&["story-1-1", "story-1-2", "story-1-3"]));
    assert!(shared.code.len() <= MAX_CHAT_LENGTH);
    let Ok(ReceivedCode::Pack(received)) = ReceivedCode::from_stored(&shared.code) else {
        panic!("the code holds no pack");
    };
    let targets = |pack: &Pack| {
        let proofs = pack.levels.iter().map(|it| it.proof.as_ref().unwrap());
        Vec::from_iter(proofs.map(target_of))
    };
    assert_eq!(
        targets(&received),
        targets(&read(&shared.file_text).unwrap())
    );
    assert_eq!(shared.runs_left_out, 0);
}

#[test]
fn a_folder_has_the_levels_in_its_codes_and_names_a_broken_one_but_not_its_notes() {
    let folder = tempdir().unwrap();
    for (name, text) in [
        ("README.md", "### Levels"),
        (
            "a.txt",
            include_str!("../../../../tests/samples/v2/codes/cleared.txt"),
        ),
        ("b.lay", "%P?%"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(names(&in_folder(folder.path())), ["b.lay", "Late Start"]);
}

#[test]
fn two_unsigned_packs_of_one_name_are_versions_only_if_they_share_a_level() {
    let (_home, store) = new_store();
    let unsigned = |names: &[&str]| {
        let mut pack = pack_of(names);
        pack.details.id.clear();
        pack
    };
    let folder = store.keep_pack(&unsigned(&["A", "B"]), false).unwrap();
    assert_eq!(store.kept_version_of(&unsigned(&["C"])), KeptVersion::None);
    assert_eq!(
        store.kept_version_of(&unsigned(&["B", "C"])),
        KeptVersion::Other(folder)
    );
}

#[test]
fn a_kept_level_has_the_title_that_its_pack_gave_it() {
    let (_home, store) = new_store();
    for (title, row) in [
        ("Où? PART II", "P."),
        ("Où? PART II", "P.."),
        ("Renamed", "P.."),
    ] {
        let text = pack_text("Set", &[row.to_owned()]);
        let pack = read(&text.replace("(text:", &format!("(title: {title:?}, text:"))).unwrap();
        let folder = store.keep_pack(&pack, true).unwrap();
        assert_eq!(names(&in_folder(&folder)), [title]);
    }
    assert_eq!(store.pack_folders().len(), 1);
}
