//! The pages of a game that has actions of its own: the list of them, its questions, and its long texts.

use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};

use crate::{
    grid::{level::source::printable, sim::tick::Key},
    shell::{
        input::{ActionScope, InputAction, InputEvent, InputPress, PhysicalInput},
        menus::{
            common::how_to_play,
            framework::{
                screen::{BuildScreen, CloseScreen, MenuContext, ReplaceScreen, Screen},
                stack::MenuStack,
            },
        },
        mode::Resume,
        play::{AnswerQuestion, OpenGamePage, PlayAction, PlaySession},
    },
    view::{
        skins::turn_actions::{ActionBehaviour, ChoicePrompt, PromptOption},
        ui::{NoteStyle, PageLayout},
    },
};

const DIGITS: [[KeyCode; 10]; 2] = [
    [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ],
    [
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ],
];
/// Few enough to fit a desktop's window even if each wraps.
const LINES_A_PAGE: usize = 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open);
}

fn open(
    wanted: On<OpenGamePage>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    play: Single<&PlaySession>,
) {
    match &*wanted {
        OpenGamePage::Actions => menus.push(actions(play.scope())),
        OpenGamePage::Question(question) => {
            menus.push_at(
                if question.is_warning {
                    question.choices.len() - 1
                } else {
                    0
                },
                ask(question.clone()),
            );
        }
        OpenGamePage::Lines(action, lines) => menus.push(read(*action, lines.as_slice().into(), 0)),
        OpenGamePage::Help => {
            commands.run_system_cached_with(how_to_play::open, play.setup.listing.level.kind)
        }
    }
}

/// Lists every action, so that a gamepad, a mouse or a finger can reach it.
fn actions(scope: ActionScope) -> impl BuildScreen {
    move |known: &MenuContext, _| {
        let (mut screen, mut shortcuts) = (Screen::new(PageLayout::Dock, "Commands"), Vec::new());
        for info in InputAction::all().filter(|info| info.scope == scope) {
            if info
                .game_action
                .is_some_and(|own| !matches!(own.behaviour, ActionBehaviour::Move(_, step) if step != IVec2::ZERO))
            {
                screen
                    .row(info.label)
                    .value(known.controls.prompt(&known.settings.bindings, info.action));
                screen.sends(Resume).sends(PlayAction {
                    action: info.action,
                    is_repeat: false,
                });
                shortcuts.extend(
                    inputs_of(known, Some(info.action))
                        .into_iter()
                        .map(|input| (input, info.action)),
                );
            }
        }
        screen.on_event(move |commands, event| {
            let InputEvent::Pressed(press, _) = event else {
                return false;
            };
            let Some(&(_, action)) = shortcuts.iter().find(|(input, _)| *input == press.input)
            else {
                return false;
            };
            commands.trigger(Resume);
            commands.trigger(PlayAction {
                action,
                is_repeat: false,
            });
            true
        });
        screen
    }
}

/// The inputs that mean an action now, so that the one which opened a page can close it.
fn inputs_of(known: &MenuContext, action: Option<InputAction>) -> Vec<PhysicalInput> {
    let bindings = &known.settings.bindings;
    let all = action
        .into_iter()
        .flat_map(|action| bindings.slots(action))
        .flatten();
    all.filter(|&input| bindings.action(input, ActionScope::Everywhere).is_none())
        .collect()
}

fn ask(question: ChoicePrompt) -> impl BuildScreen {
    let digits = if question.is_warning {
        &DIGITS[..1]
    } else {
        &DIGITS[..]
    };
    move |known: &MenuContext, _| {
        let (cancel, closers) = (
            question.cancel,
            inputs_of(known, question.opened_by.map(InputAction)),
        );
        let mut screen = Screen::new(PageLayout::Dock, printable(&question.text));
        question
            .notes
            .iter()
            .for_each(|note| _ = screen.note(NoteStyle::Plain, printable(note)));
        for PromptOption { key, label, detail } in &question.choices {
            screen
                .row(printable(label))
                .value(printable(detail))
                .sends(AnswerQuestion(*key));
        }
        let offered: Vec<Key> = question.choices.iter().map(|choice| choice.key).collect();
        screen
            .on_back(AnswerQuestion(cancel))
            .on_event(move |commands, event| {
                let InputEvent::Pressed(InputPress { input, .. }, _) = event else {
                    return matches!(event, InputEvent::Repeated(_));
                };
                let answer = match digits.iter().find_map(|keys| {
                    keys.iter()
                        .position(|&key| PhysicalInput::Key(key) == *input)
                }) {
                    Some(0) => Some(cancel),
                    Some(digit) => {
                        Some(Key(b'0' + digit as u8)).filter(|key| offered.contains(key))
                    }
                    None => closers.contains(input).then_some(cancel),
                };
                answer
                    .inspect(|&key| commands.trigger(AnswerQuestion(key)))
                    .is_some()
            });
        screen
    }
}

/// Shows the page of `lines` that is so many from the last.
fn read(action: InputAction, lines: Arc<[String]>, from_end: usize) -> impl BuildScreen {
    move |known: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, action.info().label);
        let closers = inputs_of(known, Some(action));
        screen.on_event(move |commands, event| {
            let closes =
                matches!(event, InputEvent::Pressed(press, _) if closers.contains(&press.input));
            closes.then(|| commands.trigger(CloseScreen)).is_some()
        });
        for line in lines
            .rchunks(LINES_A_PAGE)
            .nth(from_end)
            .unwrap_or_default()
        {
            screen.note(NoteStyle::Plain, line);
        }
        let (pages, lines) = (lines.len().div_ceil(LINES_A_PAGE).max(1), lines.clone());
        screen
            .row("Page")
            .value(format!("{} of {pages}", pages - from_end))
            .on_adjust(move |step| {
                ReplaceScreen::with(read(
                    action,
                    lines,
                    from_end
                        .saturating_add_signed(-step as isize)
                        .min(pages - 1),
                ))
            });
        screen.with_back_row()
    }
}
