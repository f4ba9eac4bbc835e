//! Verifies a replay or a challenge in the background, behind a screen that shows the progress.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    grid::sim::replay::VerifyProgress,
    shell::{
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, CloseScreen, Screen},
            stack::MenuStack,
        },
        mode::{FrameSystems, InMenu},
        platform::BackgroundTask,
        play::VerifyRecording,
        storage::recording::Recording,
    },
    view::{
        schedule::RedrawNeeded,
        ui::{NoteStyle, PageLayout},
    },
};

/// Most games are verified sooner than this, and a screen for them would only flash past.
const SCREEN_DELAY: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_verification)
        .add_observer(cancel_verification)
        .add_systems(OnExit(InMenu), stop_verification)
        .add_systems(
            Update,
            poll_verification
                .run_if(resource_exists::<Verification>)
                .after(FrameSystems::Play)
                .before(FrameSystems::Menus),
        );
}

/// The verification that is running. Removing this resource cancels it.
#[derive(Resource)]
pub(crate) struct Verification {
    pub request: VerifyRecording,
    task: BackgroundTask<Result<Recording, String>>,
    progress: VerifyProgress,
    /// The time left before the progress screen opens, or `None` once it is open.
    screen_delay: Option<Duration>,
}

/// Stops the verification, and closes its screen.
#[derive(Event)]
struct CancelVerification;

fn start_verification(request: On<VerifyRecording>, mut commands: Commands) {
    let progress = VerifyProgress::default();
    let is_shown_at_once = request.is_shown_at_once || request.recording.is_long();
    commands.insert_resource(Verification {
        request: request.event().clone(),
        task: BackgroundTask::start(request.recording.clone().verify(progress.clone())),
        progress,
        screen_delay: Some(if is_shown_at_once {
            Duration::ZERO
        } else {
            SCREEN_DELAY
        }),
    });
}

fn cancel_verification(_: On<CancelVerification>, mut commands: Commands) {
    commands.remove_resource::<Verification>();
    commands.trigger(CloseScreen);
}

/// Stops the verification when the player leaves the menus in which it began.
fn stop_verification(mut commands: Commands) {
    commands.remove_resource::<Verification>();
}

fn poll_verification(
    mut commands: Commands,
    mut verification: ResMut<Verification>,
    mut menus: ResMut<MenuStack>,
    mut redraw: MessageWriter<RedrawNeeded>,
    time: Res<Time<Real>>,
) {
    // A browser does the work during frames, so the window must not sleep.
    redraw.write(RedrawNeeded);
    if let Some(result) = verification.task.poll() {
        commands.remove_resource::<Verification>();
        if verification.screen_delay.is_none() {
            commands.trigger(CloseScreen);
        }
        (verification.request.on_done)(&mut commands, result);
        return;
    }
    let Some(delay) = verification.screen_delay else {
        return;
    };
    // The frame in which the request was made may follow a long sleep, which must not count.
    let time_left = delay.saturating_sub(time.delta().min(SCREEN_DELAY / 4));
    verification.screen_delay = (!time_left.is_zero()).then_some(time_left);
    if time_left.is_zero() {
        menus.push(progress_screen(verification.progress.clone()));
    }
}

fn progress_screen(progress: VerifyProgress) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Checking the game");
        screen
            .note(NoteStyle::Large, progress.to_string())
            .text("The game is being played back, which proves its result.")
            .on_back(CancelVerification);
        screen.button("Cancel").sends(CancelVerification);
        screen
    }
}
