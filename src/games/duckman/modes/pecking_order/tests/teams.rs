//! Tests of two against two, and of how a finished match ranks its seats.

use super::{super::resources::ArenaRound, RivalForm::*, *};
use crate::grid::sim::{bot_strength::Strength, bots::played_by_bots};

/// Starts a match of two against two in the [`LANE`], with each seat's column, direction and form.
fn team_match(
    changed_rules: &[(&str, &str)],
    seats: [(i32, Direction, RivalForm); 4],
) -> TestMatch {
    let text = level_text(LANE, changed_rules).replace("arenas:", "teams: true, arenas:");
    let mut game = TestMatch(testing::start(&text, default()));
    for (seat, (x, facing, form)) in seats.into_iter().enumerate() {
        game.place(seat, (x, LANE_ROW), facing);
        game.rival(seat).form = form;
    }
    game
}

const APART: [(i32, Direction, RivalForm); 4] = [
    (2, Left, Small),
    (6, Left, Small),
    (14, Right, Small),
    (18, Right, Small),
];

#[test]
fn partners_pass_through_each_other_in_every_form() {
    for form in [Small, Big(100), Enemy] {
        let mut seats = APART;
        seats[0] = (4, Right, form);
        let mut game = team_match(&[], seats);
        game.idle(14);
        assert!(game.position(0).x > game.position(1).x, "{form:?}");
        assert_eq!(game.rival(1).form, Small);
    }
}

#[test]
fn a_team_wins_the_round_when_both_opponents_are_beaten_even_with_one_duck_left() {
    let mut game = team_match(
        &[],
        [
            (2, Left, Enemy),
            (12, Right, Small),
            (14, Left, Big(100)),
            (18, Right, Enemy),
        ],
    );
    assert!(
        game.idle(1)
            .world()
            .resource::<ArenaRound>()
            .result
            .is_none()
    );
    game.idle(6);
    assert_eq!(game.player_fields("score"), json!([0, 0, 1, 1]));
    assert_eq!(game.player_fields("team"), json!([1, 1, 2, 2]));
}

#[test]
fn at_the_time_limit_a_teams_dots_are_added_up_including_a_beaten_partners() {
    let rules = [("round_ticks", "2"), ("rounds_to_win", "1")];
    let mut game = team_match(&rules, APART);
    game.rival(2).form = Enemy;
    for (seat, dots) in [9, 0, 6, 4].into_iter().enumerate() {
        game.rival(seat).dots = dots;
    }
    assert_eq!(game.idle(2).state()["winner"], 3);
    assert_eq!(game.standings().ranking, [0, 0, 2, 2]);
}

#[test]
fn the_losers_of_a_single_round_rank_by_survival_and_then_by_dots() {
    let rules = [("round_ticks", "1"), ("rounds_to_win", "1")];
    let mut game = match_in(LANE, &rules, 4, 0);
    for (seat, dots) in [20, 3, 7, 5].into_iter().enumerate() {
        game.place(seat, (2 + 4 * seat as i32, LANE_ROW), Left);
        game.rival(seat).dots = dots;
    }
    game.rival(0).form = Enemy;
    assert_eq!(game.idle(1).standings().ranking, [0, 1, 3, 2]);
}

#[test]
fn a_bot_hunts_its_opponent_and_not_its_nearer_partner() {
    let seats = [
        (10, Left, Big(100)),
        (8, Left, Small),
        (15, Right, Small),
        (20, Right, Small),
    ];
    let key = team_match(&[], seats).bot_key(Seat(0), Strength::Hard);
    assert_eq!(key, Some(Right.into()));
}

#[test]
fn two_hard_bots_beat_two_easy_ones_from_either_side() {
    use Strength::{Easy, Hard};
    let level = Level::built_in("pecking-order-teams").unwrap();
    for (bots, winner) in [([Hard, Hard, Easy, Easy], 0), ([Easy, Easy, Hard, Hard], 2)] {
        let game = played_by_bots(&level, default(), &bots);
        assert_eq!(game.standings().winner, Some(Seat(winner)));
    }
}
