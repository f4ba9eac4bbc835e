//! The screens that a game with its own actions asks for: its commands, questions and long texts.

use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};

use crate::{
    grid::{level::text::printable, sim::tick::Key},
    shell::{
        input::{ActionScope, InputAction, InputEvent, PhysicalInput},
        menus::{
            common::how_to_play::push_how_to_play,
            framework::{
                context::MenuContext,
                screen::{BuildScreen, ReplaceScreen, Screen},
                shortcut::PageShortcut,
                stack::MenuStack,
            },
        },
        mode::Resume,
        play::{AnswerQuestion, OpenGamePage, PlayAction, PlaySession},
    },
    view::{
        skins::turn_actions::{ChoicePrompt, OfferedAction},
        ui::PageLayout,
    },
};

const DIGIT_KEYS: [KeyCode; 10] = [
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
];
const NUMPAD_KEYS: [KeyCode; 10] = [
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
];

/// This many lines fit a desktop window even if every one of them wraps.
const LINES_PER_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_game_page);
}

fn open_game_page(
    request: On<OpenGamePage>,
    mut menus: ResMut<MenuStack>,
    session: Single<&PlaySession>,
) {
    match &*request {
        OpenGamePage::Actions(offers) => {
            menus.push(commands_screen(session.scope(), Some(offers.clone())));
        }
        OpenGamePage::Question(question) => {
            // A warning starts on its last answer, which is the safe one.
            let cursor = if question.is_warning {
                question.choices.len() - 1
            } else {
                0
            };
            menus.push_at(cursor, question_screen(question.clone()));
        }
        OpenGamePage::Lines(action, lines) => {
            menus.push(long_text_screen(*action, lines.as_slice().into(), 0));
        }
        &OpenGamePage::Help(action) => {
            push_how_to_play(
                &mut menus,
                session.setup.level_entry.level.kind,
                Some(action),
            );
        }
    }
}

/// Builds the list of a game's actions, so that a gamepad, a mouse or a finger can reach them all.
/// With `offers`, the list has only those, and a row that leads to the others.
fn commands_screen(scope: ActionScope, offers: Option<Vec<OfferedAction>>) -> impl BuildScreen {
    let play = |action| PlayAction {
        action,
        is_repeat: false,
    };
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Dock, "Commands");
        screen.forbid_type_ahead();
        // Every device can already steer.
        let all = || InputAction::all().filter(|info| info.scope == scope && !info.is_steering());
        let rows: Vec<(InputAction, &str)> = match &offers {
            Some(offers) => offers
                .iter()
                .map(|offer| (InputAction(offer.id), offer.label))
                .collect(),
            None => all().map(|info| (info.action, info.label)).collect(),
        };
        for (action, label) in rows {
            screen
                .row(label)
                .value(context.input.prompt(&context.settings.bindings, action))
                .sends(Resume)
                .sends(play(action));
        }
        if offers.is_some() {
            screen
                .row("All commands")
                .opens(commands_screen(scope, None));
        }
        let shortcuts: Vec<_> = all()
            .map(|info| PageShortcut::new(context, info.action))
            .collect();
        screen.on_input(move |commands, event| {
            let Some(shortcut) = shortcuts.iter().find(|shortcut| shortcut.is_pressed(event))
            else {
                return false;
            };
            commands.trigger(Resume);
            commands.trigger(play(shortcut.action));
            true
        });
        screen
    }
}

fn question_screen(question: ChoicePrompt) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Dock, printable(&question.text));
        for note in &question.notes {
            screen.text(printable(note));
        }
        for choice in &question.choices {
            screen
                .row(printable(&choice.label))
                .value(printable(&choice.detail))
                .sends(AnswerQuestion(choice.key));
        }
        let shortcuts = answer_shortcuts(&question);
        let cancel = question.cancel;
        // The key that opened the question also closes it.
        let opener = question
            .opened_by
            .map(|id| PageShortcut::new(context, InputAction(id)));
        screen.forbid_type_ahead().on_back(AnswerQuestion(cancel));
        screen.on_input(move |commands, event| {
            let InputEvent::Pressed(press, _) = event else {
                // A movement key that is still held must not move the cursor.
                return matches!(event, InputEvent::Repeated(_));
            };
            let answer = match shortcuts.iter().find(|(input, _)| *input == press.input) {
                Some(&(_, answer)) => answer,
                None => opener
                    .filter(|opener| opener.is_pressed(event))
                    .map(|_| cancel),
            };
            if let Some(answer) = answer {
                commands.trigger(AnswerQuestion(answer));
            }
            answer.is_some()
        });
        screen
    }
}

/// Pairs the digit keys with the answers that they give, or with `None` if they give none.
fn answer_shortcuts(question: &ChoicePrompt) -> Vec<(PhysicalInput, Option<Key>)> {
    let mut shortcuts = Vec::new();
    for digit in 0..DIGIT_KEYS.len() {
        let key = Key(b'0' + digit as u8);
        let answer = if digit == 0 {
            Some(question.cancel)
        } else {
            let is_offered = question.choices.iter().any(|choice| choice.key == key);
            is_offered.then_some(key)
        };
        shortcuts.push((PhysicalInput::Key(DIGIT_KEYS[digit]), answer));
        // The number pad also moves the duck, so a hurried step must not accept a warning.
        if !question.is_warning {
            shortcuts.push((PhysicalInput::Key(NUMPAD_KEYS[digit]), answer));
        }
    }
    shortcuts
}

/// Builds one page of a long text, such as the message log, which `action` opened.
///
/// The newest lines come last, so pages are counted from the end.
fn long_text_screen(
    action: InputAction,
    lines: Arc<[String]>,
    pages_from_end: usize,
) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, action.info().label);
        let page_lines = lines.rchunks(LINES_PER_PAGE).nth(pages_from_end);
        for line in page_lines.unwrap_or_default() {
            screen.text(line);
        }

        let page_count = lines.len().div_ceil(LINES_PER_PAGE).max(1);
        let lines = lines.clone();
        screen
            .row("Page")
            .value(format!("{} of {page_count}", page_count - pages_from_end))
            .on_adjust(move |step| {
                let pages_from_end = pages_from_end
                    .saturating_add_signed(-step as isize)
                    .min(page_count - 1);
                ReplaceScreen::with(long_text_screen(action, lines, pages_from_end))
            });

        screen.close_on(PageShortcut::new(context, action));
        screen.with_back_button()
    }
}
