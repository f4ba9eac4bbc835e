//! The screens that a game with its own actions asks for: its commands, questions and long texts.

use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};

use crate::{
    grid::{level::text::printable, sim::tick::Key},
    shell::{
        input::{ActionScope, InputAction, InputEvent, PhysicalInput},
        menus::{
            common::how_to_play::open_how_to_play,
            framework::{
                context::MenuContext,
                screen::{BuildScreen, CloseScreen, ReplaceScreen, Screen},
                stack::MenuStack,
            },
        },
        mode::Resume,
        play::{AnswerQuestion, OpenGamePage, PlayAction, PlaySession},
    },
    view::{
        skins::turn_actions::{ActionBehaviour, ChoicePrompt},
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
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    session: Single<&PlaySession>,
) {
    match &*request {
        OpenGamePage::Actions => menus.push(commands_screen(session.scope())),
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
        OpenGamePage::Help => {
            commands.run_system_cached_with(open_how_to_play, session.setup.level_entry.level.kind);
        }
    }
}

/// Builds the list of a game's actions, so that a gamepad, a mouse or a finger can reach them all.
fn commands_screen(scope: ActionScope) -> impl BuildScreen {
    let play = |action| PlayAction {
        action,
        is_repeat: false,
    };
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Dock, "Commands");
        let mut shortcuts = Vec::new();
        for info in InputAction::all().filter(|info| info.scope == scope) {
            let Some(game_action) = info.game_action else {
                continue;
            };
            // Every device can already move. Waiting is a move of no distance, and is listed.
            if let ActionBehaviour::Move(_, step) = game_action.behaviour
                && step != IVec2::ZERO
            {
                continue;
            }
            screen
                .row(info.label)
                .value(
                    context
                        .input
                        .prompt(&context.settings.bindings, info.action),
                )
                .sends(Resume)
                .sends(play(info.action));
            for input in shortcuts_for(context, info.action) {
                shortcuts.push((input, info.action));
            }
        }
        screen.on_input(move |commands, event| {
            let InputEvent::Pressed(press, _) = event else {
                return false;
            };
            let Some(&(_, action)) = shortcuts.iter().find(|(input, _)| *input == press.input)
            else {
                return false;
            };
            commands.trigger(Resume);
            commands.trigger(play(action));
            true
        });
        screen
    }
}

/// Lists the inputs that are bound to `action`, apart from those that menus use themselves.
fn shortcuts_for(context: &MenuContext, action: InputAction) -> Vec<PhysicalInput> {
    let bindings = &context.settings.bindings;
    bindings
        .slots(action)
        .into_iter()
        .flatten()
        .filter(|&input| bindings.action(input, ActionScope::Everywhere).is_none())
        .collect()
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
        let shortcuts = answer_shortcuts(context, &question);
        screen.on_back(AnswerQuestion(question.cancel));
        screen.on_input(move |commands, event| {
            let InputEvent::Pressed(press, _) = event else {
                // A movement key that is still held must not move the cursor.
                return matches!(event, InputEvent::Repeated(_));
            };
            let shortcut = shortcuts.iter().find(|(input, _)| *input == press.input);
            let Some(&(_, Some(answer))) = shortcut else {
                return false;
            };
            commands.trigger(AnswerQuestion(answer));
            true
        });
        screen
    }
}

/// Pairs inputs with the answers that they give. The first pair that matches a press decides, and a
/// digit with no answer is paired with `None`.
fn answer_shortcuts(
    context: &MenuContext,
    question: &ChoicePrompt,
) -> Vec<(PhysicalInput, Option<Key>)> {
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
    // The key that opened the question also closes it.
    if let Some(action) = question.opened_by.map(InputAction) {
        for input in shortcuts_for(context, action) {
            shortcuts.push((input, Some(question.cancel)));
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

        // The key that opened the text also closes it.
        let closing_inputs = shortcuts_for(context, action);
        screen.on_input(move |commands, event| {
            if let InputEvent::Pressed(press, _) = event
                && closing_inputs.contains(&press.input)
            {
                commands.trigger(CloseScreen);
                return true;
            }
            false
        });
        screen.with_back_button()
    }
}
