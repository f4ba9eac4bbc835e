//! A run's figures: in the bar during play, and on the results.

use bevy::prelude::*;

use super::{FINAL_TICKS, QUACK};
use crate::{
    games::duckman::{
        overflow::{
            clock::ticks_left, daze::Daze, halves::Halves, quack::Quacks, rules::RunRules,
            stack::Stack, streak::Streak,
        },
        tally::Tally,
    },
    grid::{
        level::count_of,
        tick::{TICKS_PER_SECOND, TickCount},
    },
    view::{
        skins::Summary,
        theme::{ALARM, GOLD, TEXT, clock, grouped},
        ui::Gauge,
    },
};

pub(super) fn gauges(
    (run, tick): (Res<RunRules>, Res<TickCount>),
    (stack, streak, quacks): (Res<Stack>, Res<Streak>, Res<Quacks>),
) -> Vec<Gauge> {
    let left = ticks_left(&run, tick.0);
    let time = Gauge::text(
        "Time left",
        clock(left.next_multiple_of(TICKS_PER_SECOND as usize)),
    );
    let is_full = stack.line.len() == usize::from(run.stack.longest);
    vec![
        time.coloured(if left <= FINAL_TICKS { ALARM } else { TEXT }),
        Gauge::icons("Quacks", QUACK, quacks.left.into()),
        Gauge::text("Streak", format!("×{}", streak.multiplier(&run))),
        Gauge::text("Stack", stack.line.len().to_string()).coloured(if is_full {
            GOLD
        } else {
            TEXT
        }),
    ]
}

pub(super) fn ending(daze: Res<Daze>) -> String {
    match daze.count {
        0 => "Never caught.".to_owned(),
        1 => "Caught once.".to_owned(),
        times => format!("Caught {times} times."),
    }
}

pub(super) fn summarise((tally, stack, halves): (Res<Tally>, Res<Stack>, Res<Halves>)) -> Summary {
    let counts = [
        ("Rebuilds", halves.refills() as u64),
        ("Dots", tally.game.dots.into()),
        ("Top stack", stack.record as u64),
        ("Best chain", tally.game.best_chain.into()),
    ];
    let uneaten = Some(stack.line.len()).filter(|&count| count > 0);
    Summary {
        figures: counts.map(|(label, count)| (label, grouped(count))).into(),
        story: uneaten.map(|count| {
            format!(
                "{} still on your tail.",
                count_of(count, "enemy was", "enemies were")
            )
        }),
        ..default()
    }
}
