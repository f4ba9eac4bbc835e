//! The settings screen.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::controls;
use crate::{
    shell::{
        menu::{self, Screen},
        storage::settings::{SPEEDS, Settings, VOLUMES},
    },
    view::ui::Layout,
};

const STEP: i8 = 10;

pub(super) fn open(world: &mut World) {
    menu::open(world, |world, _| {
        let mut now = world.resource::<Settings>().clone();
        let mut screen = Screen::new(Layout::Wide, "Settings");
        percentage(screen.row("Music volume"), &mut now, VOLUMES, |settings| &mut settings.music_volume);
        percentage(screen.row("Effects volume"), &mut now, VOLUMES, |settings| &mut settings.effects_volume);
        switch(screen.row("Full screen"), &mut now, |settings| &mut settings.full_screen);
        switch(screen.row("Reduced motion and flashing"), &mut now, |settings| &mut settings.reduced_motion);
        switch(screen.row("Colour-blind-safe palette"), &mut now, |settings| &mut settings.colour_blind);
        percentage(screen.row("Game speed"), &mut now, SPEEDS, |settings| &mut settings.speed);
        screen.row("Controls").on_select(controls::open);
        screen.caption("A score made below full speed is marked with that speed.");
        screen.with_back_row()
    });
}

fn percentage(row: &mut Screen, now: &mut Settings, range: RangeInclusive<u8>, field: fn(&mut Settings) -> &mut u8) {
    let value = *field(now);
    row.value(format!("{value}%")).on_turn(move |world, step| {
        let turned = value.saturating_add_signed(step as i8 * STEP).clamp(*range.start(), *range.end());
        Settings::change(world, |settings| *field(settings) = turned);
    });
}

fn switch(row: &mut Screen, now: &mut Settings, field: fn(&mut Settings) -> &mut bool) {
    let is_on = *field(now);
    row.value(if is_on { "On" } else { "Off" });
    row.on_turn(move |world, _| Settings::change(world, |settings| *field(settings) = !is_on));
}
