//! Every screen is laid out at five window sizes, with the longest names, and checked for cut-off
//! or tiny text and small targets. A new screen must be added to one of the `visit_*` functions
//! below.

use std::{collections::BTreeSet, fs};

use bevy::text::{FontSize, TextLayoutInfo};

use super::today::daily_pond_code;
use super::{story::FAST, *};
use crate::shell::clock::set_today;
use crate::{
    games::{
        GAMES,
        eschaton::actors::{actor::PlayerControl, body::ActorBody},
        wanderer,
    },
    grid::sim::tick::Status,
    shell::{editor::EditorPage, play::OpenFailed},
    view::{
        feedback::{EffectPause, PauseKind},
        rendering::board::BoardViewport,
        skins::skin_of,
    },
};

const SIZES: [(u16, u16); 5] = [(360, 640), (844, 390), (800, 600), (2560, 1440), (960, 720)];
const WIDEST_NAME: &str = "WWWWWWWWWWWWWWWWWWWW";
const LONG_TITLE: &str =
    "The Extraordinarily Long-Winded Labyrinth of 2618190653 Doors and Several More Besides";

/// The smallest text that counts as legible, in pixels.
const MIN_FONT_SIZE: f32 = 12.0;
/// The smallest side of a click target that a finger can hit reliably, in pixels.
const MIN_TARGET_SIZE: f32 = 44.0;

/// Walks through the shell's screens, and collects the layout problems of each.
struct ScreenTour {
    shell: TestShell,
    visited_titles: BTreeSet<String>,
    problems: BTreeSet<String>,
}

impl ScreenTour {
    fn new(mut shell: TestShell) -> Self {
        // A page that is still sliding in would be measured in the wrong place.
        shell.reduce_motion();
        Self {
            shell,
            visited_titles: default(),
            problems: default(),
        }
    }

    /// Runs `navigate`, and then checks whatever is on screen at every window size.
    fn visit(&mut self, navigate: impl FnOnce(&mut TestShell) -> &mut TestShell) -> &mut Self {
        navigate(&mut self.shell).frame(0);
        let title = self.shell.title().unwrap_or("in play").to_owned();
        for (width, height) in SIZES {
            let world = self.shell.resize(width, height).app.world_mut();
            let window_size = Vec2::new(width.into(), height.into());
            let problems = [
                board_text_problems(world, window_size),
                ui_text_problems(world, window_size),
                target_problems(world, window_size),
            ];
            for problem in problems.concat() {
                self.problems
                    .insert(format!("{title} at {width} x {height}: {problem}"));
            }
        }
        self.visited_titles.insert(title);
        self
    }
}

fn node_area(world: &World, node: Entity) -> Rect {
    let size = world.get::<ComputedNode>(node).unwrap().size();
    let centre = world.get::<UiGlobalTransform>(node).unwrap().translation;
    Rect::from_center_size(centre, size)
}

/// Describes how `area` overflows one of the node's ancestors or the window, if it does.
fn find_overflow(
    world: &World,
    mut node: Entity,
    mut area: Rect,
    window_size: Vec2,
) -> Option<String> {
    loop {
        let parent = world.get::<ChildOf>(node).map(ChildOf::parent);
        let bounds = match parent {
            Some(parent) => node_area(world, parent),
            None => Rect::from_corners(Vec2::ZERO, window_size),
        };
        let parent_scrolls = parent.is_some_and(|parent| {
            world.get::<Node>(parent).unwrap().overflow.y == OverflowAxis::Scroll
        });
        // Inside a scrolling parent the area may be at any height, as long as it can be seen whole.
        if parent_scrolls {
            if bounds.height() < area.height() {
                return Some(format!(
                    "{area:?} is taller than the {bounds:?} that it scrolls in"
                ));
            }
            area.min.y = bounds.min.y;
            area.max.y = bounds.max.y;
        }
        // One pixel of slack allows for rounding.
        let padded_bounds = bounds.inflate(1.0);
        if padded_bounds.union(area) != padded_bounds {
            return Some(format!("{area:?} is not inside {bounds:?}"));
        }
        node = parent?;
    }
}

fn without_whitespace(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Checks the text that is drawn on the board, such as the summary between two mazes.
fn board_text_problems(world: &mut World, window_size: Vec2) -> Vec<String> {
    let mut labels = world.query::<(&Text2d, &TextFont, &TextLayoutInfo, &Transform)>();
    let mut problems = Vec::new();
    for (Text2d(text), font, layout, transform) in labels.iter(world) {
        // The origin is at the centre of the window.
        let far_corner = transform.translation.xy().abs() + layout.size / 2.0;
        let is_on_screen = far_corner.cmple(window_size / 2.0).all();
        let is_large_enough = matches!(font.font_size, FontSize::Px(size) if size >= MIN_FONT_SIZE);
        if !is_on_screen || !is_large_enough || layout.glyphs.is_empty() {
            problems.push(format!("{text:?} on the board is off screen or too small"));
        }
    }
    problems
}

fn ui_text_problems(world: &mut World, window_size: Vec2) -> Vec<String> {
    let mut query = world.query::<(Entity, &Text, &TextFont, &TextLayoutInfo)>();
    let world = &*world;
    let ui_scale = world.resource::<UiScale>().0;
    let texts: Vec<_> = query
        .iter(world)
        .filter(|(_, text, ..)| !text.is_empty())
        .collect();
    assert!(texts.len() >= 2, "the screen has no text to check");

    let mut problems = Vec::new();
    for (node, Text(text), font, layout) in texts {
        let FontSize::Px(font_size) = font.font_size else {
            panic!("the size of {text:?} is not in pixels")
        };
        if layout.glyphs.is_empty() && !text.trim().is_empty() {
            problems.push(format!("{text:?} is not drawn"));
        }
        if font_size * ui_scale < MIN_FONT_SIZE {
            problems.push(format!("{text:?} is {} px", font_size * ui_scale));
        }

        // The measured width of wrapped text includes the invisible space at the end of a line.
        let wraps = world.get::<TextLayout>(node).unwrap().linebreak != LineBreak::NoWrap;
        let trailing_space = if wraps {
            Vec2::X * 0.6 * font_size
        } else {
            Vec2::ZERO
        };
        let corner = node_area(world, node).min;
        let text_size = (layout.size - trailing_space) * layout.scale_factor;
        let text_area = Rect::from_corners(corner, corner + text_size);
        if let Some(overflow) = find_overflow(world, node, text_area, window_size) {
            problems.push(format!("{text:?}: {overflow}"));
        }

        // Only the long level title may end in an ellipsis, and never in the middle of its number.
        let before_ellipsis = without_whitespace(text.split('…').next().unwrap_or_default());
        let is_long_title = before_ellipsis.len() > 4
            && without_whitespace(LONG_TITLE).starts_with(&before_ellipsis);
        if text.contains('…') && !is_long_title {
            problems.push(format!("{text:?} is shortened"));
        }
        if text.contains("2618") && !text.contains("2618190653") {
            problems.push(format!("{text:?} has a cut number"));
        }
    }
    problems
}

/// Checks that everything that can be clicked is large enough and on screen.
fn target_problems(world: &mut World, window_size: Vec2) -> Vec<String> {
    let mut targets = world.query::<(Entity, &ClickTarget)>();
    let world = &*world;
    let mut problems = Vec::new();
    for (node, target) in targets.iter(world) {
        let area = node_area(world, node);
        if area.size().min_element() < MIN_TARGET_SIZE {
            problems.push(format!("{target:?} is only {}", area.size()));
        }
        if let Some(overflow) = find_overflow(world, node, area, window_size) {
            problems.push(format!("{target:?}: {overflow}"));
        }
    }
    problems
}

/// Starts a built-in level with a ten-digit seed, which is the longest that the shell picks.
fn start<'a>(shell: &'a mut TestShell, level: &str) -> &'a mut TestShell {
    let entry = LevelEntry::from(Level::built_in(level).unwrap());
    let setup = GameSetup {
        keeps_seed: true,
        ..GameSetup::new(entry, Options::default().with_seed(2_618_190_653))
    };
    shell
        .trigger(GoToMainMenu)
        .trigger(StartGame(setup))
        .frame(0)
        .skip_countdown()
}

/// Gives the duck extra health, lets the autopilot play Eschaton until the game asks `question`,
/// and opens that question's page.
fn autopilot_until_asked<'a>(shell: &'a mut TestShell, question: &str) -> &'a mut TestShell {
    let world = shell.game().world_mut();
    let hero = world.resource::<PlayerControl>().hero;
    world
        .get_mut::<ActorBody>(hero)
        .unwrap()
        .add_max_health(400);
    while !shell.game().to_json().contains(question) {
        let game = shell.game();
        let key = game.autopilot().unwrap();
        game.step(key);
        assert_eq!(game.status(), Status::Playing);
    }
    shell.tap(Escape).choose("Resume").frame(0)
}

fn visit_main_menus(tour: &mut ScreenTour) {
    tour.visit(|shell| shell.trigger(GoToMainMenu))
        .visit(|shell| shell.choose("More games"));
    for kind in GAMES.iter().filter(|kind| !kind.is_party_only) {
        tour.visit(|shell| shell.go_to_main_menu().choose_game(kind.title));
        tour.visit(|shell| {
            shell
                .go_to_main_menu()
                .choose("How to play")
                .choose(kind.title)
        });
        if skin_of(kind).world_map.is_none() {
            tour.visit(|shell| shell.tap(Escape).choose("High scores").choose(kind.title));
        }
    }
    tour.visit(|shell| {
        shell
            .tap(Escape)
            .choose("Duck-Man")
            .choose("Arcade practice")
    });
    tour.visit(|shell| shell.tap(Escape).choose("Add a level"));
    tour.visit(|shell| shell.go_to_main_menu().choose("Replays"));
    tour.visit(|shell| shell.tap(Escape).choose("Settings"))
        .visit(|shell| shell.choose("Hats"))
        .visit(|shell| shell.tap(Escape).choose("Controls"));
    tour.visit(|shell| shell.choose("Reset to defaults"))
        .visit(|shell| shell.tap(Escape).choose("Back / Pause"));
    tour.visit(|shell| shell.choose("Gamepad"))
        .visit(|shell| shell.choose("Cancel").choose("Key").tap(KeyM));
}

fn visit_duckman(tour: &mut ScreenTour, home: &TempDir) {
    let level_text = format!(
        r#"(game: "duckman", version: 1, mazes: [(map: [".P"])], name: {LONG_TITLE:?}, about: {LONG_TITLE:?})"#
    );
    let path = write_user_level(home, "long.ron", &level_text);
    tour.visit(|shell| shell.drop_file(&path))
        .visit(|shell| shell.run_seconds(5).type_text(WIDEST_NAME))
        .visit(|shell| shell.tap(Enter));
    tour.visit(|shell| shell.choose("Watch replay").frame(1));
    tour.visit(|shell| shell.drop_file(&path).skip_countdown().frame(1));

    // Saving the file with an error in it brings up the error screen.
    fs::write(&path, "%P.x%").unwrap();
    tour.visit(|shell| shell.run_seconds(1));
    fs::write(&path, level_text).unwrap();

    tour.visit(|shell| start(shell, "arcade").autopilot_to_the_end())
        .visit(|shell| shell.choose("Watch replay").seek_replay(0.9));
    tour.visit(|shell| start(shell, "arcade").run_seconds(1))
        .visit(|shell| shell.tap(Escape))
        .visit(|shell| shell.choose("Restart"));
    tour.visit(|shell| start(shell, "daily").frame(1))
        .visit(|shell| shell.open_today().choose("Daily maze"));
    tour.visit(|shell| {
        shell
            .go_to_main_menu()
            .choose("Duck-Man")
            .choose("Arcade practice")
            .choose("Maze 1")
    });
    tour.visit(|shell| shell.idle_to_the_end());
}

fn visit_story(tour: &mut ScreenTour) {
    tour.visit(|shell| shell.go_to_main_menu().choose("Story").tap(ArrowRight));
    tour.visit(|shell| shell.play_stand_in("story-1-1").set_failures(3))
        .visit(|shell| shell.choose("Slow it down").set_failures(0).frame(1))
        .visit(|shell| shell.pause())
        .visit(|shell| shell.resume().win_level(FAST, true));
    tour.visit(|shell| shell.play_stand_in("story-1-6").win_level(FAST, true));
    tour.visit(|shell| shell.play_stand_in("story-5-6").win_level(FAST, true))
        .visit(|shell| shell.choose("The ending"))
        .visit(|shell| shell.grant_marks(90))
        .visit(|shell| shell.choose("Map"));
    // Every level's name, caption and challenge must fit beside the map.
    for _ in 1..30 {
        tour.visit(|shell| shell.tap(ArrowLeft));
    }
    tour.visit(|shell| shell.choose("Party"))
        .visit(|shell| shell.choose("Choose a game"))
        .visit(|shell| shell.go_to_main_menu())
        .visit(|shell| shell.choose("How to play"));
}

fn visit_today(tour: &mut ScreenTour) {
    tour.shell.win_as(WIDEST_NAME);
    tour.visit(|shell| shell.open_today())
        .visit(|shell| shell.choose("Friends' board"));
    for date in ["2027-01-31", "2027-02-01"] {
        set_today(date);
        tour.visit(|shell| shell.finish_daily_pond())
            .visit(|shell| shell.paste(&daily_pond_code(WIDEST_NAME, 15)))
            .visit(|shell| shell.choose("Board"));
    }
    tour.visit(|shell| shell.open_today())
        .visit(|shell| shell.choose("Share"))
        .visit(|shell| shell.choose("Daily pond").frame(0));
}

#[test]
fn the_storys_screens_have_legible_text_and_large_enough_targets_at_every_size() {
    let home = tempdir().unwrap();
    let mut tour = ScreenTour::new(TestShell::new(&home));
    visit_story(&mut tour);
    assert!(
        tour.problems.is_empty(),
        "{}",
        Vec::from_iter(tour.problems).join("\n")
    );
}

fn visit_overflow(tour: &mut ScreenTour) {
    tour.visit(|shell| start(shell, "overflow-daily"));
    // Check each tip of a first run, along with the HUD's numbers at that moment.
    let mut seen_tips = BTreeSet::new();
    start(&mut tour.shell, "overflow");
    for _ in 0..900 {
        let staged = tour.shell.single_mut::<StagedGame>();
        for _ in 0..10 {
            let key = staged
                .game
                .autopilot()
                .filter(|_| staged.game.tick() < 8000)
                .unwrap_or(Key::NONE);
            staged.game.step(key);
        }
        if tour.shell.tip().is_some_and(|tip| seen_tips.insert(tip)) {
            tour.visit(|shell| shell);
        }
    }
    assert_eq!(seen_tips.len(), 9, "{seen_tips:?}");
    tour.visit(|shell| shell.idle_to_the_end())
        .visit(|shell| shell.choose("Watch replay").seek_replay(0.95));
    tour.visit(|shell| start(shell, "overflow").run_seconds(2))
        .visit(|shell| shell.autopilot_to_the_end());
}

fn visit_parties(tour: &mut ScreenTour) {
    tour.visit(|shell| shell.go_to_main_menu().choose("With friends"))
        .visit(|shell| shell.choose("How to play"));
    let pad = tour.shell.connect_gamepad();
    tour.visit(|shell| {
        shell
            .tap(Escape)
            .tap(Numpad8)
            .press_button(pad, GamepadButton::South)
            .choose("Minty")
    });
    for level in ["Pecking Order", "Two against Two", "Daily", "Four Locks"] {
        tour.visit(|shell| shell.choose("Choose a game"))
            .visit(|shell| shell.choose(level))
            .visit(|shell| shell.choose("Start").run_seconds(1));
        for _ in 0..4 {
            let staged = tour.shell.skip_countdown().single_mut::<StagedGame>();
            for _ in 0..700 {
                if staged
                    .feedback
                    .current_pause()
                    .is_none_or(|pause| pause.kind != PauseKind::Victory)
                    && staged.game.status() == Status::Playing
                {
                    let keys = staged.game.autopilot_keys();
                    staged.step_all(&keys);
                }
            }
            staged.feedback.clear_sounds();
            tour.visit(|shell| shell.run_seconds(2));
        }
        tour.visit(|shell| shell.idle_to_the_end())
            .visit(|shell| shell.choose("Watch replay").seek_replay(0.9));
        tour.shell.tap(Escape).choose("Edit party");
    }
    visit_cup(tour);
    tour.visit(|shell| shell.choose("Start").disconnect_gamepad(pad).frame(0));
}

/// Plays a cup with a play-off, from the lobby and back to it.
fn visit_cup(tour: &mut ScreenTour) {
    tour.visit(|shell| shell.choose("Cup"))
        .visit(|shell| shell.choose("Start"))
        .visit(|shell| shell.finish_with([3, 2, 1, 0]))
        .visit(|shell| shell.choose("Leave"));
    tour.shell.tap(Escape).choose("Next round");
    tour.shell.finish_with([2, 3, 1, 0]).choose("Next round");
    tour.visit(|shell| shell.finish_with([1, 1, 0, 0]))
        .visit(|shell| shell.choose("Next round").finish_with([3, 2, 1, 0]))
        .visit(|shell| shell.choose("Edit party"))
        .visit(|shell| shell.choose("Reset the wins"));
    tour.shell.tap(Escape);
}

#[cfg(feature = "online")]
fn visit_online(tour: &mut ScreenTour) {
    use super::online::OnlineTable;
    // A long name has to be shortened in a seat, as a long title does.
    let long_name = &LONG_TITLE[..19];
    let mut table = OnlineTable::new();
    let (host_home, guest_home) = (tempdir().unwrap(), tempdir().unwrap());
    let mut other = ScreenTour::new(table.shell(&guest_home));
    tour.shell = table.shell(&host_home);
    tour.visit(|shell| {
        shell
            .reduce_motion()
            .choose("With friends")
            .choose("Host online")
    })
    .visit(|shell| shell.choose("Relay"))
    .visit(|shell| shell.tap(Escape).choose("Open the room").frame(1))
    .visit(|shell| shell.choose("Copy").frame(1))
    .visit(|shell| shell.choose("Done"));
    let link = tour.shell.copied_text();
    other
        .visit(|shell| shell.choose("With friends").choose("Join online"))
        .visit(|shell| shell.paste(&link))
        .visit(|shell| shell.choose("Join"));
    for name in [long_name, "Bo", "Eve"] {
        table.add_guest(&link, name);
    }
    let mut run = |host: &mut ScreenTour, guest: &mut ScreenTour, seconds| {
        table.run(&mut [&mut host.shell, &mut guest.shell], seconds);
        guest.visit(|shell| shell);
        host.visit(|shell| shell);
    };
    run(tour, &mut other, 6);
    tour.visit(|shell| shell.choose("Players"))
        .visit(|shell| shell.choose("The Extra"))
        .visit(|shell| shell.tap(Escape).tap(Escape).choose("Leave"))
        .visit(|shell| {
            shell
                .tap(Escape)
                .choose("Choose a game")
                .choose("Two against Two")
        })
        .visit(|shell| shell.choose("Choose a game").choose("Little Pond"));
    tour.shell.choose("Start");
    run(tour, &mut other, 1);
    tour.visit(|shell| shell.tap(Escape))
        .visit(|shell| shell.choose("End the game"));
    tour.shell.tap(Escape).tap(Escape);
    run(tour, &mut other, 60);
    tour.shell.choose("Lobby").choose("Cup").choose("Start");
    run(tour, &mut other, 1);
    while tour.shell.title().is_none() || other.shell.title().is_none() {
        run(tour, &mut other, 30);
    }
    tour.visit(|shell| shell.tap(Escape));
    tour.shell
        .choose("End the cup")
        .choose("Leave")
        .choose("Leave");
    other.shell.choose("Lobby");
    run(tour, &mut other, 1);
    tour.visited_titles.extend(other.visited_titles);
    tour.problems.extend(other.problems);
}

fn visit_cutscenes(tour: &mut ScreenTour) {
    let mazes = format!(
        r#"(name: {LONG_TITLE:?}, map: ["%%%%%%%%%%%%%%%", "%.P%", "%", "%", "%", "%", "%", "%"]),"#
    )
    .repeat(7);
    tour.shell.play(&format!(
        r#"(game: "duckman", version: 1, mazes: [{mazes}])"#
    ));
    for kind in [
        PauseKind::RoundSummary,
        PauseKind::Countdown,
        PauseKind::Interlude,
        PauseKind::Countdown,
        PauseKind::Interlude,
        PauseKind::Countdown,
        PauseKind::Interlude,
    ] {
        let is_showing = |pause: EffectPause| pause.kind == kind && pause.elapsed > 1.0;
        assert!((0..400).any(|_| {
            tour.shell
                .frame(5)
                .single_mut::<StagedGame>()
                .feedback
                .current_pause()
                .is_some_and(is_showing)
        }));
        tour.visit(|shell| shell);
    }
}

fn visit_other_games(tour: &mut ScreenTour) {
    tour.visit(|shell| start(shell, "snake-nest"))
        .visit(|shell| shell.autopilot_to_the_end());
    tour.visit(|shell| start(shell, "cave-16"))
        .visit(|shell| shell.tap(Space).tap(Escape));
    tour.visit(|shell| shell.choose("Watch the solution"));
    tour.visit(|shell| start(shell, "cave-11").tap(KeyH).wait_for_hint())
        .visit(|shell| shell.tap(KeyH).wait_for_hint());
    tour.visit(|shell| shell.make_moves("RRRR"))
        .visit(|shell| shell.tap(KeyH).wait_for_hint());
    for (cave, _) in wanderer::KIND
        .levels
        .iter()
        .filter(|(name, _)| !["cave-11", "cave-16"].contains(name))
    {
        tour.visit(|shell| start(shell, cave));
    }
    tour.visit(|shell| start(shell, "eschaton"))
        .visit(|shell| shell.tap(Enter))
        .visit(|shell| shell.choose("All commands"))
        .visit(|shell| shell.choose("Inventory"));
    tour.visit(|shell| shell.choose("1"))
        .visit(|shell| shell.choose("4  Eat").frame(0))
        .visit(|shell| shell.tap(Escape).tap(KeyV));
    tour.visit(|shell| shell.tap(Escape).tap(KeyE))
        .visit(|shell| shell.tap(Escape).tap(KeyT).tap(Enter));
    for title in ["Which mutation?", "Which way down?"] {
        tour.visit(|shell| autopilot_until_asked(shell.tap(Escape), title));
    }
    tour.visit(|shell| shell.tap(Escape).tap(KeyI).choose("Your body"))
        .visit(|shell| shell.tap(Escape).tap(Escape).autopilot_to_the_end());
}

fn visit_editor(tour: &mut ScreenTour) {
    tour.visit(|shell| shell.go_to_main_menu().choose("Make a level"))
        .visit(|shell| shell.choose("Edit a copy"));
    for template in ["Blank maze", "Blank pond", "Blank cave"] {
        tour.visit(|shell| {
            shell
                .open_template(template)
                .use_tool("Pan")
                .use_tool("Brush")
                .paint((1, 2), (2, 1))
                .paint((2, 2), (2, 2))
        });
        tour.visit(|shell| shell.tap(KeyG).wait_for_bot())
            .visit(|shell| shell.tap(KeyT))
            .visit(|shell| shell.tap(KeyT).tap(Escape));
        tour.visit(|shell| shell.choose("Size and shape"))
            .visit(|shell| shell.tap(Escape).choose("Details"));
    }
    tour.visit(|shell| shell.choose("Caption").type_text(LONG_TITLE))
        .visit(|shell| shell.tap(Enter).tap(Escape).choose("Help"));
    tour.visit(|shell| shell.tap(Escape).choose("Share"))
        .visit(|shell| {
            shell
                .tap(Escape)
                .tap(Escape)
                .paint((2, 5), (2, 5))
                .tap(KeyU)
        });
    tour.visit(|shell| shell.tap(Escape).tap(KeyK))
        .visit(|shell| shell.tap(Enter).go_to_main_menu().choose("My levels"));
    tour.visit(|shell| shell.choose("My cave"))
        .visit(|shell| shell.tap(Escape).choose("My pond"));
    tour.visit(|shell| {
        shell
            .go_to_main_menu()
            .choose("My levels")
            .choose("The Extra")
    })
    .visit(|shell| shell.choose("Edit"));
    tour.visit(|shell| {
        shell
            .trigger(EditorPage::ConfirmOverwrite(
                "has comments, which would be lost",
            ))
            .frame(0)
    });
    let levels = tour.shell.resource::<Store>().levels_folder();
    fs::write(
        levels.join("den.txt"),
        include_bytes!("../../../tests/inputs/windows-1252.txt"),
    )
    .unwrap();
    tour.visit(|shell| {
        shell
            .go_to_main_menu()
            .choose("My levels")
            .choose("den.txt")
            .choose("Make a copy")
    })
    .visit(|shell| shell.tap(Escape).choose("Share"));
}

fn visit_editor_parts(tour: &mut ScreenTour) {
    for (template, pages) in [
        ("Small course", &["Speeds and times"][..]),
        ("Blank arena", &["Match rules"]),
        ("Blank maze", &["Enemies", "Speeds and lives"]),
        ("Story room", &["Goal and boss", "Speeds", "Marks"]),
    ] {
        tour.visit(|shell| shell.open_template(template));
        for _ in 0..4 {
            tour.visit(|shell| shell.tap(Tab));
        }
        tour.visit(|shell| shell.tap(Escape).choose("Tiles"))
            .visit(|shell| shell.tap(Escape).choose("Copy and turn"))
            .visit(|shell| shell.tap(Escape).choose("Details"));
        for page in pages {
            tour.visit(|shell| shell.choose(page)).shell.tap(Escape);
        }
    }
}

fn visit_packs(tour: &mut ScreenTour) {
    let text = super::packs::pack_text(&[QUICK_MAZE, "%P?%"]).replace("Ann", WIDEST_NAME);
    tour.visit(|shell| {
        shell
            .go_to_main_menu()
            .choose("More games")
            .choose("Bonus pack")
    })
    .visit(|shell| shell.go_to_main_menu().upload(&text))
    .visit(|shell| shell.choose("Play").reach_results())
    .visit(|shell| shell.choose("The ending"))
    .visit(|shell| shell.upload(&text).frame(0).choose("Keep"));
    tour.visit(|shell| shell.go_to_main_menu().choose("My levels"))
        .visit(|shell| shell.choose("Make a pack").type_text("Duo").tap(Enter))
        .visit(|shell| shell.choose("Add a level"))
        .visit(|shell| shell.choose("Classic"))
        .visit(|shell| shell.choose("Classic"))
        .visit(|shell| shell.tap(Escape).choose("Delete"));
}

fn visit_challenges(tour: &mut ScreenTour) {
    let challenge = |level| super::challenges::challenge_code(level, WIDEST_NAME);
    let answer = super::challenges::answer_code(WIDEST_NAME, super::challenges::SOLUTION);
    let long_challenge = include_str!("../../../tests/inputs/long-challenge.txt");
    tour.visit(|shell| shell.go_to_main_menu().paste(long_challenge))
        .visit(|shell| shell.choose("Cancel").paste(&answer));
    tour.visit(|shell| shell.paste(&format!("{answer} {}", challenge("classic"))))
        .visit(|shell| shell.choose("Classic"))
        .visit(|shell| shell.choose("Start").skip_countdown().run_seconds(6));
    tour.visit(|shell| shell.tap(Escape))
        .visit(|shell| shell.choose("Share or edit"));
    tour.visit(|shell| shell.tap(Escape).tap(Escape).idle_to_the_end())
        .visit(|shell| shell.choose("Challenge back"));
    tour.visit(|shell| shell.tap(Escape).choose("Watch the rival").tap(KeyC));
}

fn visit_stored_games_and_errors(tour: &mut ScreenTour) {
    tour.visit(|shell| shell.go_to_main_menu().choose("Saved games"))
        .visit(|shell| shell.choose("Choose what to delete"));
    tour.visit(|shell| shell.choose("Daily"));
    let cause = format!(
        "/home/{}/levels/{LONG_TITLE}.ron:12:40: unknown tile 'x'",
        WIDEST_NAME
    );
    tour.visit(|shell| {
        shell.trigger(OpenFailed {
            title: "Cannot play this replay",
            cause,
        })
    });
    tour.shell.resource::<Store>().notify(LONG_TITLE);
    tour.visit(|shell| shell.use_touch())
        .visit(|shell| start(shell, "cave-01").use_touch().run_seconds(8));
    tour.visit(|shell| {
        shell
            .go_to_main_menu()
            .choose("How to play")
            .choose("Eschaton")
            .use_touch()
    });
}

fn visit_backups(tour: &mut ScreenTour, home: &TempDir) {
    write_user_level(home, &format!(".{LONG_TITLE}"), "");
    tour.visit(|shell| shell.go_to_main_menu().choose("Settings").choose("Back up"));
    let backup = tour.shell.exported_backup();
    fs::write(home.path().join("levels/long.ron"), QUICK_MAZE).unwrap();
    tour.visit(|shell| shell.upload(&backup))
        .visit(|shell| shell.choose("Restore"))
        .visit(|shell| shell.upload(&backup[..100]));
}

/// Lists every screen title that is written as a string literal in the menus' source.
fn titles_in_source() -> Vec<String> {
    // This lists the files in the folder and in its direct sub-folders.
    let files = library::files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src/shell/menus").as_ref());
    let source: String = files
        .iter()
        .filter(|file| cfg!(feature = "online") || !file.to_string_lossy().contains("online"))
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
fn every_screen_has_legible_text_and_large_enough_targets_at_every_size() {
    let home = tempdir().unwrap();
    let mut tour = ScreenTour::new(TestShell::new(&home));
    visit_main_menus(&mut tour);
    visit_duckman(&mut tour, &home);
    tour.visit(|shell| shell.play("story-1-1").set_failures(3));
    visit_overflow(&mut tour);
    visit_parties(&mut tour);
    visit_cutscenes(&mut tour);
    visit_other_games(&mut tour);
    // The menus now have scores, medals and saved games to show.
    visit_main_menus(&mut tour);
    visit_challenges(&mut tour);
    visit_editor(&mut tour);
    visit_editor_parts(&mut tour);
    visit_packs(&mut tour);
    visit_stored_games_and_errors(&mut tour);
    visit_backups(&mut tour, &home);
    let daily_home = tempdir().unwrap();
    tour.shell = TestShell::new(&daily_home);
    visit_today(&mut tour);
    #[cfg(feature = "online")]
    visit_online(&mut tour);
    let unwritable_home = tempdir().unwrap();
    tour.shell = super::drafts::paint_unwritable_draft(&unwritable_home);
    tour.visit(|shell| shell.reduce_motion())
        .visit(|shell| shell.tap(Escape))
        .visit(|shell| shell.choose("Main menu"));
    assert!(
        tour.problems.is_empty(),
        "{}",
        Vec::from_iter(tour.problems).join("\n")
    );
    let missed: Vec<_> = titles_in_source()
        .into_iter()
        .filter(|title| !tour.visited_titles.contains(title))
        .collect();
    assert!(missed.is_empty(), "visit these screens too: {missed:?}");
}

#[test]
fn every_built_in_real_time_board_fits_the_window_at_every_size() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    for (name, _) in GAMES
        .iter()
        .filter(|kind| !kind.pace.is_turn_based())
        .flat_map(|kind| kind.levels)
    {
        let size = shell.play(name).game().level().data.size.as_vec2();
        for (width, height) in SIZES.into_iter().chain([(667, 320)]) {
            let shown = shell
                .resize(width, height)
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
fn in_landscape_the_bars_are_at_the_sides() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let (_, pause) = shell
        .play("classic")
        .resize(844, 390)
        .find_target(ClickTarget::KeyBarButton(1));
    let board = shell.resource::<BoardViewport>();
    assert!(pause.min.x > 744.0);
    // With no bars above or below it, the board reaches the top and the bottom of the window.
    for y in [10.0, 380.0] {
        assert!(board.map_point_under_cursor(Vec2::new(440.0, y)).is_some());
    }
}
