//! The enemies of a draft's maze, and the settings for each one's kind and release time.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use bevy::prelude::*;

use super::rule_settings::rules_of;
use crate::{
    games::duckman::{
        components::EnemyKind,
        level::{
            part_tiles::{self, ENEMY_TILES},
            tiles,
        },
    },
    grid::{
        editor::{
            draft::{Draft, DraftMap, PlacedItem},
            settings::{Setting, SettingInput, SettingList, SettingsPage},
        },
        level::{
            data::MAX_ENEMIES,
            ron_text::{from_ron, to_ron_line},
        },
    },
};

/// The symbol of the placed item that holds an enemy's kind and its own release time.
pub(super) const RELEASE: char = '@';

pub(super) const PAGE: SettingsPage = SettingsPage {
    title: "Enemies",
    about: "Choose each enemy's kind, and how long it waits before it moves.",
    settings,
};

/// One enemy of a draft.
#[derive(Clone, Copy)]
pub(crate) struct DraftEnemy {
    pub kind: EnemyKind,
    pub home: IVec2,
    /// The enemy's own release time. Without one, it has that of its kind.
    pub release_ticks: Option<u16>,
    /// Whether the file lists the enemy by its coordinates, instead of showing it on the map.
    is_listed: bool,
}

/// Returns a map's enemies in reading order, followed by the listed ones.
pub(crate) fn enemies_of(draft: &Draft, map: &DraftMap) -> Vec<DraftEnemy> {
    let rules = rules_of(draft);
    let mut cast = rules.enemy_kinds();
    let mut found = Vec::new();
    // This runs on every redraw, and scanning the plain slice is fastest on a large map.
    for (index, &symbol) in map.cells.values().iter().enumerate() {
        let kind = match symbol {
            tiles::WALL | tiles::DOT | tiles::FLOOR => None,
            tiles::ENEMY => cast.next(),
            _ => part_tiles::enemy_kind_of(symbol),
        };
        found.extend(kind.map(|kind| (kind, map.cells.tile_at(index), false)));
    }
    for item in map.items_with(tiles::ENEMY) {
        found.extend(from_ron(&item.extra_ron).map(|kind| (kind, item.tile, true)));
    }

    let releases: Vec<_> = map.items_with(RELEASE).filter_map(read_release).collect();
    let to_enemy = |(kind, home, is_listed)| DraftEnemy {
        kind,
        home,
        release_ticks: releases
            .iter()
            .find(|&&(other, tile, _)| (other, tile) == (kind, home))
            .map(|&(.., ticks)| ticks),
        is_listed,
    };
    found.into_iter().map(to_enemy).collect()
}

/// Removes the release times of enemies that have gone, and puts the items in a file's order.
pub(super) fn drop_unused_releases(draft: &mut Draft, map_index: usize) {
    if draft.maps[map_index].placed_items.is_empty() {
        return;
    }
    let enemies = enemies_of(draft, &draft.maps[map_index]);
    let map = &mut draft.maps[map_index];
    let mut seen = HashSet::new();
    map.placed_items.retain(|item| {
        let Some((kind, tile, _)) = read_release(item) else {
            return true;
        };
        // A digit is an enemy for some numbers of players, and a duck for others.
        let has_enemy = map.cells[tile].is_ascii_digit()
            || enemies.iter().any(|it| (it.kind, it.home) == (kind, tile));
        has_enemy && seen.insert((kind as u8, tile))
    });
    map.placed_items.sort_by_key(|item| Reverse(item.symbol));
}

fn read_release(item: &PlacedItem) -> Option<(EnemyKind, IVec2, u16)> {
    let (kind, ticks) = from_ron(&item.extra_ron).filter(|_| item.symbol == RELEASE)?;
    Some((kind, item.tile, ticks))
}

/// Writes every enemy with its own symbol, because changing one `G` would change the later ones.
fn store_enemies(map: &mut DraftMap, enemies: &[DraftEnemy]) {
    map.placed_items.retain(|item| match item.symbol {
        RELEASE => map.cells[item.tile].is_ascii_digit(),
        symbol => symbol != tiles::ENEMY,
    });
    for enemy in enemies {
        let item = |symbol, extra_ron| PlacedItem {
            symbol,
            tile: enemy.home,
            extra_ron,
        };
        if enemy.is_listed {
            let kind = to_ron_line(&enemy.kind);
            map.placed_items.push(item(tiles::ENEMY, kind));
        } else {
            Arc::make_mut(&mut map.cells)[enemy.home] =
                part_tiles::enemy_tile_of(enemy.kind).symbol;
        }
        if let Some(ticks) = enemy.release_ticks {
            let release = to_ron_line(&(enemy.kind, ticks));
            map.placed_items.push(item(RELEASE, release));
        }
    }
}

fn settings(draft: &Draft, map_index: usize) -> Vec<Setting> {
    let rules = rules_of(draft);
    let enemies = enemies_of(draft, &draft.maps[map_index]);
    // Only Arcade's AI can ambush.
    let offered = ENEMY_TILES
        .iter()
        .filter(|tile| tile.kind != EnemyKind::Ambush || rules.hunting.is_some());
    let (kinds, labels): (Vec<_>, Vec<_>) = offered.map(|tile| (tile.kind, tile.label)).unzip();

    let mut list = SettingList::new(enemies.clone(), move |draft, enemies: Vec<DraftEnemy>| {
        store_enemies(&mut draft.maps[map_index], &enemies);
    });
    for (index, enemy) in enemies.iter().enumerate().take(MAX_ENEMIES) {
        let number = index + 1;
        let kinds = kinds.clone();
        list.add(
            format!("Enemy {number}"),
            part_tiles::enemy_tile_of(enemy.kind).help,
            SettingInput::Choice(labels.clone()),
            kinds.iter().take_while(|&&it| it != enemy.kind).count(),
            move |enemies, choice| enemies[index].kind = kinds[choice as usize],
        );
        let usual_ticks = rules.release_ticks(enemy.kind);
        list.add(
            format!("Enemy {number} waits"),
            "How long this enemy waits before it first moves.",
            SettingInput::Time(0..=u16::MAX.into()),
            enemy.release_ticks.map_or(usual_ticks, u32::from),
            move |enemies, ticks| enemies[index].release_ticks = Some(ticks as u16),
        );
    }
    list.settings
}
