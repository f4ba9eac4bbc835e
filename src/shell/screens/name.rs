//! Entering a name for a high score, by typing or letter by letter.

use bevy::prelude::*;

use super::cycled;
use crate::{
    shell::{
        controls::{Event, Input},
        menu::{self, Screen},
        storage::{
            GameId, Store,
            scores::{Ledger, clean_name},
        },
    },
    view::ui::{Layout, Tone},
};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

/// Present while a name is being entered.
#[derive(Resource)]
pub(in crate::shell) struct Typing {
    id: GameId,
    name: String,
    /// Whether the name is still the last one used, which the first edit replaces.
    is_suggestion: bool,
    letter: usize,
}

impl Typing {
    fn add(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggestion) {
            self.name.clear();
        }
        self.name = clean_name(&format!("{}{text}", self.name));
    }

    fn erase(&mut self) {
        self.is_suggestion = false;
        self.name.pop();
    }
}

/// The score is stored already, under the last name used; this renames it.
pub(super) fn open(world: &mut World, id: GameId, heading: &'static str, news: String) {
    let scores = &world.resource::<Ledger>().scores;
    let name = scores.find(id).map(|(table, place)| clean_name(&scores.tables[table].entries[place].name));
    world.insert_resource(Typing { id, name: name.unwrap_or_default(), is_suggestion: true, letter: 0 });
    menu::open(world, move |world, _| {
        let typing = world.resource::<Typing>();
        let letter = char::from(LETTERS[typing.letter]).to_string();
        let mut screen = Screen::new(Layout::Overlay, format!("{heading} · High score"));
        screen.note(Tone::Plain, &news).note(Tone::Large, format!("{}▏", typing.name));
        screen.caption("Type a name, or spell one out below.").on_event(listen).on_back(finish);
        screen.row("Done").on_select(finish);
        screen.row("Add a letter").value(&letter).on_select(move |world| world.resource_mut::<Typing>().add(&letter));
        screen.on_turn(|world, step| {
            let mut typing = world.resource_mut::<Typing>();
            typing.letter = cycled(typing.letter, step, LETTERS.len());
        });
        screen.row("Rub out").on_select(|world| world.resource_mut::<Typing>().erase());
        screen
    });
}

/// Keys that type are text here, whatever they are bound to.
fn listen(world: &mut World, event: &Event) -> bool {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace};
    let mut typing = world.resource_mut::<Typing>();
    match event {
        Event::Pressed(_, Some(text)) | Event::Typed(text) => typing.add(text),
        Event::Pressed(Input::Key(Backspace), _) | Event::Repeated(Input::Key(Backspace)) => typing.erase(),
        Event::Repeated(Input::Key(key)) if ![ArrowUp, ArrowLeft, ArrowDown, ArrowRight].contains(key) => {}
        _ => return false,
    }
    true
}

fn finish(world: &mut World) {
    menu::close(world);
    keep(world);
}

/// Ends any typing, and stores the name as it stands.
pub(in crate::shell) fn keep(world: &mut World) {
    let Some(Typing { id, name, .. }) = world.remove_resource() else { return };
    let name = name.trim().to_owned();
    if !name.is_empty() {
        let store = world.resource::<Store>().clone();
        world.resource_mut::<Ledger>().change(&store, move |scores| scores.rename(id, &name));
    }
}
