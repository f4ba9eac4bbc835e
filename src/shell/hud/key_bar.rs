//! The row of buttons along the bottom, which is also the reminder of the keys.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    shell::{
        input::{Action, Controls, Scope},
        mode::{FrameSystems, InMenu, Replaying},
        play::{Hints, Play, Steering, Turns, Viewer},
        storage::settings::Settings,
    },
    view::{
        skins::skin_of,
        stage::StagedGame,
        ui::{KeyBar, KeyHint, Panel},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill.in_set(FrameSystems::Hud));
}

/// An action and its label. One with no action stands for the four directions.
type Offer = (Option<Action>, &'static str);

fn offer(action: Action, label: &'static str) -> Offer {
    (Some(action), label)
}

fn directions(label: &'static str) -> Offer {
    (None, label)
}

/// All that decides what is on the bar.
#[derive(SystemParam)]
pub(crate) struct KeyBarOffers<'w, 's> {
    settings: Res<'w, Settings>,
    controls: Res<'w, Controls>,
    panel: Res<'w, Panel>,
    in_menu: Option<Res<'w, State<InMenu>>>,
    replaying: Option<Res<'w, State<Replaying>>>,
    play: Query<
        'w,
        's,
        (
            &'static Play,
            Option<&'static Steering>,
            Option<&'static Turns>,
        ),
    >,
    hints: Query<'w, 's, &'static Hints>,
}

impl KeyBarOffers<'_, '_> {
    /// What a click on the button at `index` does.
    pub(crate) fn action(&self, index: usize) -> Option<Action> {
        self.offers().get(index)?.0
    }

    /// What the running game calls its own button, if it has one.
    fn button(&self) -> Option<&'static str> {
        let (play, ..) = self.play.single().ok().filter(|_| self.in_menu.is_none())?;
        skin_of(play.setup.listing.level.kind)
            .button
            .map(|(_, label)| label)
    }

    fn offers(&self) -> Vec<Offer> {
        let mute = offer(
            Action::MUTE,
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
        let pause = offer(Action::BACK, if is_test { "Edit" } else { "Pause" });
        if self.in_menu.is_some() {
            // A finger selects a row by itself. The others keep their places, since a first touch is on its way to one.
            let select = (
                (!self.controls.is_by_touch()).then_some(Action::CONFIRM),
                "Select",
            );
            let is_home = self.panel.0.as_ref().is_some_and(|page| page.has_logo);
            let back = (!is_home).then(|| offer(Action::BACK, "Back"));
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
            (Scope::Practice, _) => vec![
                offer(Action::REWIND, "Rewind"),
                offer(
                    Action::SLOW,
                    if steering.is_some_and(|it| it.is_slowed) {
                        "Full speed"
                    } else {
                        "Slow down"
                    },
                ),
                offer(Action::PLANS, "Enemy paths"),
                pause,
                mute,
            ],
            (Scope::Puzzle, _) => [
                directions("Move"),
                offer(Action::CONFIRM, "Wait"),
                offer(Action::UNDO, "Undo"),
                offer(Action::REDO, "Redo"),
                offer(Action::RESTART, "Restart"),
            ]
            .into_iter()
            .chain(
                self.hints
                    .iter()
                    .map(|hints| offer(Action::HINT, hints.offer())),
            )
            .chain([pause])
            .collect(),
            (scope, Some(Turns { aim: Some(aim), .. })) => {
                let next = Action::all().find(|info| {
                    info.scope == scope && info.of_game.is_some_and(|own| own.changes_target)
                });
                let next = next
                    .filter(|_| aim.targets.len() > 1)
                    .map(|info| offer(info.action, "Next target"));
                [directions("Aim"), offer(Action::CONFIRM, aim.verb)]
                    .into_iter()
                    .chain(next)
                    .chain([offer(Action::BACK, "Never mind")])
                    .collect()
            }
            (_, Some(turns)) if turns.is_examining => {
                vec![
                    directions("Point"),
                    offer(Action::CONFIRM, "Go there"),
                    offer(Action::BACK, "Stop"),
                ]
            }
            (scope, Some(_)) => {
                let own = Action::all().filter(|info| info.scope == scope);
                let own =
                    own.filter_map(|info| Some(offer(info.action, info.of_game?.on_key_bar?)));
                own.chain([offer(Action::CONFIRM, "More"), pause]).collect()
            }
            _ => {
                let button = self.button().map(|label| offer(Action::CONFIRM, label));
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

fn for_replay(replaying: Replaying) -> Vec<Offer> {
    let [toggle, on] = if replaying == Replaying::Paused {
        ["Play", "Step"]
    } else {
        ["Pause", "Skip"]
    };
    vec![
        offer(Action::BACK, "Leave"),
        offer(Action::CONFIRM, toggle),
        offer(Action::LEFT, "Back"),
        offer(Action::RIGHT, on),
        offer(Action::DOWN, "Slower"),
        offer(Action::UP, "Faster"),
        offer(Action::CHALLENGE, "Share"),
    ]
}

fn fill(
    offered: KeyBarOffers,
    replay: Option<Single<(&StagedGame, &Viewer)>>,
    mut key_bar: ResMut<KeyBar>,
) {
    let (controls, bindings) = (&offered.controls, &offered.settings.bindings);
    let hints = offered.offers().into_iter().map(|(action, label)| {
        let is_main = action == Some(Action::CONFIRM) && offered.button().is_some();
        let keys = match action {
            None => controls.steering_prompt(bindings),
            Some(_) if is_main => controls.button_prompt(bindings),
            Some(action) => controls.prompt(bindings, action),
        };
        KeyHint {
            keys,
            label,
            is_button: action.is_some(),
            is_main,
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
