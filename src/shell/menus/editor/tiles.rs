//! The editor's screens for what its toolbars offer, which a gamepad could not reach otherwise: the
//! list of tiles, and the commands for the selection.

use crate::{
    shell::{
        editor::{EDITOR_BUTTONS, EditorCommand, ToolbarKind},
        menus::framework::{context::MenuContext, screen::Screen},
        mode::Resume,
    },
    view::{assets::Icon, skins::skin_of, ui::PageLayout},
};

/// Builds the list of every entry of the palette, with its picture and what it does.
pub(super) fn tiles_screen(context: &MenuContext, cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, "Tiles");
    let Some(editor) = &context.editor else {
        return screen;
    };
    let skin = skin_of(editor.draft().kind).editor.as_ref();
    for tab in editor.draft().editor_spec().tabs() {
        screen.heading(tab[0].tab);
        for tile in tab {
            let index = screen.row_count();
            if index == cursor {
                screen.preview_title(tile.name).caption(tile.about);
            }
            screen
                .row(tile.name)
                .badge(skin.map(|skin| (skin.palette_icon)(tile.symbol)))
                .sends(Resume)
                .sends(EditorCommand::SelectTile(index));
        }
    }
    screen.with_back_button()
}

pub(super) fn selection_screen(_: &MenuContext, cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, "Copy and turn");
    let buttons = EDITOR_BUTTONS.iter();
    for button in buttons.filter(|button| button.toolbar == ToolbarKind::Selection) {
        if screen.is_next_row(cursor) {
            screen.caption(button.description);
        }
        screen
            .row(button.label)
            .badge(Some(Icon::new(button.picture)))
            .sends(Resume)
            .sends(button.command);
    }
    screen.with_back_button()
}
