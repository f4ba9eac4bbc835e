//! Details of what the menus and the HUD show: tabs, a phone on its side, and other scripts.

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    text::{ComputedTextBlock, FontCx},
};
use fontique::{Collection, CollectionOptions, FontInfoOverride};

use super::*;
use crate::{
    games::GAMES,
    grid::sim::{bot_strength::Strength, bots::played_by_bots},
    shell::storage::recording::Recording,
    view::{
        cjk_font::CjkFont,
        ui::{Hud, PageScroll, RowShape},
    },
};

impl TestShell {
    /// Starts a race against a finished game of someone called Sam.
    pub(super) fn race_against(&mut self, game: &Game) -> &mut Self {
        let setup = GameSetup {
            keeps_seed: true,
            rival: Some(Recording::from_game(game, "Sam", 100)),
            ..GameSetup::new(game.level().clone().into(), game.options())
        };
        self.trigger(GoToMainMenu)
            .trigger(StartGame(setup))
            .frame(0)
            .skip_countdown()
    }

    /// Asserts that the cursor is not on the tab of any page but the one that is shown.
    #[track_caller]
    fn assert_no_other_tab_is_selected(&mut self) -> &mut Self {
        let page = self.frame(0).page();
        let row = &page.rows[page.cursor];
        let is_tab = GAMES.iter().any(|kind| kind.title == row.label);
        let is_open = row.shape == RowShape::Button { is_lit: true };
        assert!(!is_tab || is_open, "{} on {:?}", row.label, page.title);
        self
    }

    /// Returns the labels of the HUD's statistics that are not on screen.
    fn hidden_stats(&mut self) -> Vec<String> {
        let world = self.frame(0).frame(0).app.world_mut();
        let mut texts = world.query::<&Text>();
        let stats = &world.resource::<Hud>().stats;
        assert!(!stats.is_empty());
        let mut is_shown = |label: &str| texts.iter(world).any(|text| text.0 == label);
        stats
            .iter()
            .filter(|stat| !is_shown(&stat.label) && !is_shown(stat.one_line_label()))
            .map(|stat| stat.label.clone())
            .collect()
    }

    /// Returns how far the page can be scrolled.
    fn scroll_range(&mut self) -> usize {
        let world = self.frame(0).frame(0).frame(0).app.world_mut();
        let mut scroll = world.resource_mut::<PageScroll>();
        scroll.scroll_by(f32::MIN);
        (0..).take_while(|_| scroll.scroll_by(1.0)).count()
    }

    /// Leaves Bevy only the game's own fonts, as in a browser.
    fn remove_system_fonts(&mut self) {
        let mut collection = Collection::new(CollectionOptions {
            system_fonts: false,
            ..default()
        });
        for (_, font) in self.resource::<Assets<Font>>().iter() {
            let name = FontInfoOverride {
                family_name: Some(&font.alias),
                ..default()
            };
            collection.register_fonts(font.data.clone(), Some(name));
        }
        self.app.world_mut().resource_mut::<FontCx>().collection = collection;
    }

    /// Counts the glyphs in the UI that are drawn as a box, because no font has them.
    fn missing_glyphs(&mut self) -> usize {
        let world = self.app.world_mut();
        let mut count = 0;
        for block in world.query::<&ComputedTextBlock>().iter(world) {
            for line in block.buffer().lines() {
                for run in line.runs() {
                    for cluster in run.clusters() {
                        count += cluster.glyphs().filter(|glyph| glyph.id == 0).count();
                    }
                }
            }
        }
        count
    }
}

#[test]
fn the_selected_tab_is_always_that_of_the_page_shown() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("snake-nest").autopilot_to_the_end();
    for (width, height) in [(960, 720), (390, 844)] {
        for screen in ["High scores", "How to play"] {
            shell.resize(width, height).go_to_main_menu().choose(screen);
            for key in [ArrowDown, ArrowRight, ArrowUp, ArrowLeft] {
                for _ in 0..7 {
                    shell.tap(key).assert_no_other_tab_is_selected();
                }
            }
            for notches in [-1.0, 1.0] {
                for _ in 0..7 {
                    shell.scroll(notches).assert_no_other_tab_is_selected();
                }
            }
            for from_end in 1..=6 {
                let row = shell.labels().len() - from_end;
                let centre = shell.target_centre(ClickTarget::Row(row));
                shell.move_mouse(centre).assert_no_other_tab_is_selected();
            }
        }
    }
}

#[test]
fn moving_along_the_tabs_opens_each_one() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose("High scores").tap(ArrowRight);
    assert_eq!(shell.title(), Some("Overflow high scores"));
    assert_eq!(shell.tap(ArrowLeft).title(), Some("Duck-Man high scores"));
}

#[test]
fn a_phone_shows_every_statistic_and_the_whole_of_the_results() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.reduce_motion().win_as("Ann");
    let mut problems = Vec::new();
    for name in ["arcade", "overflow", "snake-nest", "cave-01", "eschaton"] {
        let level = Level::built_in(name).unwrap();
        let is_puzzle = !level.data.solution.is_empty();
        // A second game is compared with the first, and a race with its rival.
        for round in ["first game", "second game", "race"] {
            if round != "race" {
                shell.play(name);
            } else if is_puzzle {
                shell.race_against(&level.play_solution());
            } else if level.kind.has_replays() {
                shell.race_against(&played_by_bots(&level, default(), &[Strength::Easy]));
            } else {
                continue;
            }
            // Eschaton opens on a page of its story.
            if shell.title().is_some() {
                shell.tap(Enter);
            }
            let game = shell.game();
            for _ in 0..if level.kind.pace.is_turn_based() {
                0
            } else {
                900
            } {
                let key = game.autopilot().unwrap_or(Key::NONE);
                game.step(key);
            }
            for (width, height) in [(390, 844), (844, 390)] {
                let hidden = shell.resize(width, height).hidden_stats();
                if !hidden.is_empty() {
                    problems.push(format!("{name}, {round}, {width} wide: no {hidden:?}"));
                }
            }

            for &key in &level.data.solution {
                shell.game().step(key);
            }
            if name == "eschaton" {
                shell.autopilot_to_the_end();
            } else {
                shell.idle_to_the_end();
            }
            for (width, height) in [(390, 844), (844, 390)] {
                let range = shell.resize(width, height).scroll_range();
                assert!(shell.labels().contains(&"Play again"));
                if range > 0 {
                    problems.push(format!("{name}, {round}, {width} wide: scrolls by {range}"));
                }
            }
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn a_font_for_chinese_japanese_and_korean_is_loaded_when_a_name_first_needs_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.remove_system_fonts();
    let file = mupdf_fonts_droid::find_by_name("Droid Sans Fallback", false, false).unwrap();
    shell.resource::<EmbeddedAssetRegistry>().insert_asset(
        PathBuf::new(),
        Path::new("cjk.ttf"),
        file.data,
    );
    let path = "embedded://cjk.ttf";
    shell.app.insert_resource(CjkFont::at(path.into()));
    let assets = shell.resource::<AssetServer>().clone();

    shell.win_as("Zoë Иванова").choose("High scores").frame(0);
    assert!(assets.get_handle::<Font>(path).is_none());

    shell.tap(Escape).choose("Change name");
    shell.type_text("小鸭 あひるダック 오리");
    assert_eq!(shell.missing_glyphs(), 10);
    let font = assets.get_handle::<Font>(path).expect("the font is needed");
    while assets.load_state(&font).is_loading() {
        shell.frame(0);
    }
    assert_eq!(shell.frame(0).frame(0).missing_glyphs(), 0);
}
