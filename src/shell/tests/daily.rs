//! The daily levels in a window that stays open over midnight.

use super::*;
use crate::shell::{
    clock::set_today,
    play::{OfferRace, RestartGame},
    storage::{code::SharePayload, recording::Recording},
};

const YESTERDAY: &str = "2027-01-31";
const TODAY: &str = "2027-02-01";
/// The number of days from 1970-01-01 to [`TODAY`].
const TODAYS_SEED: u64 = 20_850;

impl TestShell {
    fn opened_yesterday(home: &TempDir) -> Self {
        set_today(YESTERDAY);
        Self::new(home)
    }

    fn pass_midnight(&mut self) -> &mut Self {
        set_today(TODAY);
        self.frame(0)
    }

    fn start_daily(&mut self, name: &str) -> &mut Self {
        let setup = GameSetup::new(Level::built_in(name).unwrap().into(), default());
        self.trigger(StartGame(setup)).frame(0).skip_countdown()
    }

    #[track_caller]
    fn assert_plays_daily(&mut self, name: &str, date: &str) {
        assert_eq!(self.mode(), Mode::Play);
        let game = self.game();
        assert_eq!(game.level().name(), format!("{name}-{date}"));
        assert_eq!(game.options().seed == TODAYS_SEED, date == TODAY);
    }
}

#[test]
fn the_today_screen_shows_and_starts_todays_maze() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::opened_yesterday(&home);
    let preview = shell.open_today().pass_midnight().frame(0).game();
    assert_eq!(preview.level().name(), format!("daily-{TODAY}"));
    shell
        .choose("Daily maze")
        .assert_plays_daily("daily", TODAY);
}

#[test]
fn a_level_list_shows_and_starts_todays_level() {
    for (game, title, name) in [
        ("Duck-Man", "Daily maze", "daily"),
        ("Overflow", "Daily course", "overflow-daily"),
        ("Snake", "Daily pond", "snake-daily"),
        ("Eschaton", "Daily run", "eschaton-daily"),
    ] {
        let home = tempdir().unwrap();
        TestShell::opened_yesterday(&home)
            .choose_game(game)
            .pass_midnight()
            .choose(&format!("{title} {TODAY}"))
            .assert_plays_daily(name, TODAY);
    }
}

#[test]
fn a_game_counts_for_the_day_it_began_and_play_again_is_todays() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::opened_yesterday(&home);
    shell.win_as("Ann").go_to_main_menu().start_daily("daily");
    shell.earn_points().pass_midnight().idle_to_the_end();
    let tables = &shell.resource::<ScoreStore>().scores.tables;
    assert_eq!(tables[1].level_id, format!("daily-{YESTERDAY}@2"));
    shell
        .run_seconds(1)
        .choose("Play again")
        .assert_plays_daily("daily", TODAY);
}

#[test]
fn a_save_continues_its_own_day_and_restarts_as_todays() {
    for name in ["daily", "overflow-daily", "eschaton-daily"] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::opened_yesterday(&home);
        shell.start_daily(name).earn_points().go_to_main_menu();
        shell.pass_midnight().choose("Continue");
        shell.assert_plays_daily(name, YESTERDAY);
        shell.choose("Restart").choose("Restart");
        shell.assert_plays_daily(name, TODAY);
    }
}

#[test]
fn restarting_yesterdays_game_offers_todays_save() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::opened_yesterday(&home);
    let setup = shell.start_daily("daily").single_mut::<PlaySession>();
    let setup = setup.setup.clone();
    shell.pass_midnight();
    TestShell::new(&home).start_daily("daily").earn_points();
    shell.trigger(RestartGame(setup)).frame(0);
    assert_eq!(shell.title(), Some("You have a saved game"));
    shell.choose("Continue").assert_plays_daily("daily", TODAY);
}

#[test]
fn a_race_keeps_the_rivals_day() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::opened_yesterday(&home);
    let game = shell.start_daily("daily").earn_points().game();
    let rival = Recording::from_game(game, "Ann", 100);
    shell
        .pass_midnight()
        .trigger(OfferRace(rival))
        .frame(0)
        .choose("Start");
    shell.assert_plays_daily("daily", YESTERDAY);
}

#[test]
fn a_code_keeps_its_day() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::opened_yesterday(&home);
    let level = Level::built_in("daily").unwrap();
    let code = SharePayload::Level(level).to_code().unwrap();
    shell.pass_midnight().paste(&code).tap(Enter);
    shell.assert_plays_daily("daily", YESTERDAY);
}
