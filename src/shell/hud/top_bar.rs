//! Fills in the bar above the board: the level's title, the score and the other statistics.

use bevy::prelude::*;

use super::{descriptions::describe_rules, goal::medal_goal, visibility::is_hud_visible};
use crate::{
    grid::{
        level::{medals::Measure, text::printable},
        sim::{game::Game, replay::FULL_SPEED},
    },
    shell::{
        mode::FrameSystems,
        play::{BestRun, PlaySession, ReplayViewer},
        storage::score_store::ScoreStore,
    },
    view::{
        formatting::{format_clock, format_number, format_ticks},
        rendering::{ghost::RaceGhost, seat_names::SHORT_NAME_LENGTH},
        stage::StagedGame,
        theme::{SUCCESS, WARNING},
        ui::{Hud, HudStat, truncate_with_ellipsis},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_hud.run_if(is_hud_visible).in_set(FrameSystems::Hud),
    );
}

fn update_hud(
    current: Single<(&mut StagedGame, Option<&PlaySession>, Option<&ReplayViewer>)>,
    best_run: Option<Single<&BestRun>>,
    ghost: Option<Single<&RaceGhost>>,
    score_store: Res<ScoreStore>,
    mut hud: ResMut<Hud>,
) {
    let (mut staged, session, viewer) = current.into_inner();
    let mut skin_stats = (staged.skin.hud_stats)(&mut staged.game.reader());
    let game = &staged.game;
    let title = printable(&game.level().title);
    let subtitle = subtitle(game, session, viewer);

    // A party's seats need the whole bar.
    if game.options().is_party() {
        for stat in &mut skin_stats {
            if let Some(seat) = stat.seat {
                stat.label = truncate_with_ellipsis(staged.seat_names.get(seat), SHORT_NAME_LENGTH);
            }
        }
        hud.set_if_neq(Hud {
            title,
            subtitle,
            stats: skin_stats,
            goal: None,
        });
        return;
    }

    // The order matters, because a narrow window leaves out the last statistics.
    let mut stats = match viewer {
        // A level with marks is about its goal and its clock, which the skin shows.
        _ if game.mark_progress().is_some() => Vec::new(),
        Some(viewer) => replay_stats(game, viewer),
        None => vec![result_stat(game)],
    };
    stats.extend(skin_stats);
    let mut goal = None;
    if let Some(session) = session {
        let best = score_store.scores.best(game.level());
        let best = best.filter(|_| game.counts_for_medals());
        let lead = ghost
            .and_then(|ghost| game.result().checked_signed_diff(ghost.game.result()))
            .or_else(|| best_run?.lead_of(game));
        add_comparison_stats(&mut stats, game, session, lead, best);
        goal = medal_goal(game, best);
    }
    if game.level().kind.measure != Measure::Score {
        stats.push(HudStat::text("Score", format_number(game.score())));
    }
    hud.set_if_neq(Hud {
        title,
        subtitle,
        stats,
        goal,
    });
}

/// Returns the statistic that the game's medals are awarded for.
fn result_stat(game: &Game) -> HudStat {
    let label = match game.level().kind.measure {
        Measure::Score => "Score",
        Measure::Length => "Length",
        Measure::Moves => "Moves",
    };
    let stat = HudStat::text(label, format_number(game.result()));
    with_room_for_score(stat, game, label, "")
}

/// In a timed game, keeps room in a statistic for a score as long as the gold medal's. Such a game
/// changes its figures quickly, and they would otherwise push each other about.
fn with_room_for_score(stat: HudStat, game: &Game, widest_label: &str, sign: &str) -> HudStat {
    let level = &game.level().data;
    match (level.duration_ticks, level.medals) {
        (Some(_), Some(medals)) => stat.with_room_for(
            widest_label,
            &format!("{sign}{}", format_number(medals.gold.into())),
        ),
        _ => stat,
    }
}

/// Returns a replay's first statistics: its result so far, and its position.
fn replay_stats(game: &Game, viewer: &ReplayViewer) -> Vec<HudStat> {
    let tick = game.tick();
    let length = viewer.length();
    if game.level().kind.pace.is_turn_based() {
        return vec![HudStat::text("Move", format!("{tick} / {length}"))];
    }
    let mut stats = vec![result_stat(game)];
    // A timed game's skin already shows a clock.
    if game.level().data.duration_ticks.is_none() {
        let time = format!("{} / {}", format_ticks(tick), format_ticks(length));
        stats.push(HudStat::text("Time", time));
    }
    stats
}

/// Adds the statistics that compare the game with the rival's, or with the player's best.
fn add_comparison_stats(
    stats: &mut Vec<HudStat>,
    game: &Game,
    session: &PlaySession,
    lead: Option<i64>,
    best: Option<u64>,
) {
    let rival = session.setup.rival.as_ref();
    if let Some(rival_result) = rival.and_then(|rival| rival.result) {
        // A race in a level with marks is against the clock, so a lead in points means nothing.
        if game.mark_progress().is_some() {
            stats.push(HudStat::text(
                "To beat",
                format_clock(rival_result as usize),
            ));
            return;
        }
        stats.insert(1, HudStat::text("To beat", format_number(rival_result)));
    }
    if let Some(lead) = lead {
        // The lead goes near the front, so that a phone has room for it.
        let index = if rival.is_some() { 1 } else { 2 };
        let stat = with_room_for_score(lead_stat(lead), game, "Behind", "+");
        stats.insert(index.min(stats.len()), stat);
    } else if let Some(best) = best {
        // A score is the best as soon as it passes the old one, but moves count only after a win.
        let best = match game.level().kind.measure {
            Measure::Moves => best,
            _ => best.max(game.result()),
        };
        let stat = HudStat::text("Best", format_number(best));
        stats.push(with_room_for_score(stat, game, "Best", ""));
    }
}

fn lead_stat(lead: i64) -> HudStat {
    let amount = format_number(lead.unsigned_abs());
    match lead {
        ..0 => HudStat::text("Behind", format!("-{amount}")).with_colour(WARNING),
        0 => HudStat::text("Even", "0"),
        1.. => HudStat::text("Ahead", format!("+{amount}")).with_colour(SUCCESS),
    }
}

/// Returns the line under the title, such as "Practice · difficulty 3".
fn subtitle(game: &Game, session: Option<&PlaySession>, viewer: Option<&ReplayViewer>) -> String {
    let parts = match (viewer, session) {
        (Some(viewer), _) => replay_subtitle_parts(game, viewer),
        (None, Some(session)) => session_subtitle_parts(game, session),
        (None, None) => describe_rules(game),
    };
    // Non-breaking spaces let the line wrap between two parts, but not inside one.
    let parts: Vec<String> = parts
        .iter()
        .map(|part| part.replace(' ', "\u{a0}"))
        .collect();
    parts.join(" · ")
}

fn replay_subtitle_parts(game: &Game, viewer: &ReplayViewer) -> Vec<String> {
    let mut parts = vec![format!("Replay at {}", viewer.speed_label())];
    // A party's seats leave no room for more.
    if game.options().is_party() {
        return parts;
    }
    if !game.level().kind.pace.is_turn_based() {
        parts.push(format!("tick {}", game.tick()));
    }
    parts.extend(describe_rules(game));
    parts
}

fn session_subtitle_parts(game: &Game, session: &PlaySession) -> Vec<String> {
    let mut parts = describe_rules(game);
    if session.setup.is_test {
        parts.insert(0, "Test".to_owned());
    } else if let Some(rival) = &session.setup.rival {
        parts = vec![format!("Racing {}", printable(rival.player_label()))];
    } else if session.is_practice() {
        parts.insert(0, "Practice".to_owned());
    }
    if let Some(cup) = &session.setup.cup {
        parts = vec![format!("Cup {}", cup.next_round_name())];
    }
    if session.setup.online.is_some() && session.setup.party.people().next().is_none() {
        parts.insert(0, "Watching".to_owned());
    }
    if session.speed < FULL_SPEED {
        parts.push(format!("{}% speed", session.speed));
    }
    parts
}
