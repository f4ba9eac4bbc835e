//! The Today screen, the streak, shared daily results and the friends' board.

use super::*;
use crate::{
    grid::sim::tick::Status,
    shell::{
        clock::set_today,
        storage::{
            code::SharePayload, daily_levels::daily_seed, recording::Recording, tests::sample,
        },
    },
};

const TODAY: &str = "2027-02-01";

/// Plays today's daily pond until the duck has this length, and then lets it crash.
fn pond_game(length: u64, options: Options) -> Game {
    let mut game = Game::recorded(&Level::built_in("snake-daily").unwrap(), options);
    grow_and_crash(&mut game, length);
    game
}

fn grow_and_crash(game: &mut Game, length: u64) {
    while game.result() < length {
        let key = game.autopilot().unwrap();
        game.step(key);
    }
    // A duck that turns on every tick runs into its own ducklings.
    for key in b"ULDR".iter().flat_map(|&key| [Key(key); 4]).cycle() {
        if game.status() != Status::Playing {
            break;
        }
        game.step(key);
    }
}

fn days_options() -> Options {
    Options::default().with_seed(daily_seed(&Level::built_in("snake-daily").unwrap()).unwrap())
}

fn code_of(game: &Game, name: &str) -> String {
    let recording = Recording::from_game(game, name, 100);
    SharePayload::Challenge(recording).to_code().unwrap()
}

/// Returns the code of a result in today's daily pond.
pub(super) fn daily_pond_code(name: &str, length: u64) -> String {
    code_of(&pond_game(length, days_options()), name)
}

impl TestShell {
    /// Starts on [`TODAY`], with a player who has a name already.
    fn named(home: &TempDir, name: &str) -> Self {
        set_today(TODAY);
        let mut shell = Self::new(home);
        shell.win_as(name).go_to_main_menu();
        shell
    }

    pub(super) fn open_today(&mut self) -> &mut Self {
        self.go_to_main_menu().choose("Today")
    }

    /// Plays the daily pond from the Today screen, and stops on its results.
    pub(super) fn finish_daily_pond(&mut self) -> &mut Self {
        let game = self.open_today().choose("Daily pond").game();
        grow_and_crash(game, 8);
        self.skip_countdown().run_seconds(1)
    }

    /// Returns the current and the longest streak.
    fn streaks_on(&mut self, date: &str) -> [String; 2] {
        set_today(date);
        let notes = &self.open_today().page().notes;
        [0, 1].map(|index| notes[index].text.clone())
    }

    /// Opens today's board, and returns the label of each result.
    fn todays_board(&mut self) -> Vec<String> {
        self.open_today().choose("Friends' board").board_labels()
    }

    fn board_labels(&self) -> Vec<String> {
        let rows = self.page().rows.iter().filter(|row| !row.shape.is_button());
        rows.map(|row| row.label.clone()).collect()
    }
}

#[test]
fn today_lists_the_daily_games_and_marks_those_that_are_done() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Ann");
    assert_eq!(
        shell.open_today().labels()[..4],
        ["Daily maze", "Daily course", "Daily pond", "Daily run"]
    );
    assert_eq!(shell.page().title_detail, "0 of 4 done");

    assert!(shell.finish_daily_pond().notes().contains("1-day streak"));
    let page = shell.choose("Today").page();
    assert_eq!(page.title_detail, "1 of 4 done");
    let marks = Vec::from_iter(page.rows[..4].iter().map(|row| row.number.as_str()));
    assert_eq!(marks, ["", "", "Done", ""]);

    set_today("2027-02-02");
    assert_eq!(shell.frame(0).page().title_detail, "0 of 4 done");
}

#[test]
fn a_streak_lasts_through_the_next_day_and_ends_after_a_missed_one() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Ann");
    assert_eq!(shell.streaks_on("2027-01-30"), ["0 days", "0 days"]);
    for date in ["2027-01-30", "2027-01-31", "2027-02-01"] {
        set_today(date);
        shell.finish_daily_pond();
    }
    assert_eq!(shell.streaks_on("2027-02-01"), ["3 days", "3 days"]);
    assert_eq!(shell.streaks_on("2027-02-02"), ["3 days", "3 days"]);
    assert_eq!(shell.streaks_on("2027-02-03"), ["0 days", "3 days"]);
    shell.finish_daily_pond();
    assert_eq!(shell.streaks_on("2027-02-03"), ["1 day", "3 days"]);
}

#[test]
fn a_shared_result_is_a_few_lines_that_put_it_on_a_friends_board() {
    let [home, friends_home] = [tempdir().unwrap(), tempdir().unwrap()];
    let mut ann = TestShell::named(&home, "Ann");
    set_today("2027-01-31");
    ann.finish_daily_pond();
    set_today(TODAY);
    let length = ann.finish_daily_pond().game().result();
    let text = ann.choose("Share your best").frame(0).copied_text();
    let lines = Vec::from_iter(text.lines());
    assert_eq!(
        lines[..3],
        [
            "Duck-Man · Daily pond 2027-02-01",
            &format!("🦆 Ann: length {length} (difficulty 3)"),
            "🔥 2-day streak"
        ]
    );
    assert_eq!(lines.len(), 4);

    let mut friend = TestShell::named(&friends_home, "Bo");
    assert_eq!(friend.paste(&text).title(), Some("A result from Ann"));
    assert!(friend.notes().contains("added to the board"));
    assert!(friend.paste(&text).notes().contains("already has"));
    friend.quit();
    assert_eq!(TestShell::new(&friends_home).todays_board(), ["1.  Ann"]);

    assert!(ann.paste(&text).notes().contains("your own result"));
    assert_eq!(ann.todays_board(), ["1.  You"]);
}

#[test]
fn the_board_ranks_each_friends_best_and_a_friend_does_not_add_to_the_streak() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Ann");
    for (name, length) in [("Bo", 12), ("Cy", 6), ("Cy", 16), ("Cy", 10)] {
        shell.paste(&daily_pond_code(name, length));
    }
    assert_eq!(shell.todays_board(), ["1.  Cy", "2.  Bo"]);
    assert_eq!(shell.streaks_on(TODAY), ["0 days", "0 days"]);
    assert_eq!(shell.high_score_names(), ["Ann"]);
    assert_eq!(
        shell.finish_daily_pond().todays_board(),
        ["1.  Cy", "2.  Bo", "3.  You"]
    );
}

#[test]
fn friends_who_kept_the_default_name_do_not_replace_each_other() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Ann");
    for length in [6, 12, 12] {
        shell.paste(&daily_pond_code("Duck", length));
    }
    assert_eq!(shell.todays_board(), ["1.  Duck", "2.  Duck"]);
}

#[test]
fn a_tie_between_players_with_one_name_keeps_every_result() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Duck");
    let own_keys = shell.finish_daily_pond().recorded_keys();
    // The duck starts out heading right, so these presses change the keys but not the result.
    for tick in [0, 1] {
        let mut keys = own_keys.clone().into_bytes();
        keys[tick] = if keys[tick] == b'.' { b'R' } else { b'.' };
        let mut game = Game::recorded(&Level::built_in("snake-daily").unwrap(), days_options());
        for key in keys {
            game.step(Key(key));
        }
        shell.paste(&code_of(&game, "Duck"));
    }
    assert_eq!(shell.todays_board(), ["1.  You", "1.  Duck", "1.  Duck"]);
}

#[test]
fn a_daily_game_with_no_score_says_that_it_is_not_done() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Ann");
    let world = shell.open_today().choose("Daily pond").game().world_mut();
    world.insert_resource(Status::Lost);
    let notes = shell.skip_countdown().run_seconds(1).notes();
    assert!(notes.contains("once you have scored"), "{notes}");
    assert_eq!(shell.open_today().page().title_detail, "0 of 4 done");
}

#[test]
fn a_late_result_goes_on_the_board_of_its_own_day() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Ann");
    let code = daily_pond_code("Bo", 6);
    set_today("2027-02-04");
    assert!(shell.paste(&code).todays_board().is_empty());
    assert_eq!(shell.choose("◀ Earlier").board_labels(), ["1.  Bo"]);
    assert_eq!(shell.page().title_detail, TODAY);
}

#[test]
fn another_seed_an_unfinished_game_or_an_edited_level_is_only_a_challenge() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Ann");
    let other_seed = pond_game(6, Options::default());
    let mut unfinished = pond_game(6, days_options());
    unfinished.rewind_to(20);
    let daily = Level::built_in("snake-daily").unwrap();
    let slower = daily.data.text.replace("base: 12", "base: 11");
    let slower = Level::parse("pond", slower.as_bytes()).unwrap();
    let mut edited = Game::recorded(&slower.with_id(&daily.id), days_options());
    grow_and_crash(&mut edited, 6);

    for game in [other_seed, unfinished, edited] {
        shell.paste(&code_of(&game, "Bo"));
        assert_eq!(shell.title(), Some("A challenge from Bo"));
    }
    assert!(shell.todays_board().is_empty());
}

#[test]
fn a_daily_game_without_replays_is_shared_without_a_code() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::named(&home, "Ann");
    shell
        .open_today()
        .choose("Daily run")
        .autopilot_to_the_end();
    let text = shell
        .open_today()
        .choose("Share")
        .choose("Daily run")
        .copied_text();
    assert_eq!(text.lines().count(), 2, "{text}");
    assert!(shell.notes().contains("cannot join a friend's board"));
}

#[test]
fn stored_friends_results_and_wins_with_hints_open_whole() {
    set_today(TODAY);
    let home = tempdir().unwrap();
    let scores = sample("../v3/scores-with-friends.ron");
    std::fs::copy(scores, home.path().join("scores.ron")).unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(shell.todays_board(), ["1.  Bo", "2.  You"]);
    let cave = Level::built_in("cave-01").unwrap();
    let scores = &shell.resource::<ScoreStore>().scores;
    assert_eq!(scores.best_with_hints(&cave), Some(17));
    assert_eq!(scores.best(&cave), None);
}
