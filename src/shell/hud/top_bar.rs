//! The figures above the board, and a game's own text beside and under it.

use bevy::prelude::*;

use super::goal::goal;
use crate::{
    grid::{
        level::{game_kind::GameKind, loaded::pluralise, medals::Measure, source::printable},
        sim::{game::Game, replay::FULL_SPEED},
    },
    shell::{
        mode::{FrameSystems, Mode},
        play::{BestRun, PlaySession, ReplayViewer},
        storage::scores::ScoreStore,
    },
    view::{
        feedback::PauseKind,
        rendering::ghost::RaceGhost,
        stage::StagedGame,
        theme::{GOLD, SUCCESS, WARNING, format_number, format_points, format_ticks},
        ui::{Hud, HudStat, MenuPanel, PageLayout, TextLine, TextPanels},
    },
};

pub(super) fn plugin(app: &mut App) {
    let fill = (
        (fill_hud, fill_margins).run_if(not(is_covered)),
        clear.run_if(is_covered),
    )
        .run_if(in_state(Mode::Play).or_else(in_state(Mode::Replay)));
    app.add_systems(Update, fill.in_set(FrameSystems::Hud))
        .add_systems(OnExit(Mode::Play), clear)
        .add_systems(OnExit(Mode::Replay), clear);
}

fn clear(mut hud: ResMut<Hud>, mut margins: ResMut<TextPanels>) {
    hud.set_if_neq(default());
    margins.set_if_neq(default());
}

fn is_covered(panel: Res<MenuPanel>) -> bool {
    panel
        .0
        .as_ref()
        .is_some_and(|page| page.layout.hides_bars())
}

fn fill_hud(
    shown: Single<(&mut StagedGame, Option<&PlaySession>, Option<&ReplayViewer>)>,
    (best_run, ghost): (Option<Single<&BestRun>>, Option<Single<&RaceGhost>>),
    ledger: Res<ScoreStore>,
    mut hud: ResMut<Hud>,
) {
    let (mut staged, play, viewer) = shown.into_inner();
    let own = (staged.skin.hud_stats)(&mut staged.game.reader());
    let (game, level) = (&staged.game, staged.game.level());
    let (measure, mut facts) = (level.kind.measure, describe_options(game));
    facts.retain(|fact| !fact.starts_with("seed"));
    let mut gauges = vec![HudStat::text(
        ["Score", "Length", "Moves"][measure as usize],
        format_number(game.result()),
    )];
    let rival = play.and_then(|play| play.setup.rival.as_ref());
    if let Some(viewer) = viewer {
        facts.insert(0, format!("Replay at {}", viewer.rate().1));
        let (done, all) = (game.tick(), viewer.length());
        if level.kind.pace.is_turn_based() {
            gauges[0] = HudStat::text("Move", format!("{done} / {all}"));
        } else {
            facts.insert(1, format!("tick {done}"));
            // A timed game has a clock of its own.
            let time = || {
                HudStat::text(
                    "Time",
                    format!("{} / {}", format_ticks(done), format_ticks(all)),
                )
            };
            gauges.extend(level.data.duration_ticks.is_none().then(time));
        }
    } else if play.is_some_and(|play| play.setup.is_test) {
        facts.insert(0, "Test".to_owned());
    } else if let Some(rival) = rival {
        facts = vec![format!("Racing {}", printable(rival.player_label()))];
    } else if play.is_some_and(PlaySession::is_practice) {
        facts.insert(0, "Practice".to_owned());
    }
    if game.options().is_party() {
        // Its seats need all the room, so a replay gives only its speed.
        if viewer.is_some() {
            facts.truncate(1);
        }
        hud.set_if_neq(Hud {
            title: printable(&level.title),
            subtitle: subtitle_of(play, facts),
            stats: own,
            goal: None,
        });
        return;
    }
    gauges.extend(own);
    let best = ledger
        .scores
        .best(level)
        .filter(|_| play.is_some() && game.counts_for_medals());
    let so_far = |best: u64| {
        if measure == Measure::Moves {
            best
        } else {
            best.max(game.result())
        }
    };
    let lead = ghost.and_then(|ghost| game.result().checked_signed_diff(ghost.game.result()));
    if let Some(to_beat) = rival.and_then(|rival| rival.result) {
        gauges.insert(1, HudStat::text("To beat", format_number(to_beat)));
    }
    match lead.or_else(|| best_run?.lead_of(game)) {
        // Early in the list, since the last gauges are left out on a phone.
        Some(lead) => gauges.insert(
            if rival.is_some() {
                1
            } else {
                2.min(gauges.len())
            },
            lead_gauge(lead),
        ),
        None => gauges.extend(best.map(|best| HudStat::text("Best", format_number(so_far(best))))),
    }
    gauges.extend(
        (measure != Measure::Score).then(|| HudStat::text("Score", format_number(game.score()))),
    );

    let goal = play.and_then(|_| goal(game, best));
    hud.set_if_neq(Hud {
        title: printable(&level.title),
        subtitle: subtitle_of(play, facts),
        stats: gauges,
        goal,
    });
}

fn subtitle_of(play: Option<&PlaySession>, mut facts: Vec<String>) -> String {
    facts.extend(
        play.filter(|play| play.speed < FULL_SPEED)
            .map(|play| format!("{}% speed", play.speed)),
    );
    // A line may break between two facts, but not inside one.
    Vec::from_iter(facts.iter().map(|fact| fact.replace(' ', "\u{a0}"))).join(" · ")
}

fn lead_gauge(lead: i64) -> HudStat {
    let (label, sign, colour) = match lead {
        ..0 => ("Behind", "-", WARNING),
        0 => return HudStat::text("Even", "0"),
        _ => ("Ahead", "+", SUCCESS),
    };
    HudStat::text(
        label,
        format!("{sign}{}", format_number(lead.unsigned_abs())),
    )
    .with_colour(colour)
}

fn fill_margins(
    staged: Single<&StagedGame>,
    panel: Res<MenuPanel>,
    mut margins: ResMut<TextPanels>,
) {
    // While a puzzle's turn is still being shown, its text would give the end away.
    if staged
        .feedback
        .current_pause()
        .is_none_or(|beat| beat.kind != PauseKind::TurnAnimation)
    {
        let mut own = (staged.skin.text_panels)(&staged.game, staged.cursor_tile);
        if let Some(guidance) = staged.hint_overlay() {
            own.footer.clone_from(&guidance.lines);
        }
        own.footer.extend(
            staged
                .stop_reason
                .iter()
                .map(|excuse| TextLine::new(printable(excuse), GOLD)),
        );
        own.has_docked_page = panel
            .0
            .as_ref()
            .is_some_and(|page| page.layout == PageLayout::Dock);
        margins.set_if_neq(own);
    }
}

/// What, with the level, decides this game. A rule variant takes the seed's place, and is named only if it is unusual.
pub(crate) fn describe_options(game: &Game) -> Vec<String> {
    let (level, options) = (game.level(), game.options());
    let difficulty = level
        .difficulty(&options)
        .map(|difficulty| format!("difficulty {difficulty}"));
    let rest = match level.variant(&options) {
        None => Some(format!("seed {}", options.seed)),
        Some(_) if level.uses_standard_variant(&options) => None,
        Some(variant) => Some(variant.label.to_owned()),
    };
    difficulty.into_iter().chain(rest).collect()
}

/// "1,230 points", or for a party, whose score is not what it is about, "party of 3".
pub(crate) fn describe_score(score: u64, players: usize) -> String {
    if players > 1 {
        format!("party of {players}")
    } else {
        format_points(score)
    }
}

/// "3:07", or "52 moves".
pub(crate) fn describe_length(kind: Option<&GameKind>, ticks: usize) -> String {
    if kind.is_some_and(|kind| kind.pace.is_turn_based()) {
        pluralise(ticks, "move", "moves")
    } else {
        format_ticks(ticks)
    }
}
