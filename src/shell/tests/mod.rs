//! The whole cabinet in a headless `App`, driven by the messages that a window and a gamepad send.
//! Everything runs but the GPU and the sound device, so a click finds its row by real layout and picking.

mod cave_scores;
mod challenges;
mod drawing;
mod editor;
mod encodings;
mod endings;
mod eschaton;
mod goals;
mod hints;
mod input;
mod key_presses;
mod layout;
mod menus;
mod modes;
mod multiple_instances;
mod music;
mod overflow;
mod own_levels;
mod party;
mod pointer;
mod samples;
mod storage;
mod turns;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    audio::{AudioLoader, AudioPlugin},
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
    prelude::{
        KeyCode::{Enter, *},
        *,
    },
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};
use tempfile::{TempDir, tempdir};

use super::{
    first_screen::FirstScreen,
    mode::{GoToTitle, Mode},
    party::Party,
    platform::{TransferRequest, TransferResult},
    play::{GameSetup, PlaySession, PuzzleHints, StartGame},
    storage::{
        Store,
        library::{self, LevelEntry},
        scores::ScoreStore,
        settings::Settings,
        write_queue::WriteKind,
    },
    window,
};
use crate::{
    grid::{
        level::loaded::{Level, Options},
        sim::{game::Game, tick::Key},
    },
    view::{
        stage::StagedGame,
        ui::{ClickTarget, MenuPage, MenuPanel, Notices, PageScroll, TextPanels},
    },
};

/// Won in under a second by doing nothing.
const QUICK_MAZE: &str = "%..P%";

fn files(home: &TempDir, folder: &str) -> Vec<PathBuf> {
    library::files_in(&home.path().join(folder))
}

/// All that has been asked of the clipboard and the file dialogs, which no test touches.
#[derive(Resource, Default)]
struct RecordedTransfers(Vec<TransferRequest>);

struct TestShell(App);

impl TestShell {
    /// At its title screen.
    fn new(home: &TempDir) -> Self {
        Self::in_folder(home.path())
    }

    fn in_folder(home: &Path) -> Self {
        Self::with_first_screen(Store::at(home), FirstScreen::Title)
    }

    fn with_first_screen(store: Store, first_screen: FirstScreen) -> Self {
        let no_gpu = WgpuSettings {
            backends: None,
            ..default()
        };
        let bevy = window::bevy_plugins()
            .set(RenderPlugin {
                render_creation: no_gpu.into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>()
            .disable::<AudioPlugin>()
            .add(|app: &mut App| {
                _ = app
                    .init_asset::<AudioSource>()
                    .init_asset_loader::<AudioLoader>()
            });
        let mut app = window::build_app(bevy, store, first_screen);
        window::run_on_one_thread(&mut app);
        app.init_resource::<RecordedTransfers>().add_observer(
            |asked: On<TransferRequest>, mut all: ResMut<RecordedTransfers>| {
                all.0.push(asked.clone())
            },
        );
        app.finish();
        app.cleanup();
        let mut cabinet = Self(app);
        let is_on = |cabinet: &mut Self| *cabinet.0.world().resource::<State<Mode>>() != Mode::Off;
        assert!(
            (0..100_000).any(|_| is_on(cabinet.frame(0))),
            "the assets never loaded"
        );
        // The first report of the mouse only says where it was resting.
        cabinet.move_mouse(Vec2::ONE);
        cabinet
    }

    /// One frame, long enough to hold this many ticks.
    fn frame(&mut self, ticks: u32) -> &mut Self {
        self.0
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks))
            .update();
        self
    }

    fn run_seconds(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 6).fold(self, |cabinet, _| cabinet.frame(5))
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.0.world_mut().write_message(event.into());
        self
    }

    fn key(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) -> &mut Self {
        let logical_key = LogicalKey::Unidentified(NativeKey::Unidentified);
        let text = text.map(Into::into);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    }

    fn hold(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed, None)
    }

    fn release(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Released, None)
    }

    /// Taps a key in a frame that holds no tick.
    fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.hold(key).release(key).frame(0)
    }

    fn focus(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        })
        .frame(0)
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(Ime::Commit {
            window: Entity::PLACEHOLDER,
            value: text.to_owned(),
        })
        .frame(0)
    }

    fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.send(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.to_owned(),
        })
        .frame(0)
    }

    fn receive(&mut self, arrival: TransferResult) -> &mut Self {
        self.0.world_mut().write_message(arrival);
        self.frame(0).frame(0)
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.receive(TransferResult::Pasted(text.to_owned()))
    }

    #[track_caller]
    fn last_transfer(&self) -> &TransferRequest {
        self.0
            .world()
            .resource::<RecordedTransfers>()
            .0
            .last()
            .unwrap()
    }

    #[track_caller]
    fn copied_text(&self) -> String {
        let TransferRequest::Copy(text) = self.last_transfer() else {
            panic!("nothing was copied")
        };
        text.clone()
    }

    fn window(&mut self) -> Entity {
        self.0
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(self.0.world())
            .unwrap()
    }

    fn move_mouse(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(CursorMoved {
            window,
            position,
            delta: None,
        })
        .frame(0)
    }

    fn mouse_button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        let window = self.window();
        self.send(MouseButtonInput {
            button,
            state,
            window,
        })
    }

    fn click(&mut self, at: Vec2) -> &mut Self {
        let pressed = self
            .move_mouse(at)
            .mouse_button(MouseButton::Left, ButtonState::Pressed);
        pressed
            .mouse_button(MouseButton::Left, ButtonState::Released)
            .frame(0)
    }

    /// Turns the wheel so many notches down the page.
    fn scroll(&mut self, notches: f32) -> &mut Self {
        let (window, unit, phase) = (self.window(), MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel {
            unit,
            x: 0.0,
            y: -notches,
            window,
            phase,
        })
        .frame(0)
    }

    fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.finger(0, phase, position)
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window(),
            force: None,
            id,
        };
        self.0.world_mut().write_message(touch);
        self.send(touch)
    }

    /// The node of a target, and where it is in the window.
    #[track_caller]
    fn find_target(&mut self, wanted: ClickTarget) -> (Entity, Rect) {
        let mut nodes = self
            .0
            .world_mut()
            .query::<(Entity, &ClickTarget, &ComputedNode, &UiGlobalTransform)>();
        let found = nodes
            .iter(self.0.world())
            .find(|(_, target, ..)| **target == wanted);
        let (entity, _, node, place) = found.unwrap_or_else(|| panic!("there is no {wanted:?}"));
        (
            entity,
            Rect::from_center_size(place.translation, node.size()),
        )
    }

    /// Takes hold of a replay's timeline in the middle, and drags it to a fraction of its length.
    fn scrub(&mut self, fraction: f32) -> &mut Self {
        let (_, line) = self.find_target(ClickTarget::Timeline);
        self.move_mouse(line.center())
            .mouse_button(MouseButton::Left, ButtonState::Pressed)
            .frame(0);
        self.move_mouse(line.center().with_x(line.min.x + line.width() * fraction));
        self.mouse_button(MouseButton::Left, ButtonState::Released)
            .frame(0)
    }

    fn set_gamepad_connection(
        &mut self,
        gamepad: Entity,
        connection: GamepadConnection,
    ) -> &mut Self {
        self.0
            .world_mut()
            .write_message(GamepadConnectionEvent::new(gamepad, connection));
        self.frame(0)
    }

    fn connect_gamepad(&mut self) -> Entity {
        let gamepad = self.0.world_mut().spawn_empty().id();
        self.set_gamepad_connection(
            gamepad,
            GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            },
        );
        gamepad
    }

    fn tilt_stick(&mut self, gamepad: Entity, axis: GamepadAxis, value: f32) -> &mut Self {
        self.0
            .world_mut()
            .write_message(RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(
                gamepad, axis, value,
            )));
        self.frame(0)
    }

    fn press_button(&mut self, gamepad: Entity, button: GamepadButton) -> &mut Self {
        for value in [1.0, 0.0] {
            self.0.world_mut().write_message(RawGamepadEvent::from(
                RawGamepadButtonChangedEvent::new(gamepad, button, value),
            ));
        }
        self.frame(0)
    }

    /// Scrolls to the row whose label starts so, and clicks that label.
    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let row = self
            .labels()
            .iter()
            .position(|known| known.starts_with(label));
        let row = row.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.labels()));
        let (node, area) = self.frame(0).find_target(ClickTarget::Row(row));
        if let Some(clip) = self
            .0
            .world()
            .get::<CalculatedClip>(node)
            .map(|clip| clip.clip)
        {
            self.0
                .world_mut()
                .resource_mut::<PageScroll>()
                .scroll_by(area.center().y - clip.center().y);
        }
        let (_, area) = self.frame(0).find_target(ClickTarget::Row(row));
        self.click(area.center().with_x(area.min.x + 40.0))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.single_mut::<Window>()
            .resolution
            .set(width.into(), height.into());
        let (window, width, height) = (self.window(), width.into(), height.into());
        self.0.world_mut().write_message(WindowResized {
            window,
            width,
            height,
        });
        self.frame(0).frame(0).frame(0)
    }

    /// Makes touch the device that was used last, with a finger that does nothing else.
    fn use_touch(&mut self) -> &mut Self {
        self.touch(TouchPhase::Started, Vec2::ONE)
            .frame(0)
            .touch(TouchPhase::Canceled, Vec2::ONE)
            .frame(0)
    }

    /// Lets a hint's search run to its end.
    fn wait_for_hint(&mut self) -> &mut Self {
        while self.frame(0).single_mut::<PuzzleHints>().is_searching() {}
        self.frame(0)
    }

    /// Presses the keyboard's keys for these moves, and lets them be shown.
    fn make_moves(&mut self, moves: &str) -> &mut Self {
        for symbol in moves.chars() {
            self.tap(
                [ArrowUp, ArrowLeft, ArrowDown, ArrowRight, Space]["ULDR.".find(symbol).unwrap()],
            );
        }
        self.run_seconds(2)
    }

    /// The lines under the board.
    fn footer_text(&self) -> String {
        Vec::from_iter(
            self.0
                .world()
                .resource::<TextPanels>()
                .footer
                .iter()
                .map(|line| line.text.as_str()),
        )
        .join(" ")
    }

    /// All that the page says before its rows.
    fn notes(&self) -> String {
        Vec::from_iter(self.page().notes.iter().map(|note| note.text.as_str())).join(" | ")
    }

    fn trigger(&mut self, request: impl for<'a> Event<Trigger<'a>: Default>) -> &mut Self {
        self.0.world_mut().trigger(request);
        self.0.world_mut().flush();
        self
    }

    /// Waits for the writing that is going on outside the frames.
    fn wait_for_writes(&mut self) -> &mut Self {
        [WriteKind::Settings, WriteKind::Autosave, WriteKind::Draft]
            .into_iter()
            .for_each(|chore| self.0.world().resource::<Store>().flush_write(chore));
        self
    }

    /// Starts a built-in level or a level's text, past its ready count, giving up any game that is saved in it.
    fn play(&mut self, level: &str) -> &mut Self {
        let level = Level::built_in(level)
            .unwrap_or_else(|| Level::parse("test", level.as_bytes()).unwrap());
        let options = level.clamp_players(default());
        let party = Party::at_keyboard(options.players(), 0).resized(options.players());
        let setup = GameSetup {
            keeps_seed: true,
            party,
            ..GameSetup::new(LevelEntry::from(level), options)
        };
        if self
            .trigger(GoToTitle)
            .trigger(StartGame(setup))
            .frame(0)
            .title()
            .is_some()
        {
            self.choose("New game");
        }
        self.skip_countdown()
    }

    fn skip_countdown(&mut self) -> &mut Self {
        self.single_mut::<StagedGame>().feedback.skip_all_pauses();
        self.frame(0)
    }

    fn win_as(&mut self, name: &str) -> &mut Self {
        if self.play(QUICK_MAZE).run_seconds(3).title() != Some("Your name") {
            self.choose("Change name");
        }
        self.type_text(name).tap(Enter)
    }

    /// The one component of that type.
    fn single_mut<C: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> &mut C {
        let world = self.0.world_mut();
        world
            .query::<&mut C>()
            .single_mut(world)
            .unwrap()
            .into_inner()
    }

    fn game(&mut self) -> &mut Game {
        &mut self.single_mut::<StagedGame>().game
    }

    fn recorded_keys(&mut self) -> String {
        self.recorded_keys_of(0)
    }

    fn recorded_keys_of(&mut self, seat: usize) -> String {
        self.game()
            .keys()
            .iter_from(0)
            .map(|keys| char::from(keys[seat].0))
            .collect()
    }

    fn page(&self) -> &MenuPage {
        self.0
            .world()
            .resource::<MenuPanel>()
            .0
            .as_ref()
            .expect("no menu is open")
    }

    fn title(&self) -> Option<&str> {
        self.0
            .world()
            .resource::<MenuPanel>()
            .0
            .as_ref()
            .map(|page| page.title.as_str())
    }

    fn labels(&self) -> Vec<&str> {
        self.page()
            .rows
            .iter()
            .map(|row| row.label.as_str())
            .collect()
    }

    fn notices(&mut self) -> String {
        self.frame(0)
            .0
            .world()
            .resource::<Notices>()
            .queue
            .join("\n")
    }

    fn high_score_names(&self) -> Vec<&str> {
        let tables = &self.0.world().resource::<ScoreStore>().scores.tables;
        tables
            .iter()
            .flat_map(|table| &table.entries)
            .map(|entry| entry.name.as_str())
            .collect()
    }

    fn high_scores(&self) -> Vec<u64> {
        let tables = &self.0.world().resource::<ScoreStore>().scores.tables;
        tables
            .iter()
            .flat_map(|table| &table.entries)
            .map(|entry| entry.score)
            .collect()
    }

    fn settings(&self) -> &Settings {
        self.0.world().resource()
    }

    fn quit(mut self) {
        self.0.world_mut().write_message(AppExit::Success);
        self.frame(0);
    }
}
