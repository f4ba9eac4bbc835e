//! One seed of each course. The benchmark plays twenty.

use super::*;
use crate::games::duckman::modes::overflow::bot_runs::{Bot, daily_course};

#[test]
fn building_stacks_pays_double_and_a_person_can_earn_bronze() {
    let designed = KIND
        .levels
        .iter()
        .filter_map(|(name, _)| Level::built_in(name));
    for level in designed.chain([daily_course(20_812)]) {
        let [follower, stacker, person] =
            [Bot::DotFollower, Bot::Autopilot, Bot::StandIn].map(|bot| bot.play(&level, 0));
        assert!(
            stacker.score >= 2 * follower.score,
            "{}: {stacker:?} {follower:?}",
            level.title
        );
        assert!(
            stacker.longest_stack >= 20 && stacker.refills >= 20,
            "{}: {stacker:?}",
            level.title
        );
        assert!(
            person.medals >= 1 && (1..=12).contains(&person.times_caught),
            "{}: {person:?}",
            level.title
        );
    }
}

#[test]
fn a_newcomer_who_follows_the_first_route_meets_no_hunter() {
    let mut run = TestRun(Game::new(
        &Level::built_in("overflow").unwrap(),
        Options::default(),
    ));
    assert_eq!(
        run.press(Left, 65)
            .press(Up, 80)
            .press(Right, 120)
            .number("refills"),
        1
    );
    assert_eq!(run.number("caught"), 0);
}
