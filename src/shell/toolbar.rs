//! The row of buttons along the bottom, which is also the reminder of the keys.

use bevy::prelude::*;

use super::{
    controls::{Action, Controls, Scope},
    menu::Menu,
    play::Play,
    steering::Steering,
    storage::settings::Settings,
    turns::Turns,
    viewer::Viewer,
};
use crate::view::{self, stage::Stage, ui::Toolbar};

/// One with no action stands for the four directions.
pub(super) struct Tool {
    pub action: Option<Action>,
    label: &'static str,
}

fn tool(action: Action, label: &'static str) -> Tool {
    Tool { action: Some(action), label }
}

fn directions(label: &'static str) -> Tool {
    Tool { action: None, label }
}

pub(super) fn tools(world: &World) -> Vec<Tool> {
    let mute = tool(Action::MUTE, if world.resource::<Settings>().muted { "Unmute" } else { "Mute" });
    let pause = tool(Action::BACK, "Pause");
    if world.resource::<Menu>().is_open() {
        return vec![directions("Choose"), tool(Action::CONFIRM, "Select"), tool(Action::BACK, "Back"), mute];
    }
    if let Some(viewer) = world.get_resource::<Viewer>() {
        return for_viewer(viewer);
    }
    match (world.get_resource::<Play>().map(Play::scope), world.get_resource::<Turns>()) {
        (Some(Scope::Practice), _) => vec![
            tool(Action::REWIND, "Rewind"),
            tool(Action::SLOW, if world.resource::<Steering>().is_slowed { "Full speed" } else { "Slow down" }),
            tool(Action::PLANS, "Enemy paths"),
            pause,
            mute,
        ],
        (Some(Scope::Puzzle), _) => vec![
            directions("Move"),
            tool(Action::CONFIRM, "Wait"),
            tool(Action::UNDO, "Undo"),
            tool(Action::REDO, "Redo"),
            tool(Action::RESTART, "Restart"),
            pause,
        ],
        (_, Some(turns)) if turns.is_examining => {
            vec![directions("Point"), tool(Action::CONFIRM, "Go there"), tool(Action::BACK, "Stop examining")]
        }
        (Some(scope), Some(_)) => {
            let own = Action::all()
                .filter(|info| info.scope == scope && info.command.is_some_and(|command| command.is_on_toolbar));
            own.map(|info| tool(info.action, info.label)).chain([tool(Action::CONFIRM, "More"), pause]).collect()
        }
        _ => vec![directions("Steer"), pause, mute],
    }
}

fn for_viewer(viewer: &Viewer) -> Vec<Tool> {
    let [toggle, back, on] = if viewer.is_paused { ["Play", "Back", "Step"] } else { ["Pause", "Back", "Skip"] };
    vec![
        tool(Action::BACK, "Leave"),
        tool(Action::CONFIRM, toggle),
        tool(Action::LEFT, back),
        tool(Action::RIGHT, on),
        tool(Action::DOWN, "Slower"),
        tool(Action::UP, "Faster"),
    ]
}

pub(super) fn fill(world: &mut World) {
    let (controls, bindings) = (world.resource::<Controls>(), &world.resource::<Settings>().bindings);
    let shown = |tool: &Tool| view::ui::Tool {
        keys: tool
            .action
            .map_or_else(|| controls.steering_prompt(bindings), |action| controls.prompt(bindings, action)),
        label: tool.label,
        is_button: tool.action.is_some(),
    };
    let tools = tools(world).iter().map(shown).collect();
    let tick = world.non_send::<Stage>().0.as_ref().map_or(0, |scene| scene.game.tick());
    // In steps too small to see, so that the bar is not rebuilt on every tick.
    let timeline = world.get_resource::<Viewer>().map(|viewer| (tick * 500 / viewer.keys.len().max(1)) as f32 / 500.0);
    world.resource_mut::<Toolbar>().set_if_neq(Toolbar { tools, timeline });
}
