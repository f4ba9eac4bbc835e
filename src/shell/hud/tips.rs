//! Shows tips during a game: how to steer by touch, and the tutorial tips that are not yet learnt.

use bevy::prelude::*;

use crate::{
    grid::level::game_kind::Pace,
    shell::{
        input::InputState,
        mode::{FrameSystems, PlayState},
        play::PlaySession,
        storage::settings::{ChangeSettings, Settings},
    },
    view::{
        skins::skin::{Skin, TipStatus, TutorialTip},
        stage::StagedGame,
        ui::{NoticeStrip, Notices, icons},
    },
};

/// The time that it takes to read a tip. Only an urgent tip replaces another sooner.
const MIN_TIP_TICKS: usize = 90;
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

/// The progress of the tutorial. The staged game has this if it began with a tip left to learn.
#[derive(Component, Default)]
struct TutorialProgress {
    shown: Option<ShownTip>,
}

/// The tip that is on screen.
#[derive(Clone, Copy)]
struct ShownTip {
    /// The tip, with the status that it had when it appeared.
    tip: TutorialTip,
    since_tick: usize,
}

/// Returns the name under which [`Settings::learnt_tips`] lists a tip.
fn stored_name(skin: &Skin, tip: &TutorialTip) -> String {
    format!("{}/{}", skin.kind.id, tip.id)
}

/// Returns the tips of the game's tutorial that the player has not learnt yet.
fn tips_to_learn(staged: &mut StagedGame, settings: &Settings) -> Vec<TutorialTip> {
    let skin = staged.skin;
    let Some(find_tips) = skin.tutorial_tips else {
        return Vec::new();
    };
    let mut tips = find_tips(&mut staged.game.reader());
    tips.retain(|tip| !settings.learnt_tips.contains(&stored_name(skin, tip)));
    tips
}

fn start_tutorial(
    added: On<Add, PlaySession>,
    mut commands: Commands,
    mut games: Query<&mut StagedGame>,
    settings: Res<Settings>,
) {
    if let Ok(mut staged) = games.get_mut(added.entity)
        && !tips_to_learn(&mut staged, &settings).is_empty()
    {
        commands
            .entity(added.entity)
            .insert(TutorialProgress::default());
    }
}

/// Records the tips that have been learnt, and moves on to the next tip that applies.
fn advance_tutorial(
    mut commands: Commands,
    current: Single<(&mut StagedGame, &mut TutorialProgress)>,
    input: Res<InputState>,
    settings: Res<Settings>,
) {
    let (mut staged, mut tutorial) = current.into_inner();
    // The touch tip uses the same space, so the tutorial waits for it.
    if input.needs_touch_tip() {
        return;
    }
    let mut tips = tips_to_learn(&mut staged, &settings);
    let tick = staged.game.tick();
    let shown_for = |ticks: usize| {
        let shown = tutorial.shown?;
        let is_read = shown.tip.status == TipStatus::Applies && tick >= shown.since_tick + ticks;
        is_read.then_some(shown.tip.id)
    };
    let read_id = shown_for(MIN_TIP_TICKS);
    let has_expired = shown_for(MAX_TIP_TICKS).is_some();

    let is_learnt =
        |tip: &mut TutorialTip| tip.status == TipStatus::Followed || Some(tip.id) == read_id;
    for tip in tips.extract_if(.., is_learnt) {
        let name = stored_name(staged.skin, &tip);
        commands.trigger(ChangeSettings::new(move |settings| {
            settings.learnt_tips.insert(name.clone());
        }));
    }

    let first_with = |status| tips.iter().copied().find(|tip| tip.status == status);
    let show = |tip| ShownTip {
        tip,
        since_tick: tick,
    };
    let ordinary_tip = tutorial
        .shown
        .filter(|shown| shown.tip.status == TipStatus::Applies && !has_expired);
    tutorial.shown = if let Some(urgent) = first_with(TipStatus::Urgent) {
        Some(show(urgent))
    } else if ordinary_tip.is_some() && read_id.is_none() {
        ordinary_tip
    } else {
        first_with(TipStatus::Applies).map(show).or(ordinary_tip)
    };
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
            tutorial?.shown?.tip.tip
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
    session: Option<Single<&PlaySession>>,
    notices: ResMut<Notices>,
) {
    let strip = match current.as_deref() {
        // An online game's players are in the strip.
        _ if session.is_some_and(|session| session.setup.online.is_some()) => NoticeStrip::Always,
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
