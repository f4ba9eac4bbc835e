//! The editor's menu, its help, and its questions about saving.

use bevy::prelude::*;

use super::details;
use crate::{
    grid::{source::printable, toolkit::Property},
    shell::{
        editor::{BUTTONS, EditorPage, Order, Revise, SaveLevel, Workbench},
        input::Input,
        menus::{
            screen::{CloseScreen, Known, Screen},
            sharing::Share,
            stack::Menus,
            typing::AskText,
        },
        mode::{GoToTitle, Resume},
        platform::Transfer,
        play::WatchReplay,
        storage::{code::Parcel, own_levels::stem_for},
    },
    view::{
        canvas::Icon,
        ui::{Layout, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

fn open(
    page: On<EditorPage>,
    mut commands: Commands,
    mut menus: ResMut<Menus>,
    bench: Res<Workbench>,
) {
    match *page {
        EditorPage::Menu => menus.push(menu),
        EditorPage::Details => menus.push(details::properties),
        EditorPage::Share => commands.run_system_cached_with(share, ()),
        EditorPage::Name => {
            let title = bench.draft().title();
            commands.trigger(AskText::new(
                ("Name it", Property::NAME.about),
                &title.clone(),
                Property::LONGEST_NAME,
                move |commands, name| {
                    let name = format!("{:?}", if name.is_empty() { &title } else { name });
                    commands.trigger(Revise::new(move |bench| {
                        bench.set(&Property::NAME, false, &name)
                    }));
                    commands.trigger(SaveLevel::AsNew);
                },
            ));
        }
        EditorPage::Overwrite(loss) => menus.push(move |_: &Known, _| {
            let mut screen = Screen::new(Layout::Wide, "Overwrite the file?");
            screen.note(
                Tone::Plain,
                format!("The file that this level came from {loss}."),
            );
            screen
                .row("Save as a new level")
                .sends(SaveLevel::AsNew)
                .row("Overwrite it")
                .sends(SaveLevel::Overwriting);
            screen.with_back_row()
        }),
    }
}

fn menu(known: &Known, _cursor: usize) -> Screen {
    let mut screen = Screen::new(Layout::Side, "Your level");
    let Some(bench) = &known.bench else {
        return screen;
    };
    screen.page.showing = printable(&bench.draft().title());
    screen.caption("Your draft is kept as you go, even if you leave without saving.");
    screen.row("Go on painting").sends(Resume);
    if bench.has_selection() {
        screen
            .row("Erase the selection")
            .sends(Resume)
            .sends(Order::Clear);
    }
    if let Some(recording) = bench.watchable() {
        screen
            .row(format!("Watch {}", recording.name.to_lowercase()))
            .sends(WatchReplay(recording.clone()));
    }
    screen
        .row("Details")
        .opens(details::properties)
        .row("Size and shape")
        .opens(details::shape);
    screen.row(if bench.draft().toolkit().solve.is_some() {
        "Ask the solver"
    } else {
        "Let the autopilot try"
    });
    screen.sends(Resume).sends(Order::TryOut);
    screen
        .row("Save")
        .sends(SaveLevel::Carefully)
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

fn share(In(()): In<()>, mut commands: Commands, mut menus: ResMut<Menus>, bench: Res<Workbench>) {
    let (parcel, problem) = (
        bench.level().cloned().map(Parcel::Level),
        bench.verdict().text,
    );
    if let Some(parcel) = parcel.clone().filter(|_| !bench.has_problems()) {
        return commands.trigger(Share(parcel));
    }
    menus.push(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "Not ready to share");
        screen
            .note(Tone::Plain, &problem)
            .button("Back")
            .sends(CloseScreen);
        match &parcel {
            Some(parcel) => screen
                .button("Share it anyway")
                .sends(Share(parcel.clone())),
            None => screen.note(
                Tone::Plain,
                "A code can only hold a level that can be played.",
            ),
        };
        screen
    });
}

fn export(In(()): In<()>, mut commands: Commands, bench: Res<Workbench>) {
    commands.trigger(Transfer::Export {
        name: format!("{}.ron", stem_for(&bench.draft().title())),
        text: bench.draft().text(),
    });
}

fn help(known: &Known, _cursor: usize) -> Screen {
    let mut screen = Screen::new(Layout::Wide, "The editor");
    screen.note(Tone::Plain, if known.controls.is_by_touch() {
        "Choose a tile and a tool, and drag on the map. Two fingers pan and zoom."
    } else if known.controls.is_by_gamepad() {
        "Hold (A) to paint and (X) to erase. LB and RB choose the tile, LT and RT the tool. Click the left stick to undo and the right to redo. (Y) tests."
    } else {
        "Drag to paint, with the right button to erase and with the middle one to pan. The wheel zooms. Or move with the arrows and hold Space to paint: 1 to 9, [ and ] choose the tile, Delete erases, and 0 resets the view."
    });
    for button in BUTTONS {
        let key = Some(format!(
            " ({})",
            known.controls.name_of(Input::Key(button.key))
        ))
        .filter(|_| !known.controls.is_by_touch());
        screen.pictured_note(
            Icon::of(button.picture),
            Tone::Plain,
            format!(
                "{}{}: {}",
                button.label,
                key.unwrap_or_default(),
                button.about
            ),
        );
    }
    screen.with_back_row()
}
