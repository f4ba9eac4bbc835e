//! `check` and `share` on folders and packs.

use super::*;

const MAZE: &str = "%%%%%\n%..P%\n%%%%%";
const CAVE: &str = r#####"(game: "wanderer", version: 1, map: ["####", "#@X#", "####"])"#####;

fn names(output: &str) -> Vec<&str> {
    let lines = output.lines();
    lines.map(|line| line.split_once(':').unwrap().0).collect()
}

#[test]
fn a_folder_is_checked_and_shared_in_the_order_of_its_menu() {
    let folder = folder_with(&[
        ("level.10", MAZE),
        ("level.2", CAVE),
        ("README", "Two levels."),
    ]);
    let listed = printed(&mut duckman(&folder, "check ."));
    assert_eq!(names(&listed), ["level.2", "level.10"]);
    let code = printed(&mut duckman(&folder, "share ."));
    assert_eq!(code.lines().count(), 1);
    assert_eq!(
        printed(&mut duckman(&folder, &format!("check {code}"))),
        listed
    );
    assert_fails(&mut duckman(&folder, &format!("sim {code}")), 1, "pack");

    let file = printed(&mut duckman(&folder, "share . --file"));
    let other = folder_with(&[("tour.pack", &file)]);
    assert_eq!(printed(&mut duckman(&other, "check tour.pack")), listed);
    assert_fails(
        &mut duckman(&other, "share classic --file"),
        2,
        "only for a pack",
    );
}

#[test]
fn a_broken_level_is_named_and_left_out_of_a_shared_pack() {
    let folder = folder_with(&[("a.lay", MAZE), ("b.lay", "%P?%"), ("c.lay", MAZE)]);
    assert_fails(&mut duckman(&folder, "check ."), 1, "b.lay:1:3");
    let checked = duckman(&folder, "check .").output().unwrap();
    let listed = String::from_utf8(checked.stdout).unwrap();
    assert_eq!(names(&listed), ["a.lay", "b.lay", "c.lay"]);

    let shared = duckman(&folder, "share .").output().unwrap();
    assert!(String::from_utf8_lossy(&shared.stderr).contains("b.lay"));
    let code = String::from_utf8(shared.stdout).unwrap();
    let listed = printed(&mut duckman(&folder, &format!("check {code}")));
    assert_eq!(names(&listed), ["a.lay", "c.lay"]);
}

#[test]
fn a_folder_with_too_many_levels_is_not_shared() {
    let folder = folder_with(&[]);
    for number in 0..101 {
        fs::write(folder.path().join(format!("{number}.lay")), MAZE).unwrap();
    }
    assert_fails(
        &mut duckman(&folder, "share ."),
        1,
        "the limit for a pack is 100",
    );
}

#[test]
fn the_built_in_packs_and_the_manuals_example_are_checked() {
    let manual = include_str!("../../docs/packs.md");
    let example = manual.split("```ron").nth(1).unwrap().split("```").next();
    let folder = folder_with(&[("tour.pack", example.unwrap())]);
    let listed = printed(&mut duckman(&folder, "check tour.pack"));
    assert_eq!(names(&listed), ["Corridor", "Pool"]);
    for (name, count) in [("story", 30), ("bonus", 5)] {
        let listed = printed(&mut duckman(&folder, &format!("check {name}")));
        assert_eq!(listed.lines().count(), count);
    }
}
