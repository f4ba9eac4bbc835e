//! Entering a name for a high score, by typing or letter by letter.

use bevy::{clipboard::Clipboard, prelude::*};

use super::{
    cycled,
    screen::{BuildScreen, CloseScreen, Known, ReplaceScreen, Screen},
    stack::Menus,
};
use crate::{
    shell::{
        input::{Input, InputEvent},
        mode::Playing,
        platform,
        storage::{
            GameId, Store,
            chores::Chore,
            scores::{Ledger, clean_name},
        },
    },
    view::ui::{Layout, Tone},
};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(edit).add_observer(finish).add_systems(OnExit(Playing::Finished), keep);
}

/// Asks for the name to go with a game's score, which is stored already under the last name used.
#[derive(Event, Clone)]
pub(super) struct AskName {
    pub id: GameId,
    pub heading: &'static str,
    pub news: String,
}

/// The name that is being entered.
#[derive(Resource, Clone)]
pub(crate) struct Typing {
    asked: AskName,
    name: String,
    /// Whether the name is still the last one used, which the first edit replaces.
    is_suggestion: bool,
    letter: usize,
}

impl Typing {
    fn rename(&self, ledger: &mut Ledger, store: &Store) {
        let (id, name) = (self.asked.id, self.name.trim().to_owned());
        if !name.is_empty() {
            ledger.change(store, move |scores| scores.rename(id, &name));
        }
    }
}

#[derive(Event)]
enum EditName {
    Add(String),
    Erase,
    /// Offers the letter so many further on.
    Spin(i32),
}

#[derive(Event)]
struct FinishName;

fn open(request: On<AskName>, mut commands: Commands, mut menus: ResMut<Menus>, ledger: Res<Ledger>) {
    let scores = &ledger.scores;
    let name = scores.find(request.id).map(|(table, place)| clean_name(&scores.tables[table].entries[place].name));
    let typing = Typing { asked: request.clone(), name: name.unwrap_or_default(), is_suggestion: true, letter: 0 };
    menus.push(screen(typing.clone()));
    commands.insert_resource(typing);
}

fn screen(typing: Typing) -> impl BuildScreen {
    move |_: &Known, _| {
        let letter = char::from(LETTERS[typing.letter]).to_string();
        let mut screen = Screen::new(Layout::Overlay, format!("{} · High score", typing.asked.heading));
        screen.note(Tone::Plain, &typing.asked.news).note(Tone::Large, format!("{}▏", typing.name));
        screen.caption("Type a name, or spell one out below.").on_event(listen).on_back(FinishName);
        screen.row("Done").sends(FinishName);
        screen.row("Add a letter").value(&letter).sends(EditName::Add(letter)).on_turn(EditName::Spin);
        screen.row("Rub out").sends(EditName::Erase);
        screen
    }
}

/// Keys that type are text here, whatever they are bound to.
fn listen(commands: &mut Commands, event: &InputEvent) -> bool {
    use InputEvent::{Paste, Pressed, Repeated, Typed};
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace};
    match event {
        Pressed(_, Some(text)) | Typed(text) => commands.trigger(EditName::Add(text.clone())),
        Pressed(Input::Key(Backspace), _) | Repeated(Input::Key(Backspace)) => commands.trigger(EditName::Erase),
        Paste => commands.run_system_cached(paste),
        Repeated(Input::Key(key)) if ![ArrowUp, ArrowLeft, ArrowDown, ArrowRight].contains(key) => {}
        _ => return false,
    }
    true
}

/// A page hands over what is pasted as typed text, and would ask leave before reading the clipboard.
fn paste(mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    if platform::IS_DESKTOP
        && let Some(Ok(text)) = clipboard.fetch_text().poll_result()
    {
        commands.trigger(EditName::Add(text));
    }
}

fn edit(edit: On<EditName>, mut commands: Commands, mut typing: ResMut<Typing>, store: Res<Store>) {
    match &*edit {
        EditName::Add(text) => {
            let kept = if typing.is_suggestion { "" } else { &typing.name };
            typing.name = clean_name(&format!("{kept}{text}"));
        }
        EditName::Erase => _ = typing.name.pop(),
        EditName::Spin(step) => typing.letter = cycled(typing.letter, *step, LETTERS.len()),
    }
    typing.is_suggestion &= matches!(*edit, EditName::Spin(_));
    let so_far = typing.clone();
    store.at_exit(Chore::Name, move |store| so_far.rename(&mut Ledger::load(store), store));
    commands.trigger(ReplaceScreen::with(screen(typing.clone())));
}

fn finish(_: On<FinishName>, mut commands: Commands) {
    commands.trigger(CloseScreen);
    commands.run_system_cached(keep);
}

/// Ends any typing, and stores the name as it stands.
fn keep(mut commands: Commands, typing: Option<Res<Typing>>, mut ledger: ResMut<Ledger>, store: Res<Store>) {
    let Some(typing) = typing else { return };
    commands.remove_resource::<Typing>();
    store.nothing_at_exit(Chore::Name);
    typing.rename(&mut ledger, &store);
}
