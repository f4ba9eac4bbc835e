//! Cups: their rounds and standings, play-offs, leaving, and continuing.

use super::*;

const FIRST_WINS: [u64; 4] = [2, 1, 0, 0];
const SECOND_WINS: [u64; 4] = [1, 2, 0, 0];
const THIRD_WINS: [u64; 4] = [1, 1, 2, 0];

impl TestShell {
    /// Starts a cup of three rounds for the arrows, WASD and IJKL.
    fn in_cup(home: &TempDir) -> Self {
        let mut shell = Self::new(home);
        shell.open_lobby_with_arrows().tap(KeyW).tap(KeyI);
        shell.choose("Cup").tap(Enter);
        shell
    }

    /// Lists the points in the standings, in seat order.
    fn cup_points(&self) -> [&str; 3] {
        ["Sunny", "Skye", "Rosie"].map(|name| {
            let place = self.page().podium.iter().find(|place| place.name == name);
            place.unwrap().stats[0].as_str()
        })
    }
}

#[test]
fn a_cup_of_five_real_rounds_ends_with_one_winner_and_leaves_no_save() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .choose("With friends")
        .choose("Cup")
        .choose("Rounds")
        .choose("Start");
    assert_eq!(shell.players().len(), 4);
    let mut games = vec![shell.game().level().kind.id];
    while shell.idle_to_the_end().labels()[0] == "Next round" {
        games.push(shell.tap(Enter).game().level().kind.id);
    }
    assert!((5..=8).contains(&games.len()), "{games:?}");
    assert!(games.iter().any(|&game| game != games[0]));
    let podium = &shell.page().podium;
    let winners = Vec::from_iter(podium.iter().filter(|place| place.rank == 1));
    assert_eq!(winners.len(), 1);
    assert_eq!(winners[0].tally[1], "1 cup");
    assert_eq!(
        shell.page().title,
        format!("{} wins the cup!", winners[0].name)
    );
    assert_eq!(files_in(&home, "saves").len(), 0);

    shell.choose("Edit party").choose("Start");
    assert_eq!(shell.single_mut::<PlaySession>().setup.cup, None);
}

#[test]
fn a_tie_is_settled_by_a_play_off() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::in_cup(&home);
    shell.finish_with(FIRST_WINS).tap(Enter);
    shell.finish_with(SECOND_WINS).tap(Enter);
    assert_eq!(shell.finish_with(THIRD_WINS).title(), Some("It's a tie!"));
    assert!(shell.notes().contains("whichever of Sunny and Skye"));
    shell.tap(Enter).finish_with([0, 1, 2, 0]);
    assert_eq!(shell.title(), Some("Skye wins the cup!"));
    assert_eq!(shell.cup_points(), ["3 points", "3 points", "2 points"]);
    assert_eq!(shell.tap(Enter).tap(Enter).game().tick(), 0);
}

#[test]
fn neither_a_replay_nor_a_restart_changes_the_points() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::in_cup(&home);
    shell
        .finish_with(FIRST_WINS)
        .choose("Watch replay")
        .tap(Escape);
    assert_eq!(shell.title(), Some("After round 1 of 3"));
    assert_eq!(files_in(&home, "saves").len(), 1);
    let level = shell.tap(Enter).game().level().id.clone();
    assert_eq!(shell.tap(Escape).choose("Restart").game().level().id, level);
    shell.finish_with(FIRST_WINS);
    assert_eq!(shell.cup_points(), ["4 points", "2 points", "0 points"]);
    assert_eq!(files_in(&home, "saves").len(), 1);
}

#[test]
fn a_cup_continues_after_quitting_between_rounds_or_during_one() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::in_cup(&home);
    shell.finish_with(FIRST_WINS);
    shell.quit();

    let mut shell = TestShell::new(&home);
    assert!(shell.page().rows[0].value.ends_with("cup round 2 of 3"));
    shell
        .choose("Continue")
        .choose("Resume")
        .skip_countdown()
        .frame(3);
    shell.quit();

    // A new cup asks before it replaces this one.
    let mut shell = TestShell::in_cup(&home);
    assert_eq!(shell.choose("Continue").game().tick(), 3);
    shell.choose("Resume").finish_with(THIRD_WINS);
    assert_eq!(shell.cup_points(), ["2 points", "1 point", "2 points"]);
}

#[test]
fn a_bot_takes_over_the_seat_and_the_points_of_a_player_who_leaves() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::in_cup(&home);
    shell
        .finish_with(SECOND_WINS)
        .choose("Leave")
        .choose("Play on without Skye");
    assert_eq!(shell.players(), ["Arrows", "Fair bot", "IJKL"]);
    assert_eq!(shell.finish_with(FIRST_WINS).cup_points()[1], "3 points");
    assert_eq!(shell.tap(Enter).players()[1], "Fair bot");
}

#[test]
fn the_next_round_waits_for_a_gamepad_that_was_unplugged_at_the_standings() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    shell
        .open_lobby_with_arrows()
        .press_button(pad, GamepadButton::South);
    shell.choose("Cup").tap(Enter).finish_with(SECOND_WINS);
    shell.disconnect_gamepad(pad).tap(Enter).frame(0);
    assert_eq!(shell.title(), Some("Gamepad disconnected"));
    shell
        .choose("Let a bot")
        .choose("Resume")
        .finish_with(SECOND_WINS);
    assert_eq!(shell.page().podium[1].stats[0], "2 points");
}
