//! Verifies a replay, a challenge or the levels that are being shared in the background,
//! behind a screen that shows the progress.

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
    task: BackgroundTask<Completion>,
    words: ProgressWords,
    pub progress: VerifyProgress,
    /// The time left before the progress screen opens, or `None` once it is open.
    screen_delay: Option<Duration>,
}

/// Does whatever follows from a verification's result.
type Completion = Box<dyn FnOnce(&mut Commands) + Send + Sync>;

/// What the progress screen says.
#[derive(Clone, Copy)]
pub(super) struct ProgressWords {
    pub title: &'static str,
    pub text: &'static str,
}

const PLAYBACK: ProgressWords = ProgressWords {
    title: "Checking the game",
    text: "The game is being played back, which proves its result.",
};

impl Verification {
    /// Starts `work`, which reports to `progress`. `on_done` is never called if the player cancels.
    pub(super) fn start<T: Send + Sync + 'static>(
        words: ProgressWords,
        progress: VerifyProgress,
        work: impl Future<Output = T> + Send + 'static,
        on_done: impl FnOnce(&mut Commands, T) + Send + Sync + 'static,
    ) -> Self {
        let task = BackgroundTask::start(async move {
            let result = work.await;
            Box::new(move |commands: &mut Commands| on_done(commands, result)) as Completion
        });
        Self {
            task,
            words,
            progress,
            screen_delay: Some(SCREEN_DELAY),
        }
    }
}

/// Stops the verification, and closes its screen.
#[derive(Event)]
struct CancelVerification;

fn start_verification(request: On<VerifyRecording>, mut commands: Commands) {
    let progress = VerifyProgress::default();
    progress.set_total_ticks(request.recording.ticks());
    let work = request.recording.clone().verify(progress.clone());
    let on_done = request.on_done.clone();
    let mut verification =
        Verification::start(PLAYBACK, progress, work, move |commands, result| {
            on_done(commands, result);
        });
    if request.is_shown_at_once || request.recording.is_long() {
        verification.screen_delay = Some(Duration::ZERO);
    }
    commands.insert_resource(verification);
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
    if let Some(complete) = verification.task.poll() {
        commands.remove_resource::<Verification>();
        if verification.screen_delay.is_none() {
            commands.trigger(CloseScreen);
        }
        complete(&mut commands);
        return;
    }
    let Some(delay) = verification.screen_delay else {
        return;
    };
    // The frame in which the request was made may follow a long sleep, which must not count.
    let time_left = delay.saturating_sub(time.delta().min(SCREEN_DELAY / 4));
    verification.screen_delay = (!time_left.is_zero()).then_some(time_left);
    if time_left.is_zero() {
        menus.push(progress_screen(
            verification.words,
            verification.progress.clone(),
        ));
    }
}

fn progress_screen(words: ProgressWords, progress: VerifyProgress) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, words.title);
        if progress.total_ticks() > 0 {
            screen.note(NoteStyle::Large, progress.to_string());
        }
        screen.text(words.text).on_back(CancelVerification);
        screen.button("Cancel").sends(CancelVerification);
        screen
    }
}
