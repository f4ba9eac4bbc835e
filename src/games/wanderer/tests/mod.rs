//! Wanderer's rules, each shown on a small cave. Pictures leave out the border.

mod caves;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::cave::CaveProgress;
use crate::{
    games::testing::{parse_error, press, seeded_config, start, state},
    grid::{
        level::loaded::{Level, Options},
        sim::{game::Game, physics::Physics, replay::Replay, tick::Status},
    },
};

/// Rows are separated by spaces.
pub(super) fn text_of(picture: &str, limit: u32) -> String {
    let rows: Vec<_> = picture.split(' ').map(|row| format!("#{row}#\n")).collect();
    let wall = "#".repeat(rows[0].len() - 1);
    format!(
        "{} {} {limit}\nTest\n{wall}\n{}{wall}\n",
        wall.len(),
        rows.len() + 2,
        rows.concat()
    )
}

fn play_by(physics: Physics, picture: &str, keys: &str) -> Game {
    press(
        start(
            &text_of(picture, 0),
            Options::default().with_physics(physics),
        ),
        keys,
    )
}

pub(super) fn play(picture: &str, keys: &str) -> Game {
    play_by(Physics::Depth, picture, keys)
}

fn picture(game: &mut Game) -> String {
    let rows: Vec<String> = serde_json::from_value(state(game)["grid"].take()).unwrap();
    rows[1..rows.len() - 1]
        .iter()
        .map(|row| &row[1..row.len() - 1])
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
fn assert_becomes(before: &str, keys: &str, after: &str, score: u64) {
    let mut game = play(before, keys);
    assert_eq!((picture(&mut game).as_str(), game.score()), (after, score));
}

#[test]
fn the_exit_opens_when_every_star_is_collected() {
    assert_becomes("*:@X", "R", "*:@X", 0);
    assert_becomes("*:@X", "LLRRR", "...X", 261);
    assert_eq!(play("@X", "R").status(), Status::Won);
}

#[test]
fn a_limit_allows_that_many_turns_and_a_capsule_adds_to_it() {
    let after = |keys| {
        let mut game = press(start(&text_of("@C", 2), Options::default()), keys);
        (game.status(), state(&mut game)["moves_left"].take())
    };
    assert_eq!(after(".L"), (Status::Playing, json!(0)));
    assert_eq!(after(".LR"), (Status::Lost, json!(0)));
    assert_eq!(after(".R"), (Status::Playing, json!(250)));
    assert_eq!(state(&mut play("@C", "R"))["moves_left"], Value::Null);
}

#[test]
fn a_mover_hangs_until_the_space_in_front_of_it_is_triggered() {
    assert_becomes("O... ..@. ....", ".R", "O... ...@ ....", 0);
    assert_becomes("O... .@.. ....", "R", ".... ..@. O...", 0);
    assert_becomes(".... .@.. ^...", "R", "^... ..@. ....", 0);
    assert_becomes(">@.. ....", "D", "...> .@..", 0);
}

#[test]
fn only_a_moving_boulder_or_arrow_kills() {
    assert_becomes("O. :@", "L", "O. @.", 1);
    assert_becomes("O @ .", "D", ". O ?", 0);
    assert_becomes(">@.", "R", ".>?", 0);
    assert_becomes(". @ ^", "U", "@ ^ .", 0);
    assert_eq!(
        play("O @ .", "D").world().resource::<CaveProgress>().killer,
        Some("a boulder")
    );
}

#[test]
fn movers_are_pushed_across_their_heading_and_never_along_it() {
    assert_becomes("@O. ==.", "R", ".@. ==O", 0);
    assert_becomes("@ O .", "D", "@ O .", 0);
    assert_becomes("@<.", "R", "@<.", 0);
    assert_becomes("@OM", "R", ".@O", 100);
    assert_becomes("@^M", "R", "@^M", 0);
}

#[test]
fn movers_slide_off_boulders_and_deflectors_and_arrows_pop_balloons() {
    assert_becomes("@O.. =... =.O.", "R", ".@.. =... =OO.", 0);
    assert_becomes(r"@O.. ==\.", "R", r".@.. ==\O", 0);
    assert_becomes(r"@O.. ==/.", "R", r".@O. ==/.", 0);
    assert_becomes("@== >=. .^/ ===", "D", ".== @=. .>/ ===", 0);
}

#[test]
fn a_landmine_kills_and_a_teleport_clears_its_arrival_point() {
    assert_becomes("@!", "R", ".?", 0);
    assert_becomes("@T=A", "R", "..=@", 20);
    assert_becomes("@T", "R", "@.", 0);
    assert_becomes("T@=A.M", ".L", "..=?M.", 20);
    assert_becomes("T@=AM", ".L", "..=@.", 20);
    assert_becomes("T@=SA", ".L", "..=.?", 20);
}

#[test]
fn the_monster_closes_the_longer_distance_first_and_dies_under_a_boulder() {
    assert_becomes("@... ...M", ".", "@... ..M.", 0);
    assert_becomes("@.M", "..", "?M.", 0);
    assert_becomes("@O. ==M", "R", ".@. ==O", 100);
}

#[test]
fn a_baby_follows_the_wall_through_earth_and_fills_a_cage() {
    assert_becomes("S:. ==+ @==", "..", ".:S ==+ @==", 0);
    assert_becomes("S:. ==+ @==", "...", ".:. ==* @==", 20);
    assert_becomes("S.@", "..", "..?", 0);
}

#[test]
fn breadth_first_moves_everything_together_and_creatures_before_it() {
    let mut together = play_by(Physics::Breadth, "@O.= =:.M", "R");
    assert_eq!(
        (picture(&mut together).as_str(), together.score()),
        (".@.= =:O.", 100)
    );
    assert_becomes("@O.= =:.M", "R", ".@.= =:OM", 0);
}

#[test]
fn the_cave_chooses_its_physics_unless_the_player_does_and_a_replay_remembers() {
    let map = r#######"["######", "#@O.=#", "#=:.M#", "######"]"#######;
    let text = format!("(game: \"wanderer\", version: 1, physics: breadth, map: {map})");
    let level = Level::parse("", text.as_bytes()).unwrap();
    assert_eq!(
        press(Game::new(&level, Options::default()), "R").score(),
        100
    );
    let chosen = press(
        Game::recorded(&level, Options::default().with_physics(Physics::Depth)),
        "R",
    );
    assert_eq!(
        (
            chosen.score(),
            Replay::from_game(&chosen, 100)
                .verify(&level)
                .unwrap()
                .score()
        ),
        (0, 0)
    );
}

#[test]
fn a_moving_boulder_sets_off_a_bomb_which_spares_only_walls_and_babies() {
    assert_becomes("@O.= ==.= =:B# =*M=", "R", ".@.= =... =..# =...", 100);
    assert_becomes("@O. ==B", "R", ".@O ==B", 0);
    assert_eq!(state(&mut play("@O. ==. =*B", "R"))["stars"], 1);
}

#[test]
fn a_blast_sets_off_other_bombs_kills_the_player_and_wakes_what_is_round_it() {
    assert_becomes("@O.== ==.== ==BB=", "R", ".@.== =.... =....", 0);
    assert_becomes("O= .= @. B.", "R", ".= .= .? ..", 0);
    assert_becomes("@O.O ==.= ==B=", "R", ".@.. =... =..O", 0);
    assert_becomes(r"@O..= ==\B=", "R", ".@... ==...", 0);
}

#[test]
fn a_thingy_is_pushed_any_way_and_shoved_along_by_a_mover() {
    assert_becomes("@ ~ . .", "D", ". @ ~ .", 0);
    assert_becomes("@~M", "R", ".@~", 100);
    assert_becomes("O= ~= @. .=", "R", ".= .= O@ ~=", 0);
}

#[test]
fn the_biggest_cave_settles_when_everything_falls_or_blows_up_at_once() {
    let row = |symbol: &str| symbol.repeat(254);
    let beside_wall = |symbol: &str| format!("#{}", symbol.repeat(253));
    let rows = [
        vec![beside_wall("O"); 250],
        vec![format!(".@{}", &row(".")[2..])],
        vec![beside_wall("."); 3],
    ]
    .concat();
    for physics in [Physics::Depth, Physics::Breadth] {
        let settled = picture(&mut play_by(physics, &rows.join(" "), "L"));
        assert!(settled.starts_with(&beside_wall(".")) && settled.ends_with(&beside_wall("O")));
    }
    let top = [
        format!("@O.{}", &row("#")[3..]),
        format!("##.{}", &row("#")[3..]),
    ];
    assert!(
        !picture(&mut play(
            &[top.to_vec(), vec![row("B"); 252]].concat().join(" "),
            "R"
        ))
        .contains('B')
    );
}

#[test]
fn a_destroyed_star_cage_or_last_exit_is_a_loss() {
    let loss = |beside: &str| {
        let game = play(&format!("@O.= ==.= ==B= {beside}"), "R");
        game.world()
            .resource::<CaveProgress>()
            .loss
            .map(|loss| loss.name)
    };
    assert_eq!(
        ["X=*=", "X=+=", "==X=", "X=X="].map(loss),
        [Some("a star"), Some("a cage"), Some("the exit"), None]
    );
}

#[test]
fn a_screen_gets_a_border_keeps_its_last_monster_and_makes_rock_of_lettering() {
    let text = format!("@- x.M\r\nM{}Mine\r\n75\r\n\r\n", "\r\n".repeat(15));
    let mut game = start(&text, Options::default());
    assert!(picture(&mut game).starts_with(&format!("@..==M{} ..", ".".repeat(34))));
    assert_eq!(
        (
            game.level().title.as_str(),
            game.level().data.size.to_array()
        ),
        ("test: Mine", [42, 18])
    );
    assert_eq!(
        (
            game.level().data.warnings.len(),
            state(&mut game)["moves_left"].take()
        ),
        (2, json!(75))
    );
}

#[test]
fn blank_lines_and_trailing_spaces_do_not_change_a_level_file() {
    let id = |text: &str| Level::parse("", text.as_bytes()).unwrap().id;
    assert_eq!(
        id("\n4 3 9 \nTitle\n\n####  \n\n#@X#\n####\n\n"),
        id("4 3 9\nTitle\n####\n#@X#\n####")
    );
}

#[test]
fn a_broken_cave_is_refused_with_its_line_and_cause() {
    let screen = |rest: &str| format!("@{}{rest}", "\n".repeat(16));
    for (text, complaint) in [
        ("4 3 0\nT\n####\n#@X.\n####", "4:4: a gap in the border"),
        (
            "4 3 0\nT\n####\n#@#\n####",
            "4:4: this row has 3 characters",
        ),
        ("4 3 0\nT\n####\n#@X#", "5:1: a row is missing"),
        ("4 3 0\nT\n####\n#@X#\n####\n####", "6:1: one row more"),
        ("4 3 0\nT\n####\n#@?#\n####", "4:3: unknown tile '?'"),
        ("4 3 0\nT\n####\n#.X#\n####", "3:1: the map has no player"),
        (
            "257 3 0\nT",
            "1:1: the width must be from 3 to the limit of 256",
        ),
        ("4 3 99999999999\nT", "1:1: the move limit"),
        (
            "@\n\n",
            "3:1: a file with '@' is a Wanderer screen of 16 rows",
        ),
        (
            &format!("@{}", "-".repeat(40)),
            "1:41: a screen's row has at most 40",
        ),
        (
            &format!(" @{}", screen("")),
            "1:3: a second player ('@'); the first is at line 1, column 2",
        ),
        (&screen("Title\n99999999999"), "18:1: the move limit"),
        (
            &text_of(&format!("@{0} S{0}", "S".repeat(128)), 0),
            "5:130: more than the limit of 256 enemies",
        ),
        (
            "(game: \"wanderer\", version: 1,\nsolution: \"UZ\")",
            "2:1: unknown key 'Z'",
        ),
        (
            "(game: \"wanderer\", version: 1, map: [\"####\",\n\"#@\\\\\"])",
            "2:5: this row has 3",
        ),
    ] {
        assert!(
            parse_error(text).starts_with(complaint),
            "{}",
            parse_error(text)
        );
    }
}

fn any_cave() -> impl Strategy<Value = String> {
    let cells = prop::collection::vec(r"[.]|[.]|[.:O]|[O<>^~]|[=#*C!+XTA/\\SMB]", 63);
    (cells, 0..63_usize).prop_map(|(mut cells, player)| {
        cells[player] = "@".to_owned();
        cells
            .chunks(9)
            .map(<[String]>::concat)
            .collect::<Vec<_>>()
            .join(" ")
    })
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn every_turn_ends_and_makes_no_mover_from_nothing(cave in any_cave(), keys in "[UDLR.]{40}", breadth: bool) {
        let mut game = play_by(if breadth { Physics::Breadth } else { Physics::Depth }, &cave, &keys);
        let movers = |picture: &str| picture.matches(['O', '<', '>', '^']).count();
        prop_assert!(game.tick() == 40 || game.status() != Status::Playing);
        prop_assert!(movers(&picture(&mut game)) <= movers(&cave));
    }

    #[test]
    fn undo_restores_the_exact_state(cave in any_cave(), keys in ["[UDLR.]{0,12}"; 3]) {
        let [before, undone, after] = keys;
        let mut direct = play(&cave, &before);
        let mut detour = press(play(&cave, &before), &undone);
        detour.rewind_to(direct.tick());
        prop_assert_eq!(detour.to_json(), direct.to_json());
        prop_assert_eq!(press(detour, &after).to_json(), press(direct, &after).to_json());
    }
}

#[test]
fn a_screen_reads_the_same_with_tabs_for_spaces_or_with_no_title_line() {
    let screen = |row: &str, end: &str| {
        state(&mut start(
            &format!("{row}{}{end}", "\n".repeat(16)),
            Options::default(),
        ))
    };
    let clean = screen("@       *X", "####\n90\n");
    assert_eq!(clean["moves_left"], 90);
    assert_eq!(
        [screen("@\t*X", "####\n90\n"), screen("@       *X", "90\n")],
        [clean.clone(), clean]
    );
}
