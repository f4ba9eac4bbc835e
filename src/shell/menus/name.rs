//! Entering the name that scores go under, by typing or letter by letter.

use bevy::{clipboard::Clipboard, prelude::*};

use super::{
    cycled,
    screen::{BuildScreen, CloseScreen, Known, ReplaceScreen, Screen},
    stack::Menus,
};
use crate::{
    shell::{
        input::{Input, InputEvent, Press},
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
#[derive(Event)]
pub(super) struct AskName {
    pub id: GameId,
    /// How the game ended, if the player has yet to see that.
    pub news: String,
}

/// The name that is being entered.
#[derive(Resource, Clone)]
pub(crate) struct Typing {
    id: GameId,
    news: String,
    name: String,
    /// The name that scores have gone under until now.
    suggestion: String,
    /// Whether the name is still the suggestion, which the first edit replaces.
    is_suggestion: bool,
    letter: usize,
}

impl Typing {
    fn rename(&self, ledger: &mut Ledger, store: &Store) {
        // With nothing typed the name stays, and counts as given.
        let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&self.suggestion).to_owned();
        let id = self.id;
        ledger.change(store, move |scores| scores.rename(id, &name));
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
    let name = clean_name(ledger.scores.name());
    let typing = Typing {
        id: request.id,
        news: request.news.clone(),
        name: name.clone(),
        suggestion: name,
        is_suggestion: true,
        letter: 0,
    };
    menus.push(screen(typing.clone()));
    commands.insert_resource(typing);
}

fn screen(typing: Typing) -> impl BuildScreen {
    move |known: &Known, _| {
        let letter = char::from(LETTERS[typing.letter]).to_string();
        let has_own_keyboard = known.controls.is_by_touch() && !platform::IS_DESKTOP;
        let layout = if has_own_keyboard { Layout::Top } else { Layout::Overlay };
        let mut screen = Screen::new(layout, "Your name");
        screen.note(Tone::Field, format!("{}_", typing.name)).on_event(listen).on_back(FinishName);
        if !typing.news.is_empty() {
            screen.note(Tone::Plain, &typing.news);
        }
        screen.row("Done").sends(FinishName);
        if has_own_keyboard {
            screen.caption("Tap the box to type. Your scores go under this name.");
            return screen;
        }
        screen.caption("Type a name, or spell one out. Your scores go under it.");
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
        Pressed(Press { input: Input::Key(Backspace), .. }, _) | Repeated(Input::Key(Backspace)) => {
            commands.trigger(EditName::Erase)
        }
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
