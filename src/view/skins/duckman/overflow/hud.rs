//! What the HUD and the results screen say about a run.

use bevy::prelude::*;

use super::{sprites::QUACK, timing::FINALE_TICKS};
use crate::{
    games::duckman::{
        modes::overflow::{
            resources::{Daze, Halves, Quacks, Stack, Streak},
            rules::RunRules,
            stack_value::StackValue,
        },
        stats::PlayStats,
    },
    grid::{
        level::text::pluralise,
        sim::tick::{TICKS_PER_SECOND, TickCount},
    },
    view::{
        formatting::{format_number, format_ticks},
        skins::skin::GameSummary,
        theme::{GOLD, SUCCESS, TEXT, WARNING},
        ui::HudStat,
    },
};

pub(super) fn hud_stats(
    run: Res<RunRules>,
    tick: Res<TickCount>,
    stack: Res<Stack>,
    streak: Res<Streak>,
    quacks: Res<Quacks>,
    stack_value: StackValue,
) -> Vec<HudStat> {
    let ticks_left = run.ticks_left(tick.0);
    // The time is rounded up, so that it shows zero only when the run is over.
    let time_left = format_ticks(ticks_left.next_multiple_of(TICKS_PER_SECOND as usize));
    let time_colour = if ticks_left <= FINALE_TICKS {
        WARNING
    } else {
        TEXT
    };
    let stack_length = stack.followers.len();
    let is_stack_full = stack_length == usize::from(run.stack.longest);
    let stack_colour = if is_stack_full { GOLD } else { SUCCESS };
    let stack_label = |length: usize| format!("Stack of {length}");
    let stack_text = format!("+{}", format_number(stack_value.current()));
    vec![
        HudStat::text("Time", time_left)
            .with_colour(time_colour)
            .with_room_for("Time", &format_ticks(run.ticks.into())),
        HudStat::text(&stack_label(stack_length), stack_text)
            .with_colour(stack_colour)
            .with_short_label("Stack")
            .with_room_for(
                &stack_label(run.stack.longest.into()),
                &format!("+{}", format_number(stack_value.highest())),
            ),
        HudStat::text("Streak", format!("×{}", streak.multiplier(&run)))
            .with_progress(streak.multiplier_percent(&run) as f32 / 100.0)
            .with_room_for("Streak", &format!("×{}", run.streak.top_multiplier)),
        HudStat::text("Quacks", quacks.left.to_string())
            .with_icons([QUACK])
            .with_room_for("Quacks", &run.quack.count.to_string()),
    ]
}

pub(super) fn ending_text(daze: Res<Daze>) -> String {
    match daze.times_caught {
        0 => "Never caught.".to_owned(),
        1 => "Caught once.".to_owned(),
        times => format!("Caught {times} times."),
    }
}

pub(super) fn summarise_run(
    stats: Res<PlayStats>,
    stack: Res<Stack>,
    halves: Res<Halves>,
) -> GameSummary {
    let uneaten_sentence = match stack.followers.len() {
        0 => None,
        count => {
            let enemies_were = pluralise(count, "enemy was", "enemies were");
            Some(format!("{enemies_were} still on your tail."))
        }
    };
    GameSummary {
        stats: vec![
            ("Rebuilds", format_number(halves.total_rebuilds() as u64)),
            ("Dots", format_number(stats.game.dots.into())),
            ("Best stack", format_number(stack.longest as u64)),
            ("Best chain", format_number(stats.game.best_chain.into())),
        ],
        extra_sentence: uneaten_sentence,
        ..default()
    }
}
