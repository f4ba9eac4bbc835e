//! Fills in the bar under the board, whose entries are both buttons and reminders of the keys.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    shell::{
        input::{ActionScope, InputAction, InputState, RepeatingButtons},
        mode::{FrameSystems, InMenu, ReplayState},
        play::{PlaySession, PuzzleHints, RealTimeInput, ReplayViewer, TurnInput},
        storage::settings::Settings,
    },
    view::{
        skins::{skin_of, turn_actions::TargetPrompt},
        stage::StagedGame,
        ui::{KeyBar, KeyHint, MenuPanel, NoteStyle},
    },
};

/// The replay timeline moves in this many steps, so that the bar is not laid out on every tick.
const TIMELINE_STEPS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_key_bar.in_set(FrameSystems::Hud));
}

/// One entry of the key bar.
struct KeyBarEntry {
    /// The action of a button, or `None` for a mere reminder, such as how to steer.
    action: Option<InputAction>,
    label: &'static str,
    /// The keys to name, if they are not the ones that the bindings give.
    fixed_keys: Option<&'static str>,
    /// Whether the button repeats while it is held down.
    repeats: bool,
}

impl KeyBarEntry {
    fn repeating(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }

    fn with_keys(self, keys: &'static str) -> Self {
        Self {
            fixed_keys: Some(keys),
            ..self
        }
    }
}

fn button(action: InputAction, label: &'static str) -> KeyBarEntry {
    KeyBarEntry {
        action: Some(action),
        ..reminder(label)
    }
}

fn reminder(label: &'static str) -> KeyBarEntry {
    KeyBarEntry {
        action: None,
        label,
        fixed_keys: None,
        repeats: false,
    }
}

/// Everything that decides which entries the key bar has.
#[derive(SystemParam)]
pub(crate) struct KeyBarContext<'w, 's> {
    settings: Res<'w, Settings>,
    input: Res<'w, InputState>,
    menu: Res<'w, MenuPanel>,
    in_menu: Option<Res<'w, State<InMenu>>>,
    replay_state: Option<Res<'w, State<ReplayState>>>,
    session: Query<'w, 's, &'static PlaySession>,
    real_time: Query<'w, 's, &'static RealTimeInput>,
    turn_input: Query<'w, 's, (&'static TurnInput, &'static StagedGame)>,
    hints: Query<'w, 's, &'static PuzzleHints>,
}

impl KeyBarContext<'_, '_> {
    /// Returns the action of the button at `index`.
    pub(crate) fn action(&self, index: usize) -> Option<InputAction> {
        self.entries().get(index)?.action
    }

    fn entries(&self) -> Vec<KeyBarEntry> {
        if self.in_menu.is_some() {
            return self.menu_entries();
        }
        if let Some(state) = &self.replay_state {
            return replay_entries(*state.get());
        }
        let Ok(session) = self.session.single() else {
            return Vec::new();
        };
        match (session.scope(), self.turn_input.single()) {
            (ActionScope::Practice, _) => self.practice_entries(session),
            (ActionScope::Puzzle, _) => self.puzzle_entries(session),
            (_, Ok((turn_input, staged))) => turn_based_entries(session, turn_input, staged),
            (_, Err(_)) => self.real_time_entries(session),
        }
    }

    fn menu_entries(&self) -> Vec<KeyBarEntry> {
        // A text field takes the whole keyboard, so the bindings do not apply to it.
        if self.is_typing_on_keyboard() {
            return vec![
                reminder("Select all").with_keys("Ctrl+A"),
                reminder("Done").with_keys("Enter"),
                button(InputAction::BACK, "Cancel").with_keys("Esc"),
            ];
        }
        // A finger needs no Select button. Its entry stays in the list, so that the other buttons
        // keep their indexes while a first touch is on its way to one of them.
        let select = KeyBarEntry {
            action: (!self.input.is_using_touch()).then_some(InputAction::CONFIRM),
            ..reminder("Select")
        };
        let mut entries = vec![reminder("Choose"), select];
        let is_home_screen = self.menu.0.as_ref().is_some_and(|page| page.has_logo);
        if !is_home_screen {
            entries.push(button(InputAction::BACK, "Back"));
        }
        entries.push(self.mute_button());
        entries
    }

    fn is_typing_on_keyboard(&self) -> bool {
        let mut notes = self.menu.0.iter().flat_map(|page| &page.notes);
        let has_text_field = notes.any(|note| {
            matches!(
                note.style,
                NoteStyle::TextField | NoteStyle::SelectedTextField
            )
        });
        has_text_field && !self.input.is_using_touch() && !self.input.is_using_gamepad()
    }

    fn practice_entries(&self, session: &PlaySession) -> Vec<KeyBarEntry> {
        let is_slowed = self.real_time.single().is_ok_and(|input| input.is_slowed);
        let slow_label = if is_slowed { "Full speed" } else { "Slow down" };
        vec![
            button(InputAction::REWIND, "Rewind").repeating(),
            button(InputAction::SLOW, slow_label),
            button(InputAction::SHOW_PATHS, "Enemy paths"),
            pause_button(session),
            self.mute_button(),
        ]
    }

    fn puzzle_entries(&self, session: &PlaySession) -> Vec<KeyBarEntry> {
        let mut entries = vec![
            reminder("Move"),
            button(InputAction::CONFIRM, "Wait"),
            button(InputAction::UNDO, "Undo").repeating(),
            button(InputAction::REDO, "Redo").repeating(),
            button(InputAction::RESTART, "Restart"),
        ];
        if let Ok(hints) = self.hints.single() {
            entries.push(button(InputAction::HINT, hints.button_label()));
        }
        entries.push(pause_button(session));
        entries
    }

    fn real_time_entries(&self, session: &PlaySession) -> Vec<KeyBarEntry> {
        let mut entries = Vec::new();
        // With several people, each has different keys, which the tag over their duck names.
        let party = &session.setup.party;
        let is_spectator = session.setup.online.is_some() && party.people().next().is_none();
        if party.people().count() < 2 && !is_spectator {
            entries.push(reminder("Steer"));
        }
        if let Some(action) = skin_of(session.setup.level_entry.level.kind).action_button {
            entries.push(button(InputAction(action.id), action.label));
        }
        entries.push(pause_button(session));
        entries.push(self.mute_button());
        entries
    }

    fn mute_button(&self) -> KeyBarEntry {
        let label = if self.settings.muted {
            "Unmute"
        } else {
            "Mute"
        };
        button(InputAction::MUTE, label)
    }

    /// Pairs an entry with the names of its keys on the device in use.
    fn key_hint(&self, entry: &KeyBarEntry) -> KeyHint {
        let bindings = &self.settings.bindings;
        let is_action_button = entry
            .action
            .is_some_and(|action| action.info().is_action_button);
        let keys = match (entry.fixed_keys, entry.action) {
            (Some(keys), _) => keys.to_owned(),
            (None, None) => self.input.steering_prompt(bindings),
            (None, Some(action)) => self.input.command_prompt(bindings, action),
        };
        KeyHint {
            keys,
            label: entry.label,
            is_button: entry.action.is_some(),
            is_action_button,
        }
    }
}

fn pause_button(session: &PlaySession) -> KeyBarEntry {
    // Pausing a test returns to the editor.
    let label = if session.setup.is_test {
        "Edit"
    } else if session.setup.online.is_some() {
        "Menu"
    } else {
        "Pause"
    };
    button(InputAction::BACK, label)
}

/// Returns the entries for a turn-based game that has actions of its own.
fn turn_based_entries(
    session: &PlaySession,
    turn_input: &TurnInput,
    staged: &StagedGame,
) -> Vec<KeyBarEntry> {
    let scope = session.scope();
    if let Some(targeting) = &turn_input.targeting {
        return targeting_entries(scope, targeting);
    }
    if turn_input.is_examining {
        return vec![
            reminder("Look"),
            button(InputAction::CONFIRM, "Go there"),
            button(InputAction::BACK, "Cancel"),
        ];
    }
    let mut offers = session
        .turn_actions()
        .map_or_else(Vec::new, |actions| (actions.offered_actions)(&staged.game));
    offers.retain(|offer| offer.key_bar_place.is_some());
    offers.sort_by_key(|offer| offer.key_bar_place);
    let mut entries = Vec::new();
    if staged.game.tick() == 0 {
        entries.push(reminder("Move"));
    }
    entries.extend(
        offers
            .iter()
            .map(|offer| button(InputAction(offer.id), offer.label)),
    );
    entries.push(button(InputAction::CONFIRM, "More"));
    entries.push(pause_button(session));
    entries
}

fn targeting_entries(scope: ActionScope, targeting: &TargetPrompt) -> Vec<KeyBarEntry> {
    let mut entries = vec![
        reminder("Aim"),
        button(InputAction::CONFIRM, targeting.confirm_label),
    ];
    let next_target = InputAction::all().find(|info| info.scope == scope && info.cycles_target());
    if let Some(info) = next_target
        && targeting.targets.len() > 1
    {
        entries.push(button(info.action, "Next target"));
    }
    entries.push(button(InputAction::BACK, "Cancel"));
    entries
}

fn replay_entries(state: ReplayState) -> Vec<KeyBarEntry> {
    let is_paused = state == ReplayState::Paused;
    vec![
        button(InputAction::BACK, "Exit"),
        button(
            InputAction::CONFIRM,
            if is_paused { "Play" } else { "Pause" },
        ),
        button(InputAction::LEFT, "Rewind").repeating(),
        button(InputAction::RIGHT, if is_paused { "Step" } else { "Skip" }).repeating(),
        button(InputAction::DOWN, "Slower"),
        button(InputAction::UP, "Faster"),
        button(InputAction::SHARE, "Share"),
    ]
}

fn update_key_bar(
    context: KeyBarContext,
    replay: Option<Single<(&StagedGame, &ReplayViewer)>>,
    mut key_bar: ResMut<KeyBar>,
    mut repeating_buttons: ResMut<RepeatingButtons>,
) {
    let entries = context.entries();
    repeating_buttons.0 = entries
        .iter()
        .map(|entry| entry.action.filter(|_| entry.repeats))
        .collect();
    let hints = entries
        .iter()
        .map(|entry| context.key_hint(entry))
        .collect();
    // A menu hides the board, so there is nothing to seek in.
    let replay = replay.filter(|_| context.in_menu.is_none());
    let timeline = replay.map(|replay| {
        let (staged, viewer) = *replay;
        let step = staged.game.tick() * TIMELINE_STEPS / viewer.length().max(1);
        step as f32 / TIMELINE_STEPS as f32
    });
    key_bar.set_if_neq(KeyBar { hints, timeline });
}
