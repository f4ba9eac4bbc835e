//! The settings screen, and the dial for the difficulty that other screens use.

use std::ops::RangeInclusive;

use super::controls;
use crate::{
    grid::level::loaded::DIFFICULTIES,
    shell::{
        menus::framework::screen::{MenuContext, Screen},
        storage::settings::{ChangeSettings, SPEEDS, Settings, VOLUMES},
    },
    view::ui::PageLayout,
};

const STEP: i8 = 10;

pub(crate) fn screen(known: &MenuContext, _cursor: usize) -> Screen {
    let mut now = known.settings.clone();
    let mut screen = Screen::new(PageLayout::Wide, "Settings");
    percentage(screen.row("Music volume"), &mut now, VOLUMES, |settings| {
        &mut settings.music_volume
    });
    percentage(
        screen.row("Effects volume"),
        &mut now,
        VOLUMES,
        |settings| &mut settings.effects_volume,
    );
    switch(screen.row("Full screen"), &mut now, |settings| {
        &mut settings.full_screen
    });
    switch(
        screen.row("Reduced motion and flashing"),
        &mut now,
        |settings| &mut settings.reduced_motion,
    );
    switch(
        screen.row("Colour-blind-safe palette"),
        &mut now,
        |settings| &mut settings.colour_blind,
    );
    percentage(screen.row("Game speed"), &mut now, SPEEDS, |settings| {
        &mut settings.speed
    });
    add_difficulty(&mut screen, known);
    add_preview(&mut screen, known, "Preview moves in caves");
    screen.row("Controls").opens(controls::screen);
    screen.caption("A score made below full speed is marked with that speed.");
    screen.with_back_row()
}

/// Adds a row of its own, so that a finger can turn it without starting a game.
pub(crate) fn add_difficulty(screen: &mut Screen, known: &MenuContext) {
    let difficulty = known.settings.difficulty;
    screen
        .row("Difficulty")
        .value(format!("{difficulty} of {}", DIFFICULTIES.end()))
        .on_adjust(move |step| {
            let chosen = difficulty
                .saturating_add_signed(step as i8)
                .clamp(*DIFFICULTIES.start(), *DIFFICULTIES.end());
            ChangeSettings::new(move |settings| settings.difficulty = chosen)
        });
}

pub(crate) fn add_preview(screen: &mut Screen, known: &MenuContext, label: &str) {
    switch(screen.row(label), &mut known.settings.clone(), |settings| {
        &mut settings.previews_moves
    });
}

fn percentage(
    row: &mut Screen,
    now: &mut Settings,
    range: RangeInclusive<u8>,
    field: fn(&mut Settings) -> &mut u8,
) {
    let value = *field(now);
    row.value(format!("{value}%")).on_adjust(move |step| {
        let turned = value
            .saturating_add_signed(step as i8 * STEP)
            .clamp(*range.start(), *range.end());
        ChangeSettings::new(move |settings| *field(settings) = turned)
    });
}

fn switch(row: &mut Screen, now: &mut Settings, field: fn(&mut Settings) -> &mut bool) {
    let is_on = *field(now);
    row.value(if is_on { "On" } else { "Off" });
    row.on_adjust(move |_| ChangeSettings::new(move |settings| *field(settings) = !is_on));
}
