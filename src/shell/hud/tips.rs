//! Shows tips during a game: how to steer by touch, and the tutorial of a player's first game.

use bevy::prelude::*;

use crate::{
    grid::level::game_kind::Pace,
    shell::{
        input::InputState,
        mode::{FrameSystems, PlayState},
        play::PlaySession,
        storage::{score_store::ScoreStore, settings::Settings},
    },
    view::{
        skins::skin::TutorialTip,
        stage::StagedGame,
        ui::{NoticeStrip, Notices, icons},
    },
};

/// A tip stays for at least this long, unless an urgent one replaces it.
const MIN_TIP_TICKS: usize = 75;
/// A tip disappears after this long, even if no other is waiting.
const MAX_TIP_TICKS: usize = 180;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_tutorial).add_systems(
        Update,
        (advance_tutorial, show_tip, choose_notice_strip)
            .chain()
            .in_set(FrameSystems::Hud),
    );
}

/// The progress of the tutorial. The staged game has this if the player has no score in that game.
#[derive(Component, Default)]
struct TutorialProgress {
    /// The tips shown so far, in order.
    seen: Vec<TutorialTip>,
    /// The tick on which the last tip appeared, or `None` once that tip has gone.
    shown_since: Option<usize>,
}

impl TutorialProgress {
    fn visible_tip(&self) -> Option<&TutorialTip> {
        self.seen.last().filter(|_| self.shown_since.is_some())
    }
}

fn start_tutorial(
    added: On<Add, PlaySession>,
    mut commands: Commands,
    games: Query<&StagedGame>,
    score_store: Res<ScoreStore>,
) {
    let Ok(staged) = games.get(added.entity) else {
        return;
    };
    let tables = &score_store.scores.tables;
    let has_score = tables.iter().any(|table| table.game == staged.skin.kind.id);
    if staged.skin.tutorial_tips.is_some() && !has_score {
        commands
            .entity(added.entity)
            .insert(TutorialProgress::default());
    }
}

/// Moves on to the next tip that applies, or hides the current one when its time is up.
fn advance_tutorial(
    current: Single<(&mut StagedGame, &mut TutorialProgress)>,
    input: Res<InputState>,
) {
    let (mut staged, mut tutorial) = current.into_inner();
    // The touch tip uses the same space, so the tutorial waits for it.
    if input.needs_touch_tip() {
        return;
    }
    let Some(find_tips) = staged.skin.tutorial_tips else {
        return;
    };
    let applicable = find_tips(&mut staged.game.reader());
    let tick = staged.game.tick();
    let ticks_shown = tutorial
        .shown_since
        .map_or(usize::MAX, |since| tick.saturating_sub(since));
    // An urgent tip is about a passing moment, and goes as soon as that moment does.
    let is_outdated = tutorial
        .seen
        .last()
        .is_some_and(|tip| tip.is_urgent && !applicable.contains(tip));
    let next_tip = applicable
        .into_iter()
        .find(|tip| !tutorial.seen.contains(tip));
    if let Some(tip) = next_tip
        && (tip.is_urgent || is_outdated || ticks_shown >= MIN_TIP_TICKS)
    {
        tutorial.seen.push(tip);
        tutorial.shown_since = Some(tick);
    } else if is_outdated || ticks_shown >= MAX_TIP_TICKS {
        tutorial.shown_since = None;
    }
}

fn show_tip(
    current: Option<Single<(&StagedGame, Option<&TutorialProgress>)>>,
    input: Res<InputState>,
    settings: Res<Settings>,
    play_state: Option<Res<State<PlayState>>>,
    notices: ResMut<Notices>,
) {
    let is_running = play_state.is_some_and(|state| *state == PlayState::Running);
    let tip = current.filter(|_| is_running).and_then(|current| {
        let (staged, tutorial) = *current;
        let (icon, template) = if input.needs_touch_tip() {
            (icons::SWIPE, staged.skin.swipe_tip)
        } else {
            tutorial?.visible_tip()?.tip
        };
        let text = input.fill_in_keys(&settings.bindings, staged.skin, template);
        Some((icon, text))
    });
    notices
        .map_unchanged(|notices| &mut notices.tip)
        .set_if_neq(tip);
}

/// Decides when the board leaves a strip free above it, so that messages do not cover the map.
fn choose_notice_strip(
    current: Option<Single<(&StagedGame, Has<TutorialProgress>)>>,
    notices: ResMut<Notices>,
) {
    let strip = match current.as_deref() {
        // The board must not jump during real-time play, so a tutorial keeps the strip throughout.
        Some((_, true)) => NoticeStrip::Always,
        Some((staged, false)) if staged.skin.kind.pace == Pace::TurnBased => {
            NoticeStrip::WhileMessageShows
        }
        _ => NoticeStrip::Never,
    };
    notices
        .map_unchanged(|notices| &mut notices.strip)
        .set_if_neq(strip);
}
