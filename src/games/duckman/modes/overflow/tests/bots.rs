//! Tests that play whole courses, with one seed each. The `overflow` benchmark plays twenty.

use super::*;
use crate::games::duckman::modes::overflow::bot_runs::{Bot, daily_course};

#[test]
fn building_stacks_doubles_the_score_and_a_person_can_earn_bronze() {
    let built_in = KIND
        .levels
        .iter()
        .filter_map(|(name, _)| Level::built_in(name));
    for level in built_in.chain([daily_course(20_812)]) {
        let [dot_follower, autopilot, stand_in] =
            [Bot::DotFollower, Bot::Autopilot, Bot::StandIn].map(|bot| bot.play(&level, 0));
        assert!(
            autopilot.score >= 2 * dot_follower.score,
            "{}: {autopilot:?} {dot_follower:?}",
            level.title
        );
        // The autopilot takes less than 15 seconds for a half.
        let min_refills = level.data.duration_ticks.unwrap() / 450;
        assert!(
            autopilot.longest_stack >= 20 && autopilot.refills >= min_refills,
            "{}: {autopilot:?}",
            level.title
        );
        // A person can get through the sprint without being caught, but not through five minutes.
        let min_times_caught = (level.name() != "overflow-sprint").into();
        assert!(
            stand_in.medals >= 1 && (min_times_caught..=12).contains(&stand_in.times_caught),
            "{}: {stand_in:?}",
            level.title
        );
    }
}

#[test]
fn a_newcomer_who_follows_the_first_route_meets_no_hunter() {
    let mut run = start_built_in("overflow");
    run.press(Left, 65).press(Up, 80).press(Right, 120);
    assert_eq!(run.number("refills"), 1);
    assert_eq!(run.number("caught"), 0);
}

#[test]
fn in_the_sprint_following_the_dots_leads_to_an_egg_with_a_stack_within_20_seconds() {
    let mut run = start_built_in("overflow-sprint");
    run.press(Left, 100).press(Up, 75).press(Right, 185);
    run.press(Down, 70);
    while run.number("edible") == 0 && run.tick() < 600 {
        run.press(Left, 1);
    }
    assert!(run.number("edible") > 0, "{}", run.state());
    assert!(run.number("stack") >= 15, "{}", run.state());
    assert_eq!(run.number("caught"), 0);
}
