//! The offer to skip a level or to slow it down, and the same two rows for the pause menu.

use bevy::prelude::*;

use crate::{
    shell::{
        menus::framework::{context::MenuContext, screen::Screen, stack::MenuStack},
        mode::Resume,
        play::{Assist, GameSetup, HelpOffered, PlaySession, SetSlowed, SkipLevel},
    },
    view::ui::PageLayout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_help_offer);
}

/// The help that a player can have in the current level.
pub(super) struct HelpRows {
    is_slowed: bool,
    /// The level that a skip leads to. The last level cannot be skipped.
    next_level: Option<GameSetup>,
}

impl HelpRows {
    /// Returns `None` until help has been offered.
    pub(super) fn new(setup: &GameSetup) -> Option<Self> {
        (setup.assist != Assist::NotOffered).then(|| Self {
            is_slowed: setup.assist == Assist::Slowed,
            next_level: setup.for_next_level(),
        })
    }

    pub(super) fn add_to(&self, screen: &mut Screen) {
        if self.is_slowed {
            screen.row("Speed back up");
        } else {
            screen.row("Slow it down").value("no time mark");
        }
        screen.sends(SetSlowed(!self.is_slowed)).sends(Resume);
        if let Some(next_level) = &self.next_level {
            screen
                .row("Skip this level")
                .sends(SkipLevel(next_level.clone()));
        }
    }
}

fn open_help_offer(
    _: On<HelpOffered>,
    mut menus: ResMut<MenuStack>,
    session: Single<&PlaySession>,
) {
    let Some(help) = HelpRows::new(&session.setup) else {
        return;
    };
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Overlay, "A tricky one?");
        screen
            .caption("You can also choose these later, in the pause menu.")
            .forbid_type_ahead();
        screen.row("Keep trying").sends(Resume);
        help.add_to(&mut screen);
        screen
    });
}
