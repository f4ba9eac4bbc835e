//! The editor's menu, its help, and its questions about saving.

use bevy::prelude::*;

use super::details;
use crate::{
    grid::{editor::spec::Property, level::source::printable},
    shell::{
        editor::{EDITOR_BUTTONS, EditLevel, EditorCommand, EditorPage, LevelEditor, SaveLevel},
        input::PhysicalInput,
        menus::{
            common::sharing::Share,
            framework::{
                screen::{CloseScreen, MenuContext, Screen},
                stack::MenuStack,
                text_entry::RequestText,
            },
        },
        mode::{GoToTitle, Resume},
        platform::TransferRequest,
        play::WatchReplay,
        storage::{code::SharePayload, user_levels::file_stem_for},
    },
    view::{
        rendering::canvas::Icon,
        ui::{NoteStyle, PageLayout},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open);
}

fn open(
    page: On<EditorPage>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    bench: Res<LevelEditor>,
) {
    match *page {
        EditorPage::Menu => menus.push(menu),
        EditorPage::Details => menus.push(details::properties),
        EditorPage::Share => commands.run_system_cached_with(share, ()),
        EditorPage::Name => {
            let title = bench.draft().title();
            commands.trigger(RequestText::new(
                ("Name it", Property::NAME.about),
                &title.clone(),
                Property::MAX_NAME_LENGTH,
                move |commands, name| {
                    let name = format!("{:?}", if name.is_empty() { &title } else { name });
                    commands.trigger(EditLevel::new(move |bench| {
                        bench.set_property(&Property::NAME, false, &name)
                    }));
                    commands.trigger(SaveLevel::AsNew);
                },
            ));
        }
        EditorPage::ConfirmOverwrite(loss) => menus.push(move |_: &MenuContext, _| {
            let mut screen = Screen::new(PageLayout::Wide, "Overwrite the file?");
            screen.note(
                NoteStyle::Plain,
                format!("The file that this level came from {loss}."),
            );
            screen
                .row("Save as a new level")
                .sends(SaveLevel::AsNew)
                .row("Overwrite it")
                .sends(SaveLevel::Overwrite);
            screen.with_back_row()
        }),
    }
}

fn menu(known: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, "Your level");
    let Some(bench) = &known.editor else {
        return screen;
    };
    screen.page.preview_title = printable(&bench.draft().title());
    screen.caption("Your draft is kept as you go, even if you leave without saving.");
    screen.row("Go on painting").sends(Resume);
    if bench.has_selection() {
        screen
            .row("Erase the selection")
            .sends(Resume)
            .sends(EditorCommand::Delete);
    }
    if let Some(recording) = bench.last_bot_run() {
        screen
            .row(format!("Watch {}", recording.player_name.to_lowercase()))
            .sends(WatchReplay(recording.clone()));
    }
    screen
        .row("Details")
        .opens(details::properties)
        .row("Size and shape")
        .opens(details::shape);
    screen.row(if bench.draft().editor_spec().solve.is_some() {
        "Ask the solver"
    } else {
        "Let the autopilot try"
    });
    screen.sends(Resume).sends(EditorCommand::RunBot);
    screen
        .row("Save")
        .sends(SaveLevel::Ask)
        .row("Share")
        .runs(share, ())
        .row("Save as a file")
        .runs(export, ());
    screen
        .button("Help")
        .opens(help)
        .button("Leave")
        .sends(GoToTitle);
    screen
}

fn share(
    In(()): In<()>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    bench: Res<LevelEditor>,
) {
    let (parcel, problem) = (
        bench.level().cloned().map(SharePayload::Level),
        bench.status_line().text,
    );
    if let Some(parcel) = parcel.clone().filter(|_| !bench.has_problems()) {
        return commands.trigger(Share(parcel));
    }
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Not ready to share");
        screen
            .note(NoteStyle::Plain, &problem)
            .button("Back")
            .sends(CloseScreen);
        match &parcel {
            Some(parcel) => screen
                .button("Share it anyway")
                .sends(Share(parcel.clone())),
            None => screen.note(
                NoteStyle::Plain,
                "A code can only hold a level that can be played.",
            ),
        };
        screen
    });
}

fn export(In(()): In<()>, mut commands: Commands, bench: Res<LevelEditor>) {
    commands.trigger(TransferRequest::Export {
        name: format!("{}.ron", file_stem_for(&bench.draft().title())),
        text: bench.draft().to_text(),
    });
}

fn help(known: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "The editor");
    screen.note(NoteStyle::Plain, if known.controls.is_using_touch() {
        "Choose a tile and a tool, and drag on the map. Two fingers pan and zoom."
    } else if known.controls.is_using_gamepad() {
        "Hold (A) to paint and (X) to erase. LB and RB choose the tile, LT and RT the tool. Click the left stick to undo and the right to redo. (Y) tests."
    } else {
        "Drag to paint, with the right button to erase and with the middle one to pan. The wheel zooms. Or move with the arrows and hold Space to paint: 1 to 9, [ and ] choose the tile, Delete erases, and 0 resets the view."
    });
    for button in EDITOR_BUTTONS {
        let key = Some(format!(
            " ({})",
            known.controls.input_label(PhysicalInput::Key(button.key))
        ))
        .filter(|_| !known.controls.is_using_touch());
        screen.note_with_icon(
            Icon::new(button.picture),
            NoteStyle::Plain,
            format!(
                "{}{}: {}",
                button.label,
                key.unwrap_or_default(),
                button.description
            ),
        );
    }
    screen.with_back_row()
}
