//! Repeats a button of the key bar while a finger or the mouse holds it down, as a held key does.

use bevy::{picking::PickingSystems, prelude::*};

use super::{
    actions::InputAction,
    events::{InputEvent, ReadInputSystems},
    screen_wait::ScreenWait,
    state::{InputState, REPEAT_DELAY, REPEAT_INTERVAL},
};
use crate::view::schedule::RedrawNeeded;

pub(super) fn plugin(app: &mut App) {
    // Running before picking starts the delay on the frame after the press. The time of the press's
    // own frame may be stale, if the window was idle.
    app.init_resource::<RepeatingButtons>().add_systems(
        PreUpdate,
        repeat_held_button
            .in_set(ReadInputSystems)
            .before(PickingSystems::Hover),
    );
}

/// For each entry of the key bar, the action that it repeats while it is held, if any.
#[derive(Resource, Default)]
pub(crate) struct RepeatingButtons(pub Vec<Option<InputAction>>);

fn repeat_held_button(
    mut input: ResMut<InputState>,
    wait: Res<ScreenWait>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    input
        .held_button
        .take_if(|button| wait.seen_screen() != Some(button.screen));
    let Some(button) = &mut input.held_button else {
        return;
    };
    // A resting pointer does not wake an idle window.
    redraw.write(RedrawNeeded);

    let now = time.elapsed();
    if now >= *button.next_repeat.get_or_insert(now + REPEAT_DELAY) {
        button.next_repeat = Some(now + REPEAT_INTERVAL);
        button.has_repeated = true;
        let event = InputEvent::ButtonHeld(button.action);
        input.events.push_back(event);
    }
}
