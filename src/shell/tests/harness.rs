//! The test harness: the shell in a headless `App`, with methods that play the part of the player.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    audio::{AudioLoader, AudioPlugin},
    ecs::component::Mutable,
    gilrs::GilrsPlugin,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key as LogicalKey, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};
use tempfile::TempDir;

use crate::{
    grid::{
        level::loaded::Level,
        sim::{
            game::Game,
            tick::{Key, Status},
        },
    },
    shell::{
        first_screen::FirstScreen,
        hud::notices::NoticeQueue,
        input::ScreenWait,
        mode::{GoToMainMenu, Mode},
        party::Party,
        platform::{TransferRequest, TransferResult},
        play::{GameSetup, PuzzleHints, StartGame},
        routing::notice_new_screen,
        storage::{
            Store,
            library::{self, LevelEntry},
            score_store::ScoreStore,
            scores::ScoreEntry,
            settings::{ChangeSettings, Settings},
            write_queue::WriteKind,
        },
        window,
    },
    view::{
        stage::StagedGame,
        ui::{ClickTarget, Hud, MenuPage, MenuPanel, Notices, PageScroll, TextPanels},
    },
};

/// A maze that the duck wins in under a second with no input, scoring 20 points.
pub(super) const QUICK_MAZE: &str = "%..P%";

/// Lists the files in one folder of a test's home, such as "saves" or "replays".
pub(super) fn files_in(home: &TempDir, folder: &str) -> Vec<PathBuf> {
    library::files_in(&home.path().join(folder))
}

/// Writes a file to the player's levels folder, and returns its path.
pub(super) fn write_user_level(home: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let folder = home.path().join("levels");
    fs::create_dir_all(&folder).unwrap();
    let path = folder.join(name);
    fs::write(&path, contents).unwrap();
    path
}

/// Every request made of the clipboard and the file dialogs. Tests never touch the real ones.
#[derive(Resource, Default)]
struct RecordedTransfers(Vec<TransferRequest>);

fn record_transfer(request: On<TransferRequest>, mut recorded: ResMut<RecordedTransfers>) {
    recorded.0.push(request.clone());
}

/// Stands in for `AudioPlugin`: sounds can be loaded, but no sound device is opened.
fn load_audio_without_device(app: &mut App) {
    app.init_asset::<AudioSource>()
        .init_asset_loader::<AudioLoader>();
}

/// One running copy of the program. Most methods return `self`, so that a test reads as a script.
pub(super) struct TestShell {
    pub app: App,
    /// Whether input comes at once. Otherwise the player first takes the time to see each screen.
    is_hurrying: bool,
}

/// Starting, running and quitting.
impl TestShell {
    /// Starts the shell on its main menu, with the player's files in `home`.
    pub(super) fn new(home: &TempDir) -> Self {
        Self::in_folder(home.path())
    }

    pub(super) fn in_folder(home: &Path) -> Self {
        Self::with_first_screen(Store::at(home), FirstScreen::MainMenu)
    }

    pub(super) fn with_first_screen(store: Store, first_screen: FirstScreen) -> Self {
        let no_gpu = WgpuSettings {
            backends: None,
            ..default()
        };
        let bevy_plugins = window::bevy_plugins()
            .set(RenderPlugin {
                render_creation: no_gpu.into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>()
            .disable::<AudioPlugin>()
            .add(load_audio_without_device);
        let mut app = window::build_app(bevy_plugins, store, first_screen);
        window::run_on_one_thread(&mut app);
        app.init_resource::<RecordedTransfers>()
            .add_observer(record_transfer);
        // No test may contact a real relay, even one that presses buttons at random.
        #[cfg(feature = "online")]
        app.insert_resource(super::online::empty_network());
        app.finish();
        app.cleanup();

        let mut shell = Self {
            app,
            is_hurrying: false,
        };
        let has_loaded = (0..100_000).any(|_| shell.frame(0).mode() != Mode::Off);
        assert!(has_loaded, "the assets never loaded");
        // The shell ignores the first mouse position, which only says where the mouse was resting.
        shell.move_mouse(Vec2::ONE);
        shell
    }

    /// Runs one frame that is long enough to hold this many ticks.
    pub(super) fn frame(&mut self, ticks: u32) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks))
            .update();
        self.wait_for_verification();
        self
    }

    /// Runs for this many seconds, at six frames of five ticks each second.
    pub(super) fn run_seconds(&mut self, seconds: u32) -> &mut Self {
        for _ in 0..seconds * 6 {
            self.frame(5);
        }
        self
    }

    /// Makes the player stop waiting to see each new screen before pressing anything.
    pub(super) fn hurry(&mut self) -> &mut Self {
        self.is_hurrying = true;
        self
    }

    /// Gives the player the time to see the screen, while no time passes for anything else.
    fn look_at_screen(&mut self) {
        if self.is_hurrying {
            return;
        }
        let world = self.app.world_mut();
        world.run_system_cached(notice_new_screen).unwrap();
        let mut wait = world.resource_mut::<ScreenWait>();
        while !wait.is_over() {
            wait.count_frame(Duration::from_secs(1));
        }
    }

    /// Triggers an event and applies the commands of its observers, without running a frame.
    pub(super) fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) -> &mut Self {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self
    }

    /// Waits until the background thread has written the settings, the autosave and the draft.
    pub(super) fn wait_for_writes(&mut self) -> &mut Self {
        for kind in [WriteKind::Settings, WriteKind::Autosave, WriteKind::Draft] {
            self.resource::<Store>().flush_write(kind);
        }
        self
    }

    /// Exits normally, which gives the shell one more frame in which to save.
    pub(super) fn quit(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.frame(0);
    }
}

/// The window and the keyboard.
impl TestShell {
    /// Queues a window event for the next frame.
    pub(super) fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.look_at_screen();
        self.app.world_mut().write_message(event.into());
        self
    }

    pub(super) fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        windows.single(world).unwrap()
    }

    /// Resizes the window, and runs enough frames for the layout to settle.
    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        let width = f32::from(width);
        let height = f32::from(height);
        self.single_mut::<Window>().resolution.set(width, height);
        let window = self.window();
        self.app.world_mut().write_message(WindowResized {
            window,
            width,
            height,
        });
        self.frame(0).frame(0).frame(0)
    }

    pub(super) fn focus(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        })
        .frame(0)
    }

    /// Queues a key event, along with the text that the key types.
    pub(super) fn key(
        &mut self,
        key_code: KeyCode,
        state: ButtonState,
        text: Option<&str>,
    ) -> &mut Self {
        self.send(KeyboardInput {
            key_code,
            logical_key: LogicalKey::Unidentified(NativeKey::Unidentified),
            state,
            text: text.map(Into::into),
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    }

    /// Queues a key press without running a frame.
    pub(super) fn hold(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed, None)
    }

    /// Queues a key release without running a frame.
    pub(super) fn release(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Released, None)
    }

    /// Presses and releases a key within one frame, which holds no tick.
    pub(super) fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.hold(key).release(key).frame(0)
    }

    /// Enters text all at once, as an input method does.
    pub(super) fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(Ime::Commit {
            window: Entity::PLACEHOLDER,
            value: text.to_owned(),
        })
        .frame(0)
    }
}

/// Files and the clipboard.
impl TestShell {
    pub(super) fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.send(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.to_owned(),
        })
        .frame(0)
    }

    /// Delivers what the clipboard or a file dialog would.
    pub(super) fn receive(&mut self, result: TransferResult) -> &mut Self {
        self.app.world_mut().write_message(result);
        self.frame(0).frame(0)
    }

    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.receive(TransferResult::Pasted(text.to_owned()))
    }

    /// Returns the last request that was made of the clipboard or a file dialog.
    #[track_caller]
    pub(super) fn last_transfer(&self) -> &TransferRequest {
        self.resource::<RecordedTransfers>().0.last().unwrap()
    }

    #[track_caller]
    pub(super) fn copied_text(&self) -> String {
        let TransferRequest::Copy(text) = self.last_transfer() else {
            panic!("nothing was copied")
        };
        text.clone()
    }
}

/// The mouse and the touch screen.
impl TestShell {
    pub(super) fn move_mouse(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(CursorMoved {
            window,
            position,
            delta: None,
        })
        .frame(0)
    }

    /// Queues a mouse button event without running a frame.
    pub(super) fn mouse_button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        let window = self.window();
        self.send(MouseButtonInput {
            button,
            state,
            window,
        })
    }

    pub(super) fn click(&mut self, position: Vec2) -> &mut Self {
        self.move_mouse(position)
            .mouse_button(MouseButton::Left, ButtonState::Pressed)
            .mouse_button(MouseButton::Left, ButtonState::Released)
            .frame(0)
    }

    /// Turns the mouse wheel. A positive number of notches scrolls down the page.
    pub(super) fn scroll(&mut self, notches: f32) -> &mut Self {
        let window = self.window();
        self.send(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: -notches,
            window,
            phase: TouchPhase::Moved,
        })
        .frame(0)
    }

    /// Queues a touch event for a test that uses only one finger.
    pub(super) fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.finger(0, phase, position)
    }

    /// Queues a touch event for the finger with this id.
    pub(super) fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window(),
            force: None,
            id,
        };
        // A real window sends each touch both on its own and as a `WindowEvent`.
        self.app.world_mut().write_message(touch);
        self.send(touch)
    }

    /// Touches the screen in one frame, and lets go in the next.
    pub(super) fn tap_screen(&mut self, position: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, position)
            .frame(0)
            .touch(TouchPhase::Ended, position)
            .frame(0)
    }

    /// Makes touch the most recently used device, with a touch that is then cancelled.
    pub(super) fn use_touch(&mut self) -> &mut Self {
        self.touch(TouchPhase::Started, Vec2::ONE)
            .frame(0)
            .touch(TouchPhase::Canceled, Vec2::ONE)
            .frame(0)
    }

    /// Returns the UI node of a click target, and its area in the window.
    #[track_caller]
    pub(super) fn find_target(&mut self, wanted: ClickTarget) -> (Entity, Rect) {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(Entity, &ClickTarget, &ComputedNode, &UiGlobalTransform)>();
        for (entity, target, node, transform) in nodes.iter(world) {
            if *target == wanted {
                return (
                    entity,
                    Rect::from_center_size(transform.translation, node.size()),
                );
            }
        }
        panic!("there is no {wanted:?}")
    }

    /// Returns the centre of a click target in the window.
    #[track_caller]
    pub(super) fn target_centre(&mut self, target: ClickTarget) -> Vec2 {
        let (_, area) = self.find_target(target);
        area.center()
    }

    /// Drags a replay's timeline from its middle to a fraction of its length.
    pub(super) fn seek_replay(&mut self, fraction: f32) -> &mut Self {
        let (_, timeline) = self.find_target(ClickTarget::Timeline);
        let end_x = timeline.min.x + timeline.width() * fraction;
        self.move_mouse(timeline.center())
            .mouse_button(MouseButton::Left, ButtonState::Pressed)
            .frame(0)
            .move_mouse(timeline.center().with_x(end_x))
            .mouse_button(MouseButton::Left, ButtonState::Released)
            .frame(0)
    }
}

/// Gamepads.
impl TestShell {
    /// Plugs in a new gamepad, and returns its entity.
    pub(super) fn connect_gamepad(&mut self) -> Entity {
        let gamepad = self.app.world_mut().spawn_empty().id();
        self.reconnect_gamepad(gamepad);
        gamepad
    }

    pub(super) fn reconnect_gamepad(&mut self, gamepad: Entity) -> &mut Self {
        let connection = GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        };
        let event = GamepadConnectionEvent::new(gamepad, connection);
        self.app.world_mut().write_message(event);
        self.frame(0)
    }

    pub(super) fn disconnect_gamepad(&mut self, gamepad: Entity) -> &mut Self {
        let event = GamepadConnectionEvent::new(gamepad, GamepadConnection::Disconnected);
        self.app.world_mut().write_message(event);
        self.frame(0)
    }

    pub(super) fn tilt_stick(
        &mut self,
        gamepad: Entity,
        axis: GamepadAxis,
        value: f32,
    ) -> &mut Self {
        self.look_at_screen();
        let event = RawGamepadAxisChangedEvent::new(gamepad, axis, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::from(event));
        self.frame(0)
    }

    /// Presses and releases a button within one frame.
    pub(super) fn press_button(&mut self, gamepad: Entity, button: GamepadButton) -> &mut Self {
        self.look_at_screen();
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(gamepad, button, value);
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::from(event));
        }
        self.frame(0)
    }
}

/// Menus.
impl TestShell {
    pub(super) fn go_to_main_menu(&mut self) -> &mut Self {
        self.trigger(GoToMainMenu).frame(0)
    }

    /// Scrolls to the row whose label is `prefix`, or else to the first that starts with it, and
    /// clicks it.
    #[track_caller]
    pub(super) fn choose(&mut self, prefix: &str) -> &mut Self {
        let labels = self.labels();
        let exact = labels.iter().position(|&label| label == prefix);
        let first = labels.iter().position(|label| label.starts_with(prefix));
        let Some(row) = exact.or(first) else {
            panic!("no {prefix:?} among {labels:?}")
        };
        let (node, area) = self.frame(0).find_target(ClickTarget::Row(row));
        if let Some(clip) = self.app.world().get::<CalculatedClip>(node) {
            let distance = area.center().y - clip.clip.center().y;
            let mut scroll = self.app.world_mut().resource_mut::<PageScroll>();
            scroll.scroll_by(distance);
        }
        // The click lands near the left edge, well away from any arrows that adjust the row's
        // value.
        let (_, area) = self.frame(0).find_target(ClickTarget::Row(row));
        self.click(area.center().with_x(area.min.x + 40.0))
    }

    /// Chooses a game's card, starting from the main menu.
    #[track_caller]
    pub(super) fn choose_game(&mut self, title: &str) -> &mut Self {
        if !self.labels().contains(&title) {
            self.choose("More games");
        }
        self.choose(title)
    }

    /// Returns the menu page that is on screen.
    #[track_caller]
    pub(super) fn page(&self) -> &MenuPage {
        let panel = self.resource::<MenuPanel>();
        panel.0.as_ref().expect("no menu is open")
    }

    /// Returns the title of the menu page, or `None` if no menu is open.
    pub(super) fn title(&self) -> Option<&str> {
        let page = self.resource::<MenuPanel>().0.as_ref()?;
        Some(&page.title)
    }

    pub(super) fn labels(&self) -> Vec<&str> {
        let rows = &self.page().rows;
        rows.iter().map(|row| row.label.as_str()).collect()
    }

    /// Returns all the text above the page's rows, with " | " between one note and the next.
    pub(super) fn notes(&self) -> String {
        let notes = &self.page().notes;
        let texts: Vec<_> = notes.iter().map(|note| note.text.as_str()).collect();
        texts.join(" | ")
    }

    /// Turns on the setting that removes page transitions and screen shake.
    pub(super) fn reduce_motion(&mut self) -> &mut Self {
        self.trigger(ChangeSettings::new(|settings| {
            settings.reduced_motion = true
        }))
    }
}

/// Playing games.
impl TestShell {
    /// Starts a level with the default seed and skips its countdown. `level` is the name of a
    /// built-in level, or the text of a level file. Any saved game of the level is replaced.
    pub(super) fn play(&mut self, level: &str) -> &mut Self {
        let level = Level::built_in(level)
            .unwrap_or_else(|| Level::parse("test", level.as_bytes()).unwrap());
        let options = level.clamp_players(default());
        let party = Party::at_keyboard(options.players(), 0).resized(options.players());
        let setup = GameSetup {
            keeps_seed: true,
            party,
            ..GameSetup::new(LevelEntry::from(level), options)
        };
        self.trigger(GoToMainMenu)
            .trigger(StartGame(setup))
            .frame(0);
        let is_asking_about_save = self.title().is_some();
        if is_asking_about_save {
            self.choose("New game");
        }
        self.skip_countdown()
    }

    /// Skips the countdown, and any other pause for effect that is holding ticks back.
    pub(super) fn skip_countdown(&mut self) -> &mut Self {
        self.single_mut::<StagedGame>().feedback.skip_all_pauses();
        self.frame(0)
    }

    /// Wins [`QUICK_MAZE`], and puts `name` on the score.
    pub(super) fn win_as(&mut self, name: &str) -> &mut Self {
        // The shell asks for a name by itself only the first time.
        if self.play(QUICK_MAZE).run_seconds(3).title() != Some("Your name") {
            self.choose("Change name");
        }
        self.type_text(name).tap(KeyCode::Enter)
    }

    /// Plays on with no input until the game ends, and opens its results.
    pub(super) fn idle_to_the_end(&mut self) -> &mut Self {
        let game = self.game();
        while game.status() == Status::Playing {
            game.step(Key::NONE);
        }
        self.skip_countdown().frame(0)
    }

    /// Lets the autopilot play until the game ends, and opens its results.
    pub(super) fn autopilot_to_the_end(&mut self) -> &mut Self {
        let game = self.game();
        while game.status() == Status::Playing {
            let key = game.autopilot().unwrap_or(Key::NONE);
            game.step(key);
        }
        self.skip_countdown().frame(0)
    }

    /// Taps the keys for moves written as in "UDLR.", and waits for their animations.
    pub(super) fn make_moves(&mut self, moves: &str) -> &mut Self {
        for symbol in moves.chars() {
            self.tap(match symbol {
                'U' => KeyCode::ArrowUp,
                'L' => KeyCode::ArrowLeft,
                'D' => KeyCode::ArrowDown,
                'R' => KeyCode::ArrowRight,
                '.' => KeyCode::Space,
                _ => panic!("{symbol:?} is not a move"),
            });
        }
        self.run_seconds(2)
    }

    /// Runs frames until the search for a hint has finished.
    pub(super) fn wait_for_hint(&mut self) -> &mut Self {
        while self.frame(0).single_mut::<PuzzleHints>().is_searching() {}
        self.frame(0)
    }
}

/// Reading the shell's state.
impl TestShell {
    pub(super) fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Returns the only component of this type.
    pub(super) fn single_mut<C: Component<Mutability = Mutable>>(&mut self) -> &mut C {
        let world = self.app.world_mut();
        let mut query = world.query::<&mut C>();
        query.single_mut(world).unwrap().into_inner()
    }

    /// Counts the entities that have a component of this type.
    pub(super) fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    pub(super) fn mode(&self) -> Mode {
        *self.resource::<State<Mode>>().get()
    }

    pub(super) fn settings(&self) -> &Settings {
        self.resource()
    }

    /// Returns the game on the stage: the player's, a replay or a menu's preview.
    pub(super) fn game(&mut self) -> &mut Game {
        &mut self.single_mut::<StagedGame>().game
    }

    /// Returns the first seat's key for each tick so far, such as "U..R".
    pub(super) fn recorded_keys(&mut self) -> String {
        self.recorded_keys_of(0)
    }

    pub(super) fn recorded_keys_of(&mut self, seat: usize) -> String {
        self.game()
            .keys()
            .iter_from(0)
            .map(|keys| char::from(keys[seat].0))
            .collect()
    }

    /// Returns the lines under the board, joined by spaces.
    pub(super) fn footer_text(&self) -> String {
        let lines = &self.resource::<TextPanels>().footer;
        let texts: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
        texts.join(" ")
    }

    /// Runs a frame, and returns the value of the HUD's statistic with this label.
    pub(super) fn hud_stat(&mut self, label: &str) -> Option<String> {
        let stats = &self.frame(0).resource::<Hud>().stats;
        let stat = stats.iter().find(|stat| stat.label == label)?;
        Some(stat.text.clone())
    }

    /// Runs a frame, and returns the queued notices, one on each line.
    pub(super) fn notices(&mut self) -> String {
        self.frame(0);
        let queue = self.resource::<NoticeQueue>();
        let messages = Vec::from_iter(queue.iter().map(|notice| notice.message.as_str()));
        let on_screen = self.resource::<Notices>().warning.as_deref();
        assert_eq!(on_screen, messages.first().copied());
        messages.join("\n")
    }

    /// Runs a frame, and returns the tip that is on screen.
    pub(super) fn tip(&mut self) -> Option<String> {
        let (_, text) = self.frame(0).resource::<Notices>().tip.as_ref()?;
        Some(text.clone())
    }

    /// Lists the entries of every high score table in order.
    pub(super) fn high_score_entries(&self) -> impl Iterator<Item = &ScoreEntry> {
        let tables = &self.resource::<ScoreStore>().scores.tables;
        tables.iter().flat_map(|table| &table.entries)
    }

    pub(super) fn high_score_names(&self) -> Vec<&str> {
        self.high_score_entries()
            .map(|entry| entry.name.as_str())
            .collect()
    }

    pub(super) fn high_scores(&self) -> Vec<u64> {
        self.high_score_entries().map(|entry| entry.score).collect()
    }
}
