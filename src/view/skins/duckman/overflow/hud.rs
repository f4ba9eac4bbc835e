//! A run's figures: in the bar during play, and on the results.

use bevy::prelude::*;

use super::{FINAL_TICKS, QUACK};
use crate::{
    games::duckman::{
        modes::overflow::{
            clock::ticks_left, daze::Daze, halves::Halves, quack::Quacks, rules::RunRules,
            stack::Stack, streak::Streak,
        },
        stats::PlayStats,
    },
    grid::{
        level::loaded::pluralise,
        sim::tick::{TICKS_PER_SECOND, TickCount},
    },
    view::{
        skins::GameSummary,
        theme::{GOLD, TEXT, WARNING, format_number, format_ticks},
        ui::HudStat,
    },
};

pub(super) fn gauges(
    (run, tick): (Res<RunRules>, Res<TickCount>),
    (stack, streak, quacks): (Res<Stack>, Res<Streak>, Res<Quacks>),
) -> Vec<HudStat> {
    let left = ticks_left(&run, tick.0);
    let time = HudStat::text(
        "Time left",
        format_ticks(left.next_multiple_of(TICKS_PER_SECOND as usize)),
    );
    let is_full = stack.followers.len() == usize::from(run.stack.longest);
    vec![
        time.with_colour(if left <= FINAL_TICKS { WARNING } else { TEXT }),
        HudStat::icons("Quacks", QUACK, quacks.left.into()),
        HudStat::text("Streak", format!("×{}", streak.multiplier(&run))),
        HudStat::text("Stack", stack.followers.len().to_string()).with_colour(if is_full {
            GOLD
        } else {
            TEXT
        }),
    ]
}

pub(super) fn ending(daze: Res<Daze>) -> String {
    match daze.times_caught {
        0 => "Never caught.".to_owned(),
        1 => "Caught once.".to_owned(),
        times => format!("Caught {times} times."),
    }
}

pub(super) fn summarise(
    (tally, stack, halves): (Res<PlayStats>, Res<Stack>, Res<Halves>),
) -> GameSummary {
    let counts = [
        ("Rebuilds", halves.total_rebuilds() as u64),
        ("Dots", tally.game.dots.into()),
        ("Top stack", stack.longest as u64),
        ("Best chain", tally.game.best_chain.into()),
    ];
    let uneaten = Some(stack.followers.len()).filter(|&count| count > 0);
    GameSummary {
        stats: counts
            .map(|(label, count)| (label, format_number(count)))
            .into(),
        extra_sentence: uneaten.map(|count| {
            format!(
                "{} still on your tail.",
                pluralise(count, "enemy was", "enemies were")
            )
        }),
        ..default()
    }
}
