//! The main settings screen.

use super::{
    backups::add_backup_buttons,
    controls::controls_screen,
    hats::hats_screen,
    rows::{add_difficulty_row, add_percentage_row, add_toggle_row},
};
use crate::{
    shell::{
        menus::framework::{context::MenuContext, screen::Screen},
        platform,
        storage::settings::{SPEEDS, VOLUMES},
    },
    view::ui::PageLayout,
};

pub(crate) fn settings_screen(context: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Settings");
    add_percentage_row(&mut screen, context, "Music volume", VOLUMES, |settings| {
        &mut settings.music_volume
    });
    add_percentage_row(
        &mut screen,
        context,
        "Effects volume",
        VOLUMES,
        |settings| &mut settings.effects_volume,
    );
    if platform::can_full_screen() {
        add_toggle_row(&mut screen, context, "Full screen", |settings| {
            &mut settings.full_screen
        });
    }
    add_toggle_row(
        &mut screen,
        context,
        "Reduced motion and flashing",
        |settings| &mut settings.reduced_motion,
    );
    add_toggle_row(&mut screen, context, "Colour-blind mode", |settings| {
        &mut settings.colour_blind
    });
    add_percentage_row(&mut screen, context, "Game speed", SPEEDS, |settings| {
        &mut settings.speed
    });
    add_difficulty_row(&mut screen, context);
    add_toggle_row(&mut screen, context, "Preview moves in caves", |settings| {
        &mut settings.previews_moves
    });
    add_toggle_row(&mut screen, context, "Roguelike in letters", |settings| {
        &mut settings.shows_letters
    });
    #[cfg(feature = "online")]
    super::relay::add_relay_row(&mut screen, context);
    screen.row("Controls").opens(controls_screen);
    add_backup_buttons(&mut screen);
    screen.button("Hats").opens(hats_screen);
    screen.caption("If you slow the game down, your score shows the speed.");
    screen.with_back_button()
}
