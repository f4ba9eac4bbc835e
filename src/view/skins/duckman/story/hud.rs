//! What the HUD and the results say about a story level.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        level::{campaign::Campaign, goal::BossKind},
        maze::Maze,
        stats::PlayStats,
    },
    grid::{
        level::marks::MarkProgress,
        sim::{game::Game, tick::Status},
    },
    view::{
        formatting::{format_clock, format_number, format_ticks},
        skins::{
            duckman::{coop, goal},
            skin::GameSummary,
        },
        ui::HudStat,
    },
};

pub(super) fn hud_stats(game: &Game) -> Vec<HudStat> {
    let room = format!("{}/{}", game.round(), room_count(game));
    let clock_ticks = game.world().resource::<MarkProgress>().clock_ticks;
    let time = format_ticks(clock_ticks);
    let clock = match &game.level().data.marks {
        Some(marks) if clock_ticks <= marks.time_ticks => {
            HudStat::text("Time", format!("{time}/{}", format_ticks(marks.time_ticks)))
        }
        // A time mark that has been missed is no longer worth showing.
        _ => HudStat::text("Time", time),
    };
    vec![
        goal::goal_stat(game.world()),
        HudStat::text(room_word(game), room),
        clock,
    ]
}

pub(super) fn room_count(game: &Game) -> usize {
    game.world().resource::<Campaign>().own_mazes().len()
}

/// Returns what the current maze is called on screen.
pub(super) fn room_word(game: &Game) -> &'static str {
    match game.world().resource::<Maze>().boss {
        Some(_) => "Phase",
        None => "Room",
    }
}

pub(super) fn boss_name(kind: BossKind) -> &'static str {
    match kind {
        BossKind::Exclamation => "Exclamation Mark",
        BossKind::Tilde => "Tilde",
        BossKind::Hash => "Hash",
        BossKind::Question => "Question Mark",
        BossKind::FullStop => "Full Stop",
    }
}

pub(super) fn ending_text(game: &Game) -> String {
    // Only a game between bots ends without a win.
    if game.status() != Status::Won {
        let room = room_word(game).to_lowercase();
        return format!("Stopped in {room} {}.", game.round());
    }
    match &game.world().resource::<Maze>().boss {
        Some(boss) => format!("You beat the {}.", boss_name(boss.kind)),
        None => goal::describe_win(*game.world().resource()).to_owned(),
    }
}

pub(super) fn summarise_level(game: &Game) -> GameSummary {
    if game.options().is_party() {
        return coop::summarise_game(game);
    }
    let progress = game.world().resource::<MarkProgress>();
    let stats = game.world().resource::<PlayStats>();
    GameSummary {
        stats: vec![
            ("Time", format_clock(progress.clock_ticks)),
            ("Caught", format_number(progress.failures.into())),
            ("Dots", format_number(stats.game.dots.into())),
            ("Knockouts", format_number(stats.game.enemies.into())),
        ],
        ..default()
    }
}
