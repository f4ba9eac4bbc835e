//! The screen on which the player chooses a hat.

use std::iter;

use crate::{
    grid::level::text::pluralise,
    shell::{
        menus::framework::{context::MenuContext, screen::Screen},
        storage::settings::ChangeSettings,
    },
    view::{
        assets::{Hat, Icon, SheetName, SpriteId},
        ui::{PageLayout, RowShape},
    },
};

/// The duck facing the player.
const DUCK: SpriteId = SpriteId::new(SheetName::Duckman, 13);
const PADLOCK: SpriteId = SpriteId::new(SheetName::Hats, 10);
const TICK: SpriteId = SpriteId::new(SheetName::Hats, 11);

pub(crate) fn hats_screen(context: &MenuContext, _cursor: usize) -> Screen {
    let marks = context.score_store.scores.total_marks();
    let worn = context.settings.worn_hat(marks);
    let mut screen = Screen::new(PageLayout::Wide, "Hats");
    screen.title_detail(pluralise(marks, "mark from Story", "marks from Story"));

    for hat in iter::once(None).chain(Hat::ALL.map(Some)) {
        let marks_needed = hat.map_or(0, Hat::marks_needed);
        let is_locked = marks < marks_needed;
        let (face, state) = if is_locked {
            (Some(PADLOCK), format!("{marks_needed} marks"))
        } else if hat == worn {
            (Some(TICK), "Chosen".to_owned())
        } else {
            (None, String::new())
        };
        let icon = Icon {
            face,
            ..Icon::new(DUCK.wearing(hat))
        };
        screen
            .row(hat.map_or("No hat", Hat::name))
            .shape(RowShape::Seat)
            .badge(Some(icon))
            .value(state);
        if !is_locked {
            let id = hat.map_or("", Hat::id);
            screen.sends(ChangeSettings::new(move |settings| {
                settings.hat = id.to_owned();
            }));
        }
    }
    screen.with_back_button()
}
