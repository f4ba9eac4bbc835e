//! The story's parts, the settings, and the editors of courses and arenas.

use super::*;
use crate::{
    games::duckman::{components::Enemy, components::ReleaseTimer},
    grid::sim::{game::Game, options::Options},
};

fn choose_goal(editor: &mut LevelEditor, name: &str) {
    let mut palette = editor.draft.editor_spec().palette.iter();
    let goal = palette.find(|tile| tile.goal.is_some() && tile.name == name);
    stroke(
        editor,
        EditorTool::Brush,
        goal.unwrap().symbol,
        (0, 0),
        (0, 0),
    );
    assert!(editor.has_goal(goal.unwrap()));
}

/// Returns each enemy's kind and the ticks that it waits, in a game of the draft.
fn enemies_in_play(editor: &LevelEditor) -> Vec<String> {
    let mut game = Game::new(&editor.draft.to_level().unwrap(), Options::default());
    let world = game.world_mut();
    let mut query = world.query::<(&Enemy, &ReleaseTimer)>();
    let mut enemies: Vec<_> = query.iter(world).collect();
    enemies.sort_by_key(|(enemy, _)| (enemy.home.x, enemy.index));
    let describe =
        |(enemy, timer): (&Enemy, &ReleaseTimer)| format!("{:?} {}", enemy.kind, timer.0);
    enemies.into_iter().map(describe).collect()
}

#[test]
fn the_palette_has_every_tile_that_the_story_uses_with_a_sentence_for_each() {
    for level in editable_levels().filter(|level| level.data.marks.is_some()) {
        let draft = Draft::from_level(&level).unwrap();
        for &symbol in draft.maps.iter().flat_map(|map| map.cells.values()) {
            let tile = draft.editor_spec().palette_tile(symbol);
            assert!(tile.is_some_and(|it| it.about.ends_with('.')), "{symbol:?}");
        }
    }
}

#[test]
fn choosing_a_goal_paints_nothing_and_the_boss_comes_and_goes_with_its_goal() {
    let mut editor = maze(&["%P.+.%"]);
    let plain = editor.draft.to_text();
    choose_goal(&mut editor, "Survive");
    set(&mut editor, "Seconds", 12);
    assert!(editor.draft.to_text().contains("goal: Survive(12),"));
    choose_goal(&mut editor, "Boss");
    set(&mut editor, "Attack 3", 5);
    set(&mut editor, "Attack 1", 0);
    let text = editor.draft.to_text();
    assert!(
        text.contains("attacks: [Column, Blast]") && !text.contains("goal"),
        "{text}"
    );
    choose_goal(&mut editor, "Dots");
    assert_eq!(editor.draft.to_text(), plain);
}

#[test]
fn one_enemy_gets_its_own_kind_and_release_time_and_the_others_keep_theirs() {
    let mut editor = maze(&["%P.GGG%"]);
    assert_eq!(
        enemies_in_play(&editor),
        ["Chase 0", "Wander 180", "Wall 360"]
    );
    set(&mut editor, "Enemy 1", 2);
    set(&mut editor, "Enemy 3 waits", 45);
    assert_eq!(
        enemies_in_play(&editor),
        ["Wall 360", "Wander 180", "Wall 45"]
    );
    stroke(&mut editor, EditorTool::Brush, '[', (5, 0), (5, 0));
    assert_eq!(enemies_in_play(&editor)[2], "Wander 180");

    // Classic's three enemies are listed on one tile.
    let mut classic = copy_of("classic");
    set(&mut classic, "Enemy 2 waits", 30);
    assert_eq!(
        enemies_in_play(&classic),
        ["Chase 0", "Wander 30", "Wall 360"]
    );
}

#[test]
fn every_speed_is_valid_under_every_set_of_rules() {
    for name in ["classic", "arcade", "story-1-1", "overflow", "quick-peck"] {
        for speed in [1, 2, 7, 8, 13, 30, 49] {
            let mut editor = copy_of(name);
            editor.draft.maps.truncate(1);
            set(&mut editor, "Duck speed", speed);
            set(&mut editor, "Enemy speed", speed);
            let level = editor.draft.to_level();
            assert!(
                level.is_ok(),
                "{name}, {speed}: {}",
                level.err().unwrap().message
            );
        }
    }
}

#[test]
fn lives_and_egg_time_reach_the_game_and_undoing_them_brings_the_named_rules_back() {
    let mut editor = maze(&["%P.o%"]);
    set(&mut editor, "Lives", 7);
    set(&mut editor, "Egg time", 45);
    let level = editor.draft.to_level().unwrap();
    assert!(
        Game::new(&level, Options::default())
            .to_json()
            .contains(r#""lives":7"#)
    );
    assert!(level.data.text.contains("edible_ticks: 45,"));
    set(&mut editor, "Lives", 3);
    set(&mut editor, "Egg time", 300);
    assert!(!editor.draft.to_text().contains("rules"));
}

#[test]
fn a_course_has_one_middle_whichever_half_it_is_painted_beside() {
    let mut editor = copy_of("overflow-sprint");
    editor.show_map(3);
    stroke(&mut editor, EditorTool::Brush, 'G', (16, 10), (16, 10));
    assert!(
        editor
            .draft
            .maps
            .iter()
            .all(|map| map.cells[IVec2::new(16, 10)] == 'G')
    );
    assert_eq!(
        editor.draft.to_level().unwrap().data.contents_summary,
        "9 halves, 3 hunters"
    );

    stroke(&mut editor, EditorTool::Brush, '.', (14, 7), (14, 7));
    let (text, _) = status(&mut editor);
    assert!(
        text.contains("belongs in a half, not in the middle"),
        "{text}"
    );
    assert_eq!(*editor.validation.problem_tiles(0), [IVec2::new(14, 7)]);
    editor.undo();
    set(&mut editor, "Half width", 15);
    editor.resize(editor.current_map().size() + IVec2::Y);
    let level = editor.draft.to_level().unwrap();
    assert_eq!(level.data.size, IVec2::new(37, 22));
}

#[test]
fn a_problem_in_a_later_arena_is_marked_on_that_arena() {
    let mut editor = copy_of("pecking-order");
    editor.show_map(1);
    stroke(&mut editor, EditorTool::Brush, '.', (0, 0), (0, 0));
    let (text, tiles) = status(&mut editor);
    assert_eq!(text, "This cannot be reached from the first start.");
    assert_eq!(tiles, [IVec2::ZERO]);
}

#[test]
fn a_problem_is_worded_without_the_files_lines_or_field_names() {
    let status = maze(&["%%%%%%%", "%.PR .%", "%%%%%%%"]).status_line().text;
    assert!(
        status.starts_with("The duck can get stuck here") && !status.contains("line"),
        "{status}"
    );
    let status = maze(&["%%%%%", "%P.&%", "%%%%%"]).status_line().text;
    assert!(status.contains("the maze has no boss"), "{status}");
}

#[test]
fn narrowing_a_course_and_widening_it_again_restores_every_half() {
    let mut editor = copy_of("overflow");
    let before = editor.draft.clone();
    let size = editor.current_map().size();
    editor.resize(size.with_x(5));
    editor.resize(size);
    assert!(editor.draft == before);
    editor.reorient(crate::grid::editor::palette::Reorientation::FlipHorizontally);
    assert!(
        editor.draft == before,
        "the half must not change places with the middle"
    );
}
