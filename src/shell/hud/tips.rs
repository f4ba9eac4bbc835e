//! Lines on how to play, shown during a game: how to steer by touch, and a first game's lessons.

use bevy::prelude::*;

use crate::{
    shell::{
        input::InputState,
        mode::{FrameSystems, PlayState},
        play::PlaySession,
        storage::{scores::ScoreStore, settings::Settings},
    },
    view::{
        skins::TutorialTip,
        stage::StagedGame,
        ui::{Notices, icons},
    },
};

/// A lesson stays at least as long as the first, and if no other is waiting, as long as the second.
const LESSON_TICKS: (usize, usize) = (75, 180);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enrol)
        .add_systems(Update, (coach, show).chain().in_set(FrameSystems::Hud));
}

/// On the staged game of a player who has no score in that game yet.
#[derive(Component, Default)]
struct Coaching {
    /// The last is the one on show, if any is.
    told: Vec<TutorialTip>,
    /// The tick on which it came up, while it is on show.
    since: Option<usize>,
}

fn enrol(
    added: On<Add, PlaySession>,
    mut commands: Commands,
    staged: Query<&StagedGame>,
    ledger: Res<ScoreStore>,
) {
    let Ok(StagedGame { skin, .. }) = staged.get(added.entity) else {
        return;
    };
    if skin.tutorial_tips.is_some()
        && ledger
            .scores
            .tables
            .iter()
            .all(|table| table.game != skin.kind.id)
    {
        commands.entity(added.entity).insert(Coaching::default());
    }
}

fn coach(present: Single<(&mut StagedGame, &mut Coaching)>, controls: Res<InputState>) {
    let (mut staged, mut coaching) = present.into_inner();
    let Some(lessons) = staged
        .skin
        .tutorial_tips
        .filter(|_| !controls.needs_touch_tip())
    else {
        return;
    };
    let (apt, tick) = (lessons(&mut staged.game.reader()), staged.game.tick());
    let shown_for = coaching
        .since
        .map_or(usize::MAX, |since| tick.saturating_sub(since));
    let is_outdated = coaching
        .told
        .last()
        .is_some_and(|shown| shown.is_urgent && !apt.contains(shown));
    match apt
        .into_iter()
        .find(|advice| !coaching.told.contains(advice))
    {
        Some(next) if next.is_urgent || is_outdated || shown_for >= LESSON_TICKS.0 => {
            coaching.told.push(next);
            coaching.since = Some(tick);
        }
        _ if is_outdated || shown_for >= LESSON_TICKS.1 => coaching.since = None,
        _ => {}
    }
}

fn show(
    present: Option<Single<(&StagedGame, Option<&Coaching>)>>,
    (controls, settings, playing): (
        Res<InputState>,
        Res<Settings>,
        Option<Res<State<PlayState>>>,
    ),
    mut notices: ResMut<Notices>,
) {
    // In a game that waits for her, the board can make room for a tip or a notice just while there is one.
    let waits = |staged: &StagedGame| staged.skin.turn_actions.is_some();
    let (is_coached, waits) = present.as_ref().map_or((false, false), |present| {
        (present.1.is_some(), waits(present.0))
    });
    let running = present.filter(|_| playing.is_some_and(|playing| *playing == PlayState::Running));
    let tip = running
        .map(Single::into_inner)
        .and_then(|(StagedGame { skin, .. }, coaching)| {
            let lesson = coaching.and_then(|coaching| {
                coaching
                    .since
                    .and(coaching.told.last())
                    .map(|advice| advice.tip)
            });
            let (icon, text) = controls
                .needs_touch_tip()
                .then_some((icons::SWIPE, skin.swipe_tip))
                .or(lesson)?;
            Some((icon, controls.fill_in_keys(&settings.bindings, skin, text)))
        });
    let has_strip = is_coached
        || (waits
            && (tip.is_some() || notices.announcement.is_some() || !notices.queue.is_empty()));
    notices
        .reborrow()
        .map_unchanged(|notices| &mut notices.reserves_strip)
        .set_if_neq(has_strip);
    notices
        .map_unchanged(|notices| &mut notices.tip)
        .set_if_neq(tip);
}
