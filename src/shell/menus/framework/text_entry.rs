//! The screen for entering one line of text, by typing or by picking letters with a gamepad.

use std::sync::Arc;

use bevy::{clipboard::Clipboard, prelude::*};

use super::{
    context::MenuContext,
    screen::{BuildScreen, CloseScreen, ReplaceScreen, Screen, wrap_index},
    stack::MenuStack,
};
use crate::{
    grid::level::text::is_unprintable,
    shell::{
        input::{InputAction, InputEvent, PhysicalInput},
        mode::InMenu,
        platform::{self, TransferRequest},
    },
    view::ui::{NoteStyle, PageLayout},
};

/// The letters that a player without a keyboard can pick from.
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_text_entry)
        .add_observer(edit_text)
        .add_observer(finish_text_entry)
        .add_systems(OnExit(InMenu), interrupt_text_entry);
}

type TextHandler = Arc<dyn Fn(&mut Commands, &str) + Send + Sync>;
type ChangeHandler = Arc<dyn Fn(&mut Commands, Option<&str>) + Send + Sync>;

/// Opens a screen that asks the player for a line of text.
#[derive(Event, Clone)]
pub(crate) struct RequestText {
    pub title: String,
    /// A sentence that says what the text is for.
    pub description: &'static str,
    /// Extra text to show under the field, which may be empty.
    pub message: String,
    /// The text that the field starts with. It is selected, so typing replaces it.
    pub initial_text: String,
    /// Whether the initial text is only a stand-in, which typing replaces even after an arrow key.
    pub is_placeholder: bool,
    pub max_chars: usize,
    /// Receives the text after every change, and `None` if the player cancels. An entry that has
    /// this handler is submitted if something else closes the menus.
    pub on_change: Option<ChangeHandler>,
    /// Receives the finished text.
    pub on_submit: TextHandler,
}

impl RequestText {
    pub(crate) fn new(
        title: impl Into<String>,
        description: &'static str,
        initial_text: &str,
        max_chars: usize,
        on_submit: impl Fn(&mut Commands, &str) + Send + Sync + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            description,
            message: String::new(),
            initial_text: printable_chars(initial_text).collect(),
            is_placeholder: false,
            max_chars,
            on_change: None,
            on_submit: Arc::new(on_submit),
        }
    }
}

/// The state of the text field. This resource exists only while the player is entering text.
///
/// The field is not Bevy's `EditableText`, because its input has to arrive in order with the other
/// input events, and a gamepad has to be able to edit it.
#[derive(Resource, Clone)]
pub(crate) struct TextEntry {
    request: RequestText,
    text: String,
    /// Whether the whole text is selected, so that typing replaces it.
    is_selected: bool,
    /// The index in [`LETTERS`] of the letter that "Add a letter" offers.
    letter_index: usize,
}

impl TextEntry {
    fn append(&mut self, typed: &str) {
        if self.is_selected {
            self.text.clear();
        }
        // An initial text that is already over the limit is left whole.
        let room = self
            .request
            .max_chars
            .saturating_sub(self.text.chars().count());
        self.text.extend(printable_chars(typed).take(room));
    }

    fn submit(&self, commands: &mut Commands) {
        (self.request.on_submit)(commands, self.text.trim());
    }
}

/// Changes the text field.
#[derive(Event)]
enum EditText {
    Append(String),
    /// Deletes the selection, or else the last character.
    Backspace,
    DeleteSelection,
    SelectAll,
    Deselect,
    /// Moves this many places through [`LETTERS`].
    ChangeLetter(i32),
}

/// Closes the text entry screen.
#[derive(Event, PartialEq)]
enum FinishTextEntry {
    Done,
    Cancel,
}

fn printable_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_unprintable(symbol))
}

fn open_text_entry(request: On<RequestText>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    let entry = TextEntry {
        request: request.clone(),
        text: request.initial_text.clone(),
        is_selected: true,
        letter_index: 0,
    };
    menus.push(text_entry_screen(entry.clone()));
    commands.insert_resource(entry);
    commands.trigger(TransferRequest::LimitTyping(request.max_chars));
}

fn text_entry_screen(entry: TextEntry) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let request = &entry.request;
        // A phone's on-screen keyboard covers the lower part of the window.
        let has_touch_keyboard = context.input.is_using_touch() && !platform::IS_DESKTOP;
        let layout = if has_touch_keyboard {
            PageLayout::Top
        } else {
            PageLayout::Overlay
        };
        let field_style = if entry.is_selected && !entry.text.is_empty() {
            NoteStyle::SelectedTextField
        } else {
            NoteStyle::TextField
        };

        let bound_keys = FieldKeys::new(context);
        let mut screen = Screen::new(layout, &request.title);
        screen
            .note(field_style, format!("{}_", entry.text))
            .forbid_type_ahead()
            .on_input(move |commands, event| handle_typing(commands, event, &bound_keys))
            .on_back(FinishTextEntry::Cancel);
        if !request.message.is_empty() {
            screen.text(&request.message);
        }
        screen.row("Done").sends(FinishTextEntry::Done);
        if has_touch_keyboard {
            screen.caption(format!("Tap the box to type. {}", request.description));
            return screen;
        }

        screen.caption(format!("Type or pick letters. {}", request.description));
        let letter = char::from(LETTERS[entry.letter_index]).to_string();
        screen
            .row("Add a letter")
            .value(&letter)
            .sends(EditText::Append(letter))
            .on_adjust(EditText::ChangeLetter);
        screen.row("Delete").sends(EditText::Backspace);
        screen
    }
}

/// The inputs that would move through or select the rows under the field.
struct FieldKeys {
    confirm: Vec<PhysicalInput>,
    steering: Vec<PhysicalInput>,
}

impl FieldKeys {
    fn new(context: &MenuContext) -> Self {
        let inputs_of = |action| context.key_map().slots(action).into_iter().flatten();
        Self {
            confirm: inputs_of(InputAction::CONFIRM).collect(),
            steering: InputAction::MOVES.into_iter().flat_map(inputs_of).collect(),
        }
    }
}

/// Gives the keyboard to the field, whatever its keys are bound to. The rows under the field are
/// for a gamepad or a pointer.
fn handle_typing(commands: &mut Commands, event: &InputEvent, bound_keys: &FieldKeys) -> bool {
    match event {
        InputEvent::Pressed(_, Some(text)) | InputEvent::Typed(text) => {
            commands.trigger(EditText::Append(text.clone()));
        }
        InputEvent::Pressed(press, None) => {
            let PhysicalInput::Key(key) = press.input else {
                return false;
            };
            match key {
                KeyCode::Backspace => commands.trigger(EditText::Backspace),
                KeyCode::Delete => commands.trigger(EditText::DeleteSelection),
                KeyCode::ArrowRight | KeyCode::End => commands.trigger(EditText::Deselect),
                KeyCode::Enter | KeyCode::NumpadEnter => commands.trigger(FinishTextEntry::Done),
                KeyCode::Escape => commands.trigger(FinishTextEntry::Cancel),
                _ if bound_keys.confirm.contains(&press.input) => {
                    commands.trigger(FinishTextEntry::Done);
                }
                _ => return bound_keys.steering.contains(&press.input),
            }
        }
        InputEvent::Repeated(PhysicalInput::Key(KeyCode::Backspace)) => {
            commands.trigger(EditText::Backspace);
        }
        InputEvent::Repeated(PhysicalInput::Key(_)) => {}
        InputEvent::Shortcut('a') => commands.trigger(EditText::SelectAll),
        InputEvent::Paste => commands.run_system_cached(paste_text),
        _ => return false,
    }
    true
}

fn paste_text(mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    // Browsers send pasted text as typed text, and reading their clipboard needs permission.
    if platform::IS_DESKTOP
        && let Some(Ok(text)) = clipboard.fetch_text().poll_result()
    {
        commands.trigger(EditText::Append(text));
    }
}

fn edit_text(edit: On<EditText>, mut commands: Commands, mut entry: ResMut<TextEntry>) {
    match &*edit {
        EditText::Append(typed) => {
            entry.append(typed);
            entry.is_selected = false;
        }
        EditText::Backspace | EditText::DeleteSelection if entry.is_selected => {
            entry.text.clear();
            entry.is_selected = false;
        }
        EditText::Backspace => {
            entry.text.pop();
        }
        EditText::DeleteSelection => {}
        EditText::SelectAll => entry.is_selected = true,
        EditText::Deselect => {
            let request = &entry.request;
            let is_placeholder = request.is_placeholder && entry.text == request.initial_text;
            entry.is_selected &= is_placeholder;
        }
        EditText::ChangeLetter(step) => {
            entry.letter_index = wrap_index(entry.letter_index, *step, LETTERS.len());
        }
    }
    if let Some(on_change) = &entry.request.on_change {
        on_change(&mut commands, Some(entry.text.trim()));
    }
    commands.trigger(ReplaceScreen::with(text_entry_screen(entry.clone())));
}

fn finish_text_entry(finish: On<FinishTextEntry>, mut commands: Commands, entry: Res<TextEntry>) {
    // The resource goes first. Closing the last screen exits `InMenu`, and `interrupt_text_entry`
    // would then submit the text a second time.
    commands.remove_resource::<TextEntry>();
    commands.trigger(CloseScreen);
    if *finish == FinishTextEntry::Done {
        entry.submit(&mut commands);
    } else if let Some(on_change) = &entry.request.on_change {
        on_change(&mut commands, None);
    }
}

/// Ends the entry when something else closes the menus.
fn interrupt_text_entry(mut commands: Commands, entry: Option<Res<TextEntry>>) {
    commands.remove_resource::<TextEntry>();
    if let Some(entry) = entry
        && entry.request.on_change.is_some()
    {
        entry.submit(&mut commands);
    }
}
