//! The row of buttons along the bottom, which is also the reminder of the keys.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    shell::{
        input::{ActionScope, InputAction, InputState},
        mode::{FrameSystems, InMenu, ReplayState},
        play::{PlaySession, PuzzleHints, RealTimeInput, ReplayViewer, TurnInput},
        storage::settings::Settings,
    },
    view::{
        skins::skin_of,
        stage::StagedGame,
        ui::{KeyBar, KeyHint, MenuPanel},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill.in_set(FrameSystems::Hud));
}

/// An action and its label. One with no action stands for the four directions.
type Offer = (Option<InputAction>, &'static str);

fn offer(action: InputAction, label: &'static str) -> Offer {
    (Some(action), label)
}

fn directions(label: &'static str) -> Offer {
    (None, label)
}

/// All that decides what is on the bar.
#[derive(SystemParam)]
pub(crate) struct KeyBarContext<'w, 's> {
    settings: Res<'w, Settings>,
    controls: Res<'w, InputState>,
    panel: Res<'w, MenuPanel>,
    in_menu: Option<Res<'w, State<InMenu>>>,
    replaying: Option<Res<'w, State<ReplayState>>>,
    play: Query<
        'w,
        's,
        (
            &'static PlaySession,
            Option<&'static RealTimeInput>,
            Option<&'static TurnInput>,
        ),
    >,
    hints: Query<'w, 's, &'static PuzzleHints>,
}

impl KeyBarContext<'_, '_> {
    /// What a click on the button at `index` does.
    pub(crate) fn action(&self, index: usize) -> Option<InputAction> {
        self.offers().get(index)?.0
    }

    /// What the running game calls its own button, if it has one.
    fn button(&self) -> Option<&'static str> {
        let (play, ..) = self.play.single().ok().filter(|_| self.in_menu.is_none())?;
        skin_of(play.setup.listing.level.kind)
            .action_button
            .map(|(_, label)| label)
    }

    fn offers(&self) -> Vec<Offer> {
        let mute = offer(
            InputAction::MUTE,
            if self.settings.muted {
                "Unmute"
            } else {
                "Mute"
            },
        );
        let is_test = self
            .play
            .single()
            .is_ok_and(|(play, ..)| play.setup.is_test);
        let pause = offer(InputAction::BACK, if is_test { "Edit" } else { "Pause" });
        if self.in_menu.is_some() {
            // A finger selects a row by itself. The others keep their places, since a first touch is on its way to one.
            let select = (
                (!self.controls.is_using_touch()).then_some(InputAction::CONFIRM),
                "Select",
            );
            let is_home = self.panel.0.as_ref().is_some_and(|page| page.has_logo);
            let back = (!is_home).then(|| offer(InputAction::BACK, "Back"));
            return [directions("Choose"), select]
                .into_iter()
                .chain(back)
                .chain([mute])
                .collect();
        }
        if let Some(replaying) = &self.replaying {
            return for_replay(*replaying.get());
        }
        let Ok((play, steering, turns)) = self.play.single() else {
            return Vec::new();
        };
        match (play.scope(), turns) {
            (ActionScope::Practice, _) => vec![
                offer(InputAction::REWIND, "Rewind"),
                offer(
                    InputAction::SLOW,
                    if steering.is_some_and(|it| it.is_slowed) {
                        "Full speed"
                    } else {
                        "Slow down"
                    },
                ),
                offer(InputAction::SHOW_PATHS, "Enemy paths"),
                pause,
                mute,
            ],
            (ActionScope::Puzzle, _) => [
                directions("Move"),
                offer(InputAction::CONFIRM, "Wait"),
                offer(InputAction::UNDO, "Undo"),
                offer(InputAction::REDO, "Redo"),
                offer(InputAction::RESTART, "Restart"),
            ]
            .into_iter()
            .chain(
                self.hints
                    .iter()
                    .map(|hints| offer(InputAction::HINT, hints.button_label())),
            )
            .chain([pause])
            .collect(),
            (scope, Some(TurnInput { aim: Some(aim), .. })) => {
                let next = InputAction::all().find(|info| {
                    info.scope == scope && info.game_action.is_some_and(|own| own.cycles_target)
                });
                let next = next
                    .filter(|_| aim.targets.len() > 1)
                    .map(|info| offer(info.action, "Next target"));
                [
                    directions("Aim"),
                    offer(InputAction::CONFIRM, aim.confirm_label),
                ]
                .into_iter()
                .chain(next)
                .chain([offer(InputAction::BACK, "Cancel")])
                .collect()
            }
            (_, Some(turns)) if turns.is_examining => {
                vec![
                    directions("Look"),
                    offer(InputAction::CONFIRM, "Go there"),
                    offer(InputAction::BACK, "Cancel"),
                ]
            }
            (scope, Some(_)) => {
                let own = InputAction::all().filter(|info| info.scope == scope);
                let own = own
                    .filter_map(|info| Some(offer(info.action, info.game_action?.key_bar_label?)));
                own.chain([offer(InputAction::CONFIRM, "More"), pause])
                    .collect()
            }
            _ => {
                let button = self
                    .button()
                    .map(|label| offer(InputAction::CONFIRM, label));
                // In a party each seat has keys of its own, which its tag names.
                (play.setup.party.people().count() < 2)
                    .then(|| directions("Steer"))
                    .into_iter()
                    .chain(button)
                    .chain([pause, mute])
                    .collect()
            }
        }
    }
}

fn for_replay(replaying: ReplayState) -> Vec<Offer> {
    let [toggle, on] = if replaying == ReplayState::Paused {
        ["Play", "Step"]
    } else {
        ["Pause", "Skip"]
    };
    vec![
        offer(InputAction::BACK, "Exit"),
        offer(InputAction::CONFIRM, toggle),
        offer(InputAction::LEFT, "Back"),
        offer(InputAction::RIGHT, on),
        offer(InputAction::DOWN, "Slower"),
        offer(InputAction::UP, "Faster"),
        offer(InputAction::SHARE, "Share"),
    ]
}

fn fill(
    offered: KeyBarContext,
    replay: Option<Single<(&StagedGame, &ReplayViewer)>>,
    mut key_bar: ResMut<KeyBar>,
) {
    let (controls, bindings) = (&offered.controls, &offered.settings.bindings);
    let hints = offered.offers().into_iter().map(|(action, label)| {
        let is_main = action == Some(InputAction::CONFIRM) && offered.button().is_some();
        let keys = match action {
            None => controls.steering_prompt(bindings),
            Some(_) if is_main => controls.button_prompt(bindings),
            Some(action) => controls.prompt(bindings, action),
        };
        KeyHint {
            keys,
            label,
            is_button: action.is_some(),
            is_action_button: is_main,
        }
    });
    // In steps too small to see, so that the bar is not laid out again on every tick.
    let timeline =
        replay.map(|replay| (replay.0.game.tick() * 500 / replay.1.length().max(1)) as f32 / 500.0);
    key_bar.set_if_neq(KeyBar {
        hints: hints.collect(),
        timeline,
    });
}
