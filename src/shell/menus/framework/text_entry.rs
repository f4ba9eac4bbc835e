//! Entering a line of text, by typing or letter by letter.

use std::sync::Arc;

use bevy::{clipboard::Clipboard, prelude::*};

use super::{
    screen::{BuildScreen, CloseScreen, MenuContext, ReplaceScreen, Screen},
    stack::MenuStack,
};
use crate::{
    grid::level::source::is_unprintable,
    shell::{
        input::{InputEvent, InputPress, PhysicalInput},
        menus::cycled,
        mode::InMenu,
        platform::{self, TransferRequest},
    },
    view::ui::{NoteStyle, PageLayout},
};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(edit)
        .add_observer(finish)
        .add_systems(OnExit(InMenu), break_off);
}

type Receiver = Arc<dyn Fn(&mut Commands, &str) + Send + Sync>;

/// Asks for a line of text.
#[derive(Event, Clone)]
pub(crate) struct RequestText {
    pub title: &'static str,
    /// A sentence on what it is for.
    pub purpose: &'static str,
    /// Something else that the player should see meanwhile, if it is not empty.
    pub news: String,
    /// What the first thing that is typed replaces.
    pub suggestion: String,
    /// In characters.
    pub most: usize,
    /// It gets the text after each change. Text that counts from its first letter like this cannot be cancelled.
    pub on_change: Option<Receiver>,
    /// It gets the text when the typing is done.
    pub on_end: Receiver,
}

impl RequestText {
    pub(crate) fn new(
        (title, purpose): (&'static str, &'static str),
        suggestion: &str,
        most: usize,
        on_end: impl Fn(&mut Commands, &str) + Send + Sync + 'static,
    ) -> Self {
        let suggestion = suggestion
            .chars()
            .filter(|&symbol| !is_unprintable(symbol))
            .collect();
        Self {
            title,
            purpose,
            news: String::new(),
            suggestion,
            most,
            on_change: None,
            on_end: Arc::new(on_end),
        }
    }
}

/// The text that is being entered.
#[derive(Resource, Clone)]
pub(crate) struct TextEntry {
    asked: RequestText,
    text: String,
    is_suggestion: bool,
    letter: usize,
}

#[derive(Event)]
enum EditText {
    Add(String),
    Erase,
    /// Offers the letter so many further on.
    Spin(i32),
}

#[derive(Event, PartialEq)]
enum EndText {
    Done,
    Back,
}

fn open(request: On<RequestText>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    let typing = TextEntry {
        asked: request.clone(),
        text: request.suggestion.clone(),
        is_suggestion: true,
        letter: 0,
    };
    menus.push(screen(typing.clone()));
    commands.insert_resource(typing);
    commands.trigger(TransferRequest::LimitTyping(request.most));
}

fn screen(
    TextEntry {
        asked,
        text,
        letter,
        is_suggestion,
    }: TextEntry,
) -> impl BuildScreen {
    move |known: &MenuContext, _| {
        let letter = char::from(LETTERS[letter]).to_string();
        let has_own_keyboard = known.controls.is_using_touch() && !platform::IS_DESKTOP;
        let mut screen = Screen::new(
            if has_own_keyboard {
                PageLayout::Top
            } else {
                PageLayout::Overlay
            },
            asked.title,
        );
        let tone = if is_suggestion && !text.is_empty() {
            NoteStyle::SelectedTextField
        } else {
            NoteStyle::TextField
        };
        screen
            .note(tone, format!("{text}_"))
            .on_event(listen)
            .on_back(EndText::Back);
        if !asked.news.is_empty() {
            screen.note(NoteStyle::Plain, &asked.news);
        }
        screen.row("Done").sends(EndText::Done);
        if has_own_keyboard {
            screen.caption(format!("Tap the box to type. {}", asked.purpose));
            return screen;
        }
        screen.caption(format!("Type it, or spell it out. {}", asked.purpose));
        screen
            .row("Add a letter")
            .value(&letter)
            .sends(EditText::Add(letter))
            .on_adjust(EditText::Spin);
        screen.row("Rub out").sends(EditText::Erase);
        screen
    }
}

/// Keys that type are text here, whatever they are bound to.
fn listen(commands: &mut Commands, event: &InputEvent) -> bool {
    use InputEvent::{Paste, Pressed, Repeated, Typed};
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace};
    match event {
        Pressed(_, Some(text)) | Typed(text) => commands.trigger(EditText::Add(text.clone())),
        Pressed(
            InputPress {
                input: PhysicalInput::Key(Backspace),
                ..
            },
            _,
        )
        | Repeated(PhysicalInput::Key(Backspace)) => commands.trigger(EditText::Erase),
        Paste => commands.run_system_cached(paste),
        Repeated(PhysicalInput::Key(key))
            if ![ArrowUp, ArrowLeft, ArrowDown, ArrowRight].contains(key) => {}
        _ => return false,
    }
    true
}

/// A page hands over what is pasted as typed text, and would ask leave before reading the clipboard.
fn paste(mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    if platform::IS_DESKTOP
        && let Some(Ok(text)) = clipboard.fetch_text().poll_result()
    {
        commands.trigger(EditText::Add(text));
    }
}

fn edit(edit: On<EditText>, mut commands: Commands, mut typing: ResMut<TextEntry>) {
    match &*edit {
        EditText::Add(text) => {
            let kept = if typing.is_suggestion {
                ""
            } else {
                &typing.text
            };
            let typed = kept
                .chars()
                .chain(text.chars().filter(|&symbol| !is_unprintable(symbol)));
            typing.text = typed
                .take(typing.asked.most.max(kept.chars().count()))
                .collect();
        }
        EditText::Erase => _ = typing.text.pop(),
        EditText::Spin(step) => typing.letter = cycled(typing.letter, *step, LETTERS.len()),
    }
    typing.is_suggestion &= matches!(*edit, EditText::Spin(_));
    if let Some(on_change) = &typing.asked.on_change {
        on_change(&mut commands, typing.text.trim());
    }
    commands.trigger(ReplaceScreen::with(screen(typing.clone())));
}

fn finish(how: On<EndText>, mut commands: Commands, typing: Res<TextEntry>) {
    // First, since closing the last screen leaves the menus, which would end the typing again.
    commands.remove_resource::<TextEntry>();
    commands.trigger(CloseScreen);
    if *how == EndText::Done || typing.asked.on_change.is_some() {
        (typing.asked.on_end)(&mut commands, typing.text.trim());
    }
}

/// Taking the menus away is like going back.
fn break_off(mut commands: Commands, typing: Option<Res<TextEntry>>) {
    commands.remove_resource::<TextEntry>();
    if let Some(typing) = typing.filter(|typing| typing.asked.on_change.is_some()) {
        (typing.asked.on_end)(&mut commands, typing.text.trim());
    }
}
