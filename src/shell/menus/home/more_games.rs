//! The cards of the games that the main menu has no room for.

use super::level_select::open_level_select;
use crate::{
    games::{FLAGSHIP, GAMES},
    grid::level::{game_kind::GameKind, loaded::Level},
    shell::{
        menus::{
            common::packs::OpenPack,
            framework::{
                context::MenuContext,
                screen::{BuildScreen, Screen},
            },
        },
        play::Backdrop,
        storage::pack::data::Pack,
    },
    view::{
        assets::SheetName,
        skins::skin_of,
        ui::{Artwork, PageLayout, RowShape},
    },
};

/// Lists the games that have no card on the main menu.
pub(super) fn more_games() -> impl Iterator<Item = &'static GameKind> {
    GAMES.iter().copied().filter(|kind| {
        kind.id != FLAGSHIP.id && !kind.is_party_only && skin_of(kind).world_map.is_none()
    })
}

/// Builds a screen with a card for the game of each of these demo levels.
pub(super) fn more_games_screen(demos: Vec<Level>) -> impl BuildScreen {
    move |_: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "More games");
        // The first game's demo plays while the cursor is on Back.
        show_demo(&mut screen, &demos[0]);
        for demo in &demos {
            add_game_card(&mut screen, cursor, demo.kind.title, demo)
                .runs_with(open_level_select, demo.kind);
        }
        add_bonus_pack_card(&mut screen, cursor);
        screen.with_back_button()
    }
}

fn add_bonus_pack_card(screen: &mut Screen, cursor: usize) {
    let pack = Pack::bonus();
    if screen.is_next_row(cursor)
        && let Some((_, first)) = pack.playable().next()
    {
        screen
            .backdrop(Backdrop::Picture(first.clone(), Default::default()))
            .preview_title(&pack.details.title)
            .caption(&pack.details.about);
    }
    let cover = Artwork::Sheet(SheetName::CoverEditor);
    screen
        .row("Bonus pack")
        .artwork(RowShape::Card { is_wide: false }, cover)
        .sends(OpenPack::new(pack));
}

/// Adds a card with the cover of the game that `demo` belongs to. The caller says what it opens.
pub(super) fn add_game_card<'a>(
    screen: &'a mut Screen,
    cursor: usize,
    label: &str,
    demo: &Level,
) -> &'a mut Screen {
    if screen.is_next_row(cursor) {
        show_demo(screen, demo);
    }
    let cover = Artwork::Sheet(skin_of(demo.kind).cover);
    screen
        .row(label)
        .artwork(RowShape::Card { is_wide: false }, cover)
}

/// Plays a level beside the page, captioned with its game's description.
pub(super) fn show_demo(screen: &mut Screen, demo: &Level) {
    screen
        .caption(skin_of(demo.kind).description)
        .backdrop(Backdrop::Demo(demo.clone()));
}
