//! Sharing codes, and opening those that arrive.

use std::fs;

use super::{challenges::challenge_code, *};
use crate::shell::{
    menus::Verification,
    platform::CopyOutcome,
    play::{ContinueGame, WatchReplayFile},
    storage::{code::SharePayload, tests::sample},
};

impl TestShell {
    /// Runs frames until a short replay or challenge has been verified in the background.
    pub(super) fn wait_for_verification(&mut self) {
        /// A longer game is left running, so that a test can see its progress.
        const MAX_TICKS_TO_WAIT_FOR: usize = 1_000_000;
        while let Some(verification) = self.app.world().get_resource::<Verification>()
            && verification.progress.total_ticks() <= MAX_TICKS_TO_WAIT_FOR
        {
            self.app
                .insert_resource(TimeUpdateStrategy::FixedTimesteps(0))
                .update();
        }
    }

    /// Starts a level, and shares it from the pause menu.
    fn share_level(&mut self, level: &str) -> &mut Self {
        self.play(level)
            .tap(Escape)
            .choose("Share or edit")
            .choose("Share")
    }

    pub(super) fn upload(&mut self, text: &str) -> &mut Self {
        self.receive(TransferResult::Contents {
            name: "message.txt".to_owned(),
            bytes: text.into(),
        })
    }
}

fn level_code(name: &str) -> String {
    SharePayload::Level(Level::built_in(name).unwrap())
        .to_code()
        .unwrap()
}

fn input_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/inputs")
        .join(name)
}

fn title_of(level: &str) -> String {
    Level::built_in(level).unwrap().title
}

#[test]
fn the_sharing_screen_says_copied_only_once_the_code_is_on_the_clipboard() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.share_level("snake-nest").run_seconds(1);
    assert_eq!(shell.title(), Some("Share"));
    assert!(!shell.notes().contains("copied"), "{}", shell.notes());

    for (outcome, title, sentence) in [
        (CopyOutcome::Failed, "Not copied", "could not be copied"),
        (CopyOutcome::Cancelled, "Not copied", "has not been copied"),
        (CopyOutcome::Shared, "Shared", "was passed to the app"),
        (CopyOutcome::Copied, "Copied", "is copied"),
    ] {
        shell.receive(TransferResult::Copied(outcome));
        assert_eq!(shell.title(), Some(title));
        assert!(shell.notes().contains(sentence), "{}", shell.notes());
    }

    // Neither another attempt nor another code inherits that outcome.
    assert_eq!(shell.choose("Copy again").title(), Some("Share"));
    shell.receive(TransferResult::Copied(CopyOutcome::Copied));
    assert_eq!(shell.choose("Done").choose("Share").title(), Some("Share"));
}

#[test]
fn a_code_that_is_too_long_for_a_chat_is_offered_as_a_file_first() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert!(!shell.share_level("classic").notes().contains("too long"));
    assert!(shell.share_level("eschaton").notes().contains("too long"));
    shell.tap(Enter);
    assert!(matches!(
        shell.last_transfer(),
        TransferRequest::Export { .. }
    ));
}

#[test]
fn a_shared_level_names_its_sender_and_waits_for_a_press() {
    let home = tempdir().unwrap();
    let friends_home = tempdir().unwrap();
    let code = TestShell::new(&home)
        .win_as("Ann")
        .share_level("snake-nest")
        .copied_text();
    let path = friends_home.path().join("code.txt");
    fs::write(&path, &code).unwrap();

    let mut friend = TestShell::new(&friends_home);
    for way in ["paste", "upload", "drop"] {
        match way {
            "paste" => friend.paste(&code),
            "upload" => friend.upload(&code),
            _ => friend.drop_file(&path),
        };
        assert_eq!(friend.run_seconds(5).mode(), Mode::Menus, "{way}");
        assert_eq!(friend.title(), Some("A level from Ann"));
        assert!(friend.notes().contains(&title_of("snake-nest")));
    }
    assert_eq!(friend.tap(Enter).mode(), Mode::Play);
    assert_eq!(friend.game().level().id, "snake-nest");
}

#[test]
fn the_player_chooses_among_several_codes() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pond = level_code("snake-nest");
    let message = format!(
        "Try {pond}, or [this](https://example.org/#{pond}).\n{}\nThen beat me: {}",
        &level_code("cave-02")[..60],
        challenge_code("classic", "Sam")
    );
    let path = home.path().join("chat.txt");
    fs::write(&path, &message).unwrap();

    assert_eq!(shell.drop_file(&path).title(), Some("Choose a code"));
    assert_eq!(shell.paste(&message).title(), Some("Choose a code"));
    assert_eq!(
        shell.labels(),
        [title_of("snake-nest").as_str(), "Code 2", "Classic", "Back"]
    );
    assert!(shell.choose("Code 2").notes().contains("cut short"));
    shell.tap(Escape).choose("Classic");
    assert_eq!(shell.title(), Some("A challenge from Sam"));
    shell.tap(Escape).choose(&title_of("snake-nest")).tap(Enter);
    assert_eq!(shell.game().level().id, "snake-nest");
}

#[test]
fn a_folders_menu_lists_the_files_that_hold_codes() {
    let home = tempdir().unwrap();
    let folder = tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("a.txt", &format!("For you: {}", level_code("snake-nest")));
    write("b.txt", &challenge_code("classic", "Sam"));
    write("c.txt", &level_code("cave-02")[..60]);
    write("notes.txt", "Hello");
    let pond = title_of("snake-nest");
    let mut shell = TestShell::new(&home);
    shell.drop_file(folder.path());
    assert_eq!(
        shell.labels(),
        [
            "Difficulty",
            pond.as_str(),
            "Classic",
            "c.txt",
            "Play",
            "Share",
            "Back"
        ]
    );

    write("maze.lay", QUICK_MAZE);
    write("typo.lay", "%%%%%\n%P.?%\n%%%%%");
    shell.drop_file(folder.path());
    assert_eq!(
        shell.labels(),
        [
            "Difficulty",
            "maze.lay",
            "typo.lay",
            &pond,
            "Classic",
            "c.txt",
            "Play",
            "Share",
            "Back"
        ]
    );
    assert_eq!(
        shell.choose("Classic").title(),
        Some("A challenge from Sam")
    );
}

#[test]
fn a_file_with_words_before_its_code_opens() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let path = input_file("code-after-words.txt");
    assert_eq!(shell.drop_file(&path).title(), Some("A shared level"));
    shell
        .go_to_main_menu()
        .upload(&fs::read_to_string(path).unwrap());
    assert_eq!(shell.title(), Some("A shared level"));
    assert_eq!(shell.tap(Enter).game().level().kind.id, "snake");
}

#[test]
fn a_long_challenge_shows_its_progress_and_can_be_cancelled() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.drop_file(&input_file("long-challenge.txt")).frame(0);
    assert_eq!(shell.title(), Some("Checking the game"));
    let at_first = shell.notes();
    while shell.frame(0).notes() == at_first {}
    assert_eq!(shell.title(), Some("Checking the game"));
    assert!(shell.choose("Cancel").run_seconds(1).page().has_logo);
}

#[test]
fn no_frame_waits_for_a_replay_file_to_be_verified() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.trigger(WatchReplayFile(sample("replays/classic.replay")));
    assert_eq!(shell.mode(), Mode::Menus);
    assert_eq!(shell.frame(0).mode(), Mode::Replay);
}

/// Returns a home whose only save is a race against the sample challenge, in a `duck1-` code.
fn home_with_old_race() -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    fs::copy(sample("../v3/race.save"), home.path().join("saves/1.save")).unwrap();
    home
}

#[test]
fn no_frame_waits_for_the_rival_of_a_saved_race_to_be_verified() {
    let home = home_with_old_race();
    let mut shell = TestShell::new(&home);
    let save = shell.resource::<Store>().saves().remove(0);
    assert_eq!(shell.trigger(ContinueGame(save.into())).mode(), Mode::Menus);
    assert_eq!(shell.hud_stat("To beat").unwrap(), "1,710");
}

#[test]
fn opening_a_challenge_again_finds_the_race_that_an_earlier_release_saved() {
    let home = home_with_old_race();
    let mut shell = TestShell::new(&home);
    let save = shell.resource::<Store>().saves().remove(0);
    shell.paste(&save.rival.unwrap()).choose("Start");
    assert_eq!(shell.title(), Some("You have a saved game"));
}

#[test]
fn a_link_to_a_level_waits_for_a_press_unless_it_asks_about_a_saved_game() {
    let home = tempdir().unwrap();
    let open_link = || {
        let link = FirstScreen::OfferedLevel {
            level_entry: Level::built_in("classic").unwrap().into(),
            options: Options::default().with_seed(7),
            keeps_seed: true,
            party: Party::default(),
            sender: None,
            proof: None,
        };
        TestShell::with_first_screen(Store::at(home.path()), link)
    };
    let mut shell = open_link();
    assert_eq!(shell.run_seconds(5).title(), Some("Ready to play?"));
    assert_eq!(
        shell
            .tap(Enter)
            .skip_countdown()
            .frame(5)
            .game()
            .options()
            .seed,
        7
    );
    shell.quit();
    assert_eq!(open_link().title(), Some("You have a saved game"));
}

#[test]
fn my_levels_lists_the_files_that_hold_codes() {
    let home = tempdir().unwrap();
    write_user_level(&home, "from-sam.txt", challenge_code("classic", "Sam"));
    let mut shell = TestShell::new(&home);
    shell.choose("My levels").choose("Classic");
    assert_eq!(shell.title(), Some("A challenge from Sam"));
}
