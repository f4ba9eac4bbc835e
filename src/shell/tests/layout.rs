//! Every screen, laid out at five sizes with the longest names. A new screen joins one of the tours below.

use std::{collections::BTreeSet, fs};

use bevy::text::{FontSize, TextLayoutInfo};

use super::*;
use crate::{
    games::{
        GAMES,
        eschaton::actors::{actor::PlayerControl, body::ActorBody},
        wanderer,
    },
    grid::sim::tick::Status,
    shell::{editor::EditorPage, play::OpenFailed, storage::settings::ChangeSettings},
    view::{
        feedback::{EffectPause, PauseKind},
        rendering::board::BoardViewport,
    },
};

const SIZES: [(u16, u16); 5] = [(360, 640), (844, 390), (800, 600), (2560, 1440), (960, 720)];
const WIDEST_NAME: &str = "WWWWWWWWWWWWWWWWWWWW";
const LONG_TITLE: &str =
    "The Extraordinarily Long-Winded Labyrinth of 2618190653 Doors and Several More Besides";

struct ScreenTour {
    cabinet: TestShell,
    titles: BTreeSet<String>,
    faults: BTreeSet<String>,
}

impl ScreenTour {
    fn of(cabinet: TestShell) -> Self {
        let mut tour = Self {
            cabinet,
            titles: default(),
            faults: default(),
        };
        // A page that is still rising is not yet where it belongs.
        tour.cabinet.trigger(ChangeSettings::new(|settings| {
            settings.reduced_motion = true
        }));
        tour
    }

    /// Goes somewhere, and looks at that in every size.
    fn visit(&mut self, go: impl FnOnce(&mut TestShell) -> &mut TestShell) -> &mut Self {
        let title = go(&mut self.cabinet)
            .frame(0)
            .title()
            .unwrap_or("in play")
            .to_owned();
        for (width, height) in SIZES {
            let faults = faults(
                self.cabinet.resize(width, height).0.world_mut(),
                Vec2::new(width.into(), height.into()),
            );
            self.faults.extend(
                faults
                    .into_iter()
                    .map(|fault| format!("{title} at {width} x {height}: {fault}")),
            );
        }
        self.titles.insert(title);
        self
    }
}

fn area_of(world: &World, node: Entity) -> Rect {
    let size = world.get::<ComputedNode>(node).unwrap().size();
    Rect::from_center_size(
        world.get::<UiGlobalTransform>(node).unwrap().translation,
        size,
    )
}

/// The first of a node's ancestors, or the window, that `area` sticks out of. What scrolls may be as tall as it likes.
fn sticks_out(world: &World, mut node: Entity, mut area: Rect, window: Vec2) -> Option<String> {
    loop {
        let parent = world.get::<ChildOf>(node).map(ChildOf::parent);
        let room = parent.map_or(Rect::from_corners(Vec2::ZERO, window), |parent| {
            area_of(world, parent)
        });
        if parent.is_some_and(|parent| {
            world.get::<Node>(parent).unwrap().overflow.y == OverflowAxis::Scroll
        }) {
            if room.height() < area.height() {
                return Some(format!(
                    "{area:?} is taller than the {room:?} that it scrolls in"
                ));
            }
            (area.min.y, area.max.y) = (room.min.y, room.max.y);
        }
        if room.inflate(1.0).union(area) != room.inflate(1.0) {
            return Some(format!("{area:?} is not inside {room:?}"));
        }
        node = parent?;
    }
}

fn letters(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The same for what is written on the board, such as a tally.
fn faults_on_board(world: &mut World, window: Vec2) -> Vec<String> {
    let mut labels = world.query::<(&Text2d, &TextFont, &TextLayoutInfo, &Transform)>();
    let fault =
        |(Text2d(text), font, layout, place): (&Text2d, &TextFont, &TextLayoutInfo, &Transform)| {
            let is_inside = (place.translation.xy().abs() + layout.size / 2.0)
                .cmple(window / 2.0)
                .all();
            let is_legible =
                !layout.glyphs.is_empty() && matches!(font.font_size, FontSize::Px(12.0..));
            (!is_inside || !is_legible)
                .then(|| format!("{text:?} on the board is off screen or too small"))
        };
    labels.iter(world).filter_map(fault).collect()
}

fn faults(world: &mut World, window: Vec2) -> Vec<String> {
    let (mut texts, mut targets) = (
        world.query::<(Entity, &Text, &TextFont, &TextLayoutInfo)>(),
        world.query::<(Entity, &ClickTarget)>(),
    );
    let (mut faults, world) = (faults_on_board(world, window), &*world);
    let scale = world.resource::<UiScale>().0;
    let texts: Vec<_> = texts
        .iter(world)
        .filter(|(_, text, ..)| !text.is_empty())
        .collect();
    assert!(texts.len() >= 2, "there is nothing to look at");
    for (node, Text(text), font, layout) in texts {
        let (FontSize::Px(size), corner) = (font.font_size, area_of(world, node).min) else {
            panic!("{text}")
        };
        // The size of a text that wraps by itself includes the space at the end of a line.
        let wraps = world.get::<TextLayout>(node).unwrap().linebreak != LineBreak::NoWrap;
        let space = if wraps {
            Vec2::X * 0.6 * size
        } else {
            Vec2::ZERO
        };
        let written =
            Rect::from_corners(corner, corner + (layout.size - space) * layout.scale_factor);
        faults.extend(
            (layout.glyphs.is_empty() && !text.trim().is_empty())
                .then(|| format!("{text:?} is not drawn")),
        );
        faults.extend((size * scale < 12.0).then(|| format!("{text:?} is {} px", size * scale)));
        faults
            .extend(sticks_out(world, node, written, window).map(|how| format!("{text:?}: {how}")));
        // Only a level's own long title may be shortened.
        let stem = letters(text.split('…').next().unwrap_or_default());
        let may_be_shortened = stem.len() > 4 && letters(LONG_TITLE).starts_with(&stem);
        faults.extend(
            (text.contains('…') && !may_be_shortened).then(|| format!("{text:?} is shortened")),
        );
        let has_cut_number = text.contains("2618") && !text.contains("2618190653");
        faults.extend(has_cut_number.then(|| format!("{text:?} has a cut number")));
    }
    for (node, target) in targets.iter(world) {
        let area = area_of(world, node);
        faults.extend(
            (area.size().min_element() < 44.0)
                .then(|| format!("{target:?} is only {}", area.size())),
        );
        faults
            .extend(sticks_out(world, node, area, window).map(|how| format!("{target:?}: {how}")));
    }
    faults
}

/// Starts a level with the longest seed that the cabinet gives.
fn start<'a>(cabinet: &'a mut TestShell, level: &str) -> &'a mut TestShell {
    let listing = LevelEntry::from(Level::built_in(level).unwrap());
    let setup = GameSetup {
        keeps_seed: true,
        ..GameSetup::new(listing, Options::default().with_seed(2_618_190_653))
    };
    cabinet
        .trigger(GoToTitle)
        .trigger(StartGame(setup))
        .frame(0)
        .skip_countdown()
}

/// Plays on, by the autopilot or with no key, to the results.
fn finish(cabinet: &mut TestShell, is_piloted: bool) -> &mut TestShell {
    let game = cabinet.game();
    while game.status() == Status::Playing {
        let key = game.autopilot().filter(|_| is_piloted).unwrap_or(Key::NONE);
        game.step(key);
    }
    cabinet.skip_countdown().frame(0)
}

/// Lets the autopilot play a duck that is hard to kill, and opens the page of that question when the game asks it.
fn fly_until_asked<'a>(cabinet: &'a mut TestShell, question: &str) -> &'a mut TestShell {
    let world = cabinet.game().world_mut();
    let hero = world.resource::<PlayerControl>().hero;
    world
        .get_mut::<ActorBody>(hero)
        .unwrap()
        .add_max_health(400);
    while !cabinet.game().to_json().contains(question) {
        let game = cabinet.game();
        let key = game.autopilot().unwrap();
        game.step(key);
        assert_eq!(game.status(), Status::Playing);
    }
    cabinet.tap(Escape).choose("Resume").frame(0)
}

fn tour_the_menus(tour: &mut ScreenTour) {
    tour.visit(|it| it.trigger(GoToTitle));
    for kind in GAMES.iter().filter(|kind| !kind.is_party_only) {
        tour.visit(|it| it.trigger(GoToTitle).frame(0).choose(kind.title));
        tour.visit(|it| it.tap(Escape).choose("How to play").choose(kind.title));
        tour.visit(|it| it.tap(Escape).choose("High scores").choose(kind.title));
    }
    tour.visit(|it| it.tap(Escape).choose("Duck-Man").choose("Arcade practice"));
    tour.visit(|it| it.tap(Escape).choose("Add a level"));
    tour.visit(|it| it.trigger(GoToTitle).frame(0).choose("Replays"));
    tour.visit(|it| it.tap(Escape).choose("Settings"))
        .visit(|it| it.choose("Controls"));
    tour.visit(|it| it.choose("Reset to defaults"))
        .visit(|it| it.tap(Escape).choose("Back, or"));
    tour.visit(|it| it.choose("Gamepad"))
        .visit(|it| it.choose("Cancel").choose("Key").tap(KeyM));
}

fn tour_duckman(tour: &mut ScreenTour, home: &TempDir) {
    let (path, text) = (
        home.path().join("levels/long.ron"),
        r#"(game: "duckman", version: 1, mazes: [(map: [".P"])]"#,
    );
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(
        &path,
        format!("{text}, name: {LONG_TITLE:?}, about: {LONG_TITLE:?})"),
    )
    .unwrap();
    tour.visit(|it| it.drop_file(&path))
        .visit(|it| it.run_seconds(5).type_text(WIDEST_NAME))
        .visit(|it| it.tap(Enter));
    tour.visit(|it| it.choose("Watch replay").frame(1));
    tour.visit(|it| it.drop_file(&path).skip_countdown().frame(1));
    fs::write(&path, "%P.x%").unwrap();
    tour.visit(|it| it.run_seconds(1));
    fs::write(
        &path,
        format!("{text}, name: {LONG_TITLE:?}, about: {LONG_TITLE:?})"),
    )
    .unwrap();
    tour.visit(|it| finish(start(it, "arcade"), true))
        .visit(|it| it.choose("Watch replay").scrub(0.9));
    tour.visit(|it| start(it, "arcade").run_seconds(1))
        .visit(|it| it.tap(Escape))
        .visit(|it| it.choose("Restart"));
    tour.visit(|it| start(it, "daily").frame(1))
        .visit(|it| it.trigger(GoToTitle).frame(0).choose("Daily"));
    tour.visit(|it| {
        it.tap(Escape)
            .choose("Duck-Man")
            .choose("Arcade practice")
            .choose("Maze 1")
    });
    tour.visit(|it| finish(it, false));
}

fn tour_overflow(tour: &mut ScreenTour) {
    tour.visit(|it| start(it, "overflow-daily"));
    // Each of a first run's lessons, with the widest figures that come with it.
    let mut told = BTreeSet::new();
    start(&mut tour.cabinet, "overflow");
    for _ in 0..900 {
        let staged = tour.cabinet.single_mut::<StagedGame>();
        for _ in 0..10 {
            let key = staged
                .game
                .autopilot()
                .filter(|_| staged.game.tick() < 8000)
                .unwrap_or(Key::NONE);
            staged.game.step(key);
        }
        let tip = tour
            .cabinet
            .frame(0)
            .0
            .world()
            .resource::<Notices>()
            .tip
            .clone();
        if tip.is_some_and(|(_, text)| told.insert(text)) {
            tour.visit(|it| it);
        }
    }
    assert_eq!(told.len(), 7, "{told:?}");
    tour.visit(|it| finish(it, false))
        .visit(|it| it.choose("Watch replay").scrub(0.95));
    tour.visit(|it| start(it, "overflow").run_seconds(2))
        .visit(|it| finish(it, true));
}

fn tour_parties(tour: &mut ScreenTour) {
    tour.visit(|it| it.trigger(GoToTitle).frame(0).choose("Party"))
        .visit(|it| it.choose("How to play"));
    let pad = tour.cabinet.connect_gamepad();
    tour.visit(|it| {
        it.tap(Escape)
            .tap(Numpad8)
            .press_button(pad, GamepadButton::South)
            .choose("Minty")
    });
    for level in ["Pecking Order", "Daily", "Four Locks"] {
        tour.visit(|it| it.choose("Choose a game"))
            .visit(|it| it.choose(level))
            .visit(|it| it.choose("Start").run_seconds(1));
        for _ in 0..4 {
            let staged = tour.cabinet.skip_countdown().single_mut::<StagedGame>();
            for _ in 0..700 {
                if staged
                    .feedback
                    .current_pause()
                    .is_none_or(|beat| beat.kind != PauseKind::Victory)
                    && staged.game.status() == Status::Playing
                {
                    let keys = staged.game.autopilot_keys();
                    staged.step_all(&keys);
                }
            }
            staged.feedback.clear_sounds();
            tour.visit(|it| it.run_seconds(2));
        }
        tour.visit(|it| finish(it, false))
            .visit(|it| it.choose("Watch replay").scrub(0.9));
        tour.cabinet.tap(Escape).choose("Edit party");
    }
    tour.visit(|it| {
        it.choose("Start")
            .set_gamepad_connection(pad, GamepadConnection::Disconnected)
            .frame(0)
    });
}

fn tour_the_shows(tour: &mut ScreenTour) {
    let mazes = format!(
        r#"(name: {LONG_TITLE:?}, map: ["%%%%%%%%%%%%%%%", "%.P%", "%", "%", "%", "%", "%", "%"]),"#
    )
    .repeat(7);
    tour.cabinet.play(&format!(
        r#"(game: "duckman", version: 1, mazes: [{mazes}])"#
    ));
    for cue in [
        PauseKind::RoundSummary,
        PauseKind::Countdown,
        PauseKind::Interlude,
        PauseKind::Countdown,
        PauseKind::Interlude,
        PauseKind::Countdown,
        PauseKind::Interlude,
    ] {
        let is_on = |beat: EffectPause| beat.kind == cue && beat.elapsed > 1.0;
        assert!((0..400).any(|_| {
            tour.cabinet
                .frame(5)
                .single_mut::<StagedGame>()
                .feedback
                .current_pause()
                .is_some_and(is_on)
        }));
        tour.visit(|it| it);
    }
}

fn tour_the_other_games(tour: &mut ScreenTour) {
    tour.visit(|it| start(it, "snake-nest"))
        .visit(|it| finish(it, true));
    tour.visit(|it| start(it, "cave-16"))
        .visit(|it| it.tap(Space).tap(Escape));
    tour.visit(|it| it.choose("Watch the solution"));
    tour.visit(|it| start(it, "cave-11").tap(KeyH).wait_for_hint())
        .visit(|it| it.tap(KeyH).wait_for_hint());
    tour.visit(|it| it.make_moves("RRRR"))
        .visit(|it| it.tap(KeyH).wait_for_hint());
    for (cave, _) in wanderer::KIND
        .levels
        .iter()
        .filter(|(name, _)| !["cave-11", "cave-16"].contains(name))
    {
        tour.visit(|it| start(it, cave));
    }
    tour.visit(|it| start(it, "eschaton"))
        .visit(|it| it.tap(Enter))
        .visit(|it| it.choose("Inventory"));
    tour.visit(|it| it.choose("1"))
        .visit(|it| it.choose("4  Eat").frame(0))
        .visit(|it| it.tap(Escape).tap(KeyV));
    tour.visit(|it| it.tap(Escape).tap(KeyE))
        .visit(|it| it.tap(Escape).tap(KeyT).tap(Enter));
    for title in ["Which mutation?", "Which way down?"] {
        tour.visit(|it| fly_until_asked(it.tap(Escape), title));
    }
    tour.visit(|it| it.tap(Escape).tap(KeyI).choose("Your body"))
        .visit(|it| finish(it.tap(Escape).tap(Escape), true));
}

fn tour_the_editor(tour: &mut ScreenTour) {
    tour.visit(|it| it.trigger(GoToTitle).frame(0).choose("Make a level"))
        .visit(|it| it.choose("Edit a copy"));
    for template in ["Blank maze", "Blank pond", "Blank cave"] {
        tour.visit(|it| {
            it.open_template(template)
                .use_tool("Pan")
                .use_tool("Brush")
                .paint((1, 2), (2, 1))
                .paint((2, 2), (2, 2))
        });
        tour.visit(|it| it.tap(KeyG).wait_for_trial())
            .visit(|it| it.tap(KeyT))
            .visit(|it| it.tap(KeyT).tap(Escape));
        tour.visit(|it| it.choose("Size and shape"))
            .visit(|it| it.tap(Escape).choose("Details"));
    }
    tour.visit(|it| it.choose("Caption").type_text(LONG_TITLE))
        .visit(|it| it.tap(Enter).tap(Escape).choose("Help"));
    tour.visit(|it| it.tap(Escape).choose("Share"))
        .visit(|it| it.tap(Escape).tap(Escape).paint((2, 5), (2, 5)).tap(KeyU));
    tour.visit(|it| it.tap(Escape).tap(KeyK)).visit(|it| {
        it.tap(Enter)
            .trigger(GoToTitle)
            .frame(0)
            .choose("My levels")
    });
    tour.visit(|it| it.choose("My cave"))
        .visit(|it| it.tap(Escape).choose("My pond"));
    tour.visit(|it| {
        it.trigger(GoToTitle)
            .frame(0)
            .choose("My levels")
            .choose("The Extra")
    })
    .visit(|it| it.choose("Edit"));
    tour.visit(|it| {
        it.trigger(EditorPage::ConfirmOverwrite(
            "has comments, which would be lost",
        ))
        .frame(0)
    });
    let levels = tour.cabinet.0.world().resource::<Store>().levels_folder();
    fs::write(
        levels.join("den.txt"),
        include_bytes!("../../../tests/inputs/windows-1252.txt"),
    )
    .unwrap();
    tour.visit(|it| {
        it.trigger(GoToTitle)
            .frame(0)
            .choose("My levels")
            .choose("den.txt")
            .choose("Make a copy")
    });
}

fn tour_challenges(tour: &mut ScreenTour) {
    let challenge = |level| super::challenges::challenge_in(level, WIDEST_NAME);
    tour.visit(|it| {
        it.trigger(GoToTitle)
            .frame(0)
            .paste(&challenge("classic"))
            .skip_countdown()
            .run_seconds(6)
    });
    tour.visit(|it| it.tap(Escape))
        .visit(|it| it.choose("Share or edit"));
    tour.visit(|it| finish(it.tap(Escape).tap(Escape), false))
        .visit(|it| it.choose("Challenge back"));
    tour.visit(|it| it.tap(Escape).choose("Watch the rival").tap(KeyC));
}

fn tour_stored_games(tour: &mut ScreenTour) {
    tour.visit(|it| it.trigger(GoToTitle).frame(0).choose("Saved games"))
        .visit(|it| it.choose("Choose what to delete"));
    tour.visit(|it| it.choose("Daily"));
    let cause = format!(
        "/home/{}/levels/{LONG_TITLE}.ron:12:40: unknown tile 'x'",
        WIDEST_NAME
    );
    tour.visit(|it| {
        it.trigger(OpenFailed {
            title: "This replay cannot be shown",
            cause,
        })
    });
    tour.cabinet
        .0
        .world()
        .resource::<Store>()
        .notify(LONG_TITLE);
    tour.visit(|it| it.use_touch())
        .visit(|it| start(it, "cave-01").use_touch().run_seconds(8));
    tour.visit(|it| {
        it.trigger(GoToTitle)
            .frame(0)
            .choose("How to play")
            .choose("Eschaton")
            .use_touch()
    });
}

/// Lists every screen title that is written as a string literal in the menus' source.
fn titles_in_source() -> Vec<String> {
    // This lists the files in the folder and in its direct sub-folders.
    let files = library::files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src/shell/menus").as_ref());
    let source: String = files
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    let second_argument_if_literal = |arguments: &str| {
        let (_layout, rest) = arguments.split_once(',')?;
        let (title, _) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
        Some(title.to_owned())
    };
    let titles: Vec<String> = ["Screen::new(", "Screen::confirmation("]
        .into_iter()
        .flat_map(|constructor| source.split(constructor).skip(1))
        .filter_map(second_argument_if_literal)
        .collect();
    assert!(titles.len() > 20, "the search found only {titles:?}");
    titles
}

#[test]
fn no_screen_has_text_cut_or_off_screen_or_too_small_or_a_target_too_small() {
    let home = tempdir().unwrap();
    let mut tour = ScreenTour::of(TestShell::new(&home));
    tour_the_menus(&mut tour);
    tour_duckman(&mut tour, &home);
    tour_overflow(&mut tour);
    tour_parties(&mut tour);
    tour_the_shows(&mut tour);
    tour_the_other_games(&mut tour);
    tour_the_menus(&mut tour);
    tour_challenges(&mut tour);
    tour_the_editor(&mut tour);
    tour_stored_games(&mut tour);
    assert!(
        tour.faults.is_empty(),
        "{}",
        Vec::from_iter(tour.faults).join("\n")
    );
    let missed: Vec<_> = titles_in_source()
        .into_iter()
        .filter(|title| !tour.titles.contains(title))
        .collect();
    assert!(missed.is_empty(), "add these screens to a tour: {missed:?}");
}

#[test]
fn every_built_in_real_time_board_is_whole_at_every_size() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    for (name, _) in GAMES
        .iter()
        .filter(|kind| !kind.pace.is_turn_based())
        .flat_map(|kind| kind.levels)
    {
        let size = cabinet.play(name).game().level().data.size.as_vec2();
        for (width, height) in SIZES.into_iter().chain([(667, 320)]) {
            let shown = cabinet
                .resize(width, height)
                .0
                .world()
                .resource::<BoardViewport>()
                .visible_tile_count();
            assert!(
                shown.cmpge(size).all(),
                "{name} at {width} x {height} shows {shown} of {size}"
            );
        }
    }
}

#[test]
fn sideways_the_bars_are_at_the_sides() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let (_, pause) = cabinet
        .play("classic")
        .resize(844, 390)
        .find_target(ClickTarget::KeyBarButton(1));
    let board = cabinet.0.world().resource::<BoardViewport>();
    assert!(
        pause.min.x > 744.0
            && [10.0, 380.0]
                .iter()
                .all(|&y| board.map_point_under_cursor(Vec2::new(440.0, y)).is_some())
    );
}
