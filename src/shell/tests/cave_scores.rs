//! A cave's table ranks by moves, and keeps the scores from when it did not.

use super::*;
use crate::{
    Physics,
    grid::level::loaded::Options,
    shell::storage::{
        GameId, format,
        scores::{ScoreEntry, ScoreTable, Scores},
        tests::sample,
    },
};

/// The earth below is worth a point, and costs two moves.
const CAVE: &str = "5 4 0\nShort\n#####\n#@.X#\n#:###\n#####";

type MovesAndPoints = (Option<u64>, u64);

fn tables(cabinet: &TestShell) -> Vec<(Option<Physics>, Vec<MovesAndPoints>)> {
    let entries = |table: &ScoreTable| {
        table
            .entries
            .iter()
            .map(|entry| (entry.moves, entry.score))
            .collect()
    };
    cabinet
        .0
        .world()
        .resource::<ScoreStore>()
        .scores
        .tables
        .iter()
        .map(|table| (table.variant.map(|id| id.0), entries(table)))
        .collect()
}

#[test]
fn fewer_moves_rank_above_more_points_and_each_physics_has_its_own_table() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(CAVE)
        .make_moves("DURR")
        .choose("Done")
        .choose("Play again")
        .make_moves("RR");
    cabinet
        .choose("Play again")
        .tap(Escape)
        .choose("Restart: all together")
        .make_moves(".RR");
    let expected = [
        (None, vec![(Some(2), 250), (Some(4), 251)]),
        (Some(Physics::Breadth), vec![(Some(3), 250)]),
    ];
    assert_eq!(tables(&cabinet), expected);
    cabinet.choose("High scores");
    assert_eq!(
        Vec::from_iter(
            cabinet.page().rows[..3]
                .iter()
                .map(|row| row.number.as_str())
        ),
        ["3 moves", "2 moves", "4 moves"]
    );
}

#[test]
fn an_old_score_is_counted_in_its_replay_and_one_with_no_replay_is_never_pushed_out() {
    let home = tempdir().unwrap();
    let (store, level) = (
        Store::at(home.path()),
        crate::Level::built_in("cave-17").unwrap(),
    );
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
    let mut old = Scores::default();
    [entry(1, 286, None), entry(2, 300, None)]
        .iter()
        .for_each(|entry| old.insert(&table, entry));
    let current = format::encode(&old);
    assert!(current.contains("version: 2"));
    std::fs::write(
        store.scores_path(),
        current.replace("version: 2", "version: 1"),
    )
    .unwrap();
    std::fs::create_dir(home.path().join("replays")).unwrap();
    std::fs::copy(
        sample("replays/wanderer.replay"),
        store.replay_path(GameId(1)),
    )
    .unwrap();
    assert_eq!(
        tables(&TestShell::new(&home)),
        [(None, vec![(Some(35), 286), (None, 300)])]
    );

    let mut scores = ScoreStore::load(&store).scores;
    (10..30).for_each(|id| scores.insert(&table, &entry(id, 250, Some(40))));
    assert_eq!(
        (scores.tables[0].entries.len(), scores.find(GameId(2))),
        (11, Some((0, 10)))
    );
}
