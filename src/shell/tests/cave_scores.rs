//! A cave's high scores are ranked by moves, and older scores that were ranked by points are kept.

use super::*;
use crate::{
    Physics,
    shell::storage::{
        GameId, format,
        scores::{ScoreEntry, ScoreTable, Scores},
        tests::sample,
    },
};

/// The earth below the duck is worth one point, but digging it costs two extra moves.
const CAVE: &str = "5 4 0\nShort\n#####\n#@.X#\n#:###\n#####";

type MovesAndPoints = (Option<u64>, u64);

/// Lists each high score table as its physics and its entries.
fn score_tables(shell: &TestShell) -> Vec<(Option<Physics>, Vec<MovesAndPoints>)> {
    let summarise = |table: &ScoreTable| {
        let physics = table.variant.map(|id| id.0);
        let entries = table.entries.iter().map(|entry| (entry.moves, entry.score));
        (physics, entries.collect())
    };
    let tables = &shell.resource::<ScoreStore>().scores.tables;
    tables.iter().map(summarise).collect()
}

#[test]
fn fewer_moves_rank_above_more_points_and_each_physics_has_its_own_table() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(CAVE)
        .make_moves("DURR")
        .choose("Done")
        .choose("Play again")
        .make_moves("RR");
    shell
        .choose("Play again")
        .tap(Escape)
        .choose("Restart: all together")
        .make_moves(".RR");
    let expected = [
        (None, vec![(Some(2), 250), (Some(4), 251)]),
        (Some(Physics::Breadth), vec![(Some(3), 250)]),
    ];
    assert_eq!(score_tables(&shell), expected);
    shell.choose("High scores");
    let rows = &shell.page().rows[..3];
    let results: Vec<_> = rows.iter().map(|row| row.number.as_str()).collect();
    assert_eq!(results, ["3 moves", "2 moves", "4 moves"]);
}

#[test]
fn old_scores_get_their_moves_from_replays_and_those_without_one_are_never_dropped() {
    let home = tempdir().unwrap();
    let store = Store::at(home.path());
    let level = Level::built_in("cave-17").unwrap();
    let table = ScoreTable::empty(&level, &Options::default());
    let entry = |id, score, moves| ScoreEntry {
        id: GameId(id),
        name: "Old".to_owned(),
        score,
        moves,
        date: String::new(),
        speed: 100,
        has_replay: id == 1,
    };

    // Write a version 1 file with two scores, of which only the first has a replay.
    let mut old = Scores::default();
    old.insert(&table, &entry(1, 286, None));
    old.insert(&table, &entry(2, 300, None));
    let current = format::encode(&old);
    assert!(current.contains("version: 3"));
    std::fs::write(
        store.scores_path(),
        current.replace("version: 3", "version: 1"),
    )
    .unwrap();
    std::fs::create_dir(home.path().join("replays")).unwrap();
    std::fs::copy(
        sample("replays/wanderer.replay"),
        store.replay_path(GameId(1)),
    )
    .unwrap();
    assert_eq!(
        score_tables(&TestShell::new(&home)),
        [(None, vec![(Some(35), 286), (None, 300)])]
    );

    // Twenty new scores fill the table, and the score with no move count stays below them.
    let mut scores = ScoreStore::load(&store).scores;
    for id in 10..30 {
        scores.insert(&table, &entry(id, 250, Some(40)));
    }
    assert_eq!(scores.tables[0].entries.len(), 11);
    assert_eq!(scores.find(GameId(2)), Some((0, 10)));
}
