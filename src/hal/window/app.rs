//! The window's thread, which turns keys, clicks and dropped files into what a hand does to the box.

use anyhow::Result;
use dm_core::Event;
use dm_core::base::{Button, Rect, Size};
use dm_core::render::enclosure::{EnclosureLayout, EnclosureState, Fitting};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Window, WindowId};

use super::keys;
use super::painter::{Extent, Painter, before_the_turn};
use super::shared::{SharedBox, Signal};

/// The largest share of the monitor that the window opens at, which leaves room for a title bar and a dock.
const MOST_OF_MONITOR: f64 = 0.9;

pub struct App {
    /// The size of the screen as it stands in the box.
    upright: Size,
    mock_box: SharedBox,
    painter: Option<Painter>,
    pointer: Rect,
    clicked: Option<Button>,
    buttons_down: Vec<Button>,
    awaits_a_drop: bool,
    failure: Option<anyhow::Error>,
}

impl App {
    pub fn new(upright: Size, mock_box: SharedBox) -> Self {
        Self {
            upright,
            mock_box,
            painter: None,
            pointer: Rect::new(0, 0, 1, 1),
            clicked: None,
            buttons_down: Vec::new(),
            awaits_a_drop: false,
            failure: None,
        }
    }

    pub fn into_result(self) -> Result<()> {
        self.failure.map_or(Ok(()), |failure| Err(failure.context("the window cannot be shown")))
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let natural = EnclosureLayout::natural_size(self.upright);
        let (width, height) = (f64::from(natural.width), f64::from(natural.height));
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let scale = monitor.map_or(800.0 / height, |monitor| {
            let room = monitor.size().cast::<f64>();
            ((room.width / width).min(room.height / height) * MOST_OF_MONITOR).min(monitor.scale_factor().max(1.0))
        });
        let attributes = Window::default_attributes()
            .with_title("dm-console: keys 1, 2, 3 and Space")
            .with_inner_size(PhysicalSize::new(width * scale, height * scale))
            .with_min_inner_size(PhysicalSize::new(200, 200));
        self.painter = Some(Painter::new(event_loop.create_window(attributes)?, self.upright)?);
        Ok(())
    }

    fn draw(&mut self, extent: Extent) -> Result<()> {
        let Some(painter) = &mut self.painter else { return Ok(()) };
        let mut mock_box = self.mock_box.lock();
        painter.take(mock_box.picture())?;
        let buttons_down = self.buttons_down.clone();
        let state = EnclosureState { buttons_down, awaits_a_drop: self.awaits_a_drop, ..mock_box.appearance() };
        drop(mock_box);
        painter.paint(&state, extent)
    }

    /// `is_synthetic` is for a key that is already down when the window gets the focus, such as the Enter that
    /// launched it.
    fn take_key(&mut self, key: &KeyEvent, is_synthetic: bool) {
        let is_down = key.state.is_pressed();
        if key.repeat || (is_down && is_synthetic) {
            return;
        }
        if let Some(button) = keys::button_of(key.physical_key) {
            self.set_button(button, is_down);
        } else if let Some(fitting) = keys::fitting_of(key.physical_key).filter(|_| is_down) {
            self.mock_box.change(|mock_box| mock_box.work(fitting));
        } else if let Some(event) = keys::typed(key).filter(|_| is_down) {
            self.mock_box.post(event);
        }
    }

    /// Posts only changes of state, so a repeating key, or two keys for one button, make one press.
    fn set_button(&mut self, button: Button, is_down: bool) {
        if self.buttons_down.contains(&button) != is_down {
            self.buttons_down.retain(|&other| other != button);
            self.buttons_down.extend(is_down.then_some(button));
            self.mock_box.post(if is_down { Event::Pressed(button) } else { Event::Released(button) });
            self.redraw();
        }
    }

    fn move_the_pointer(&mut self, x: i32, y: i32) {
        self.pointer = Rect::new(x, y, 1, 1);
        let is_on_a_part = self.button_under_the_pointer().is_some() || self.fitting_under_the_pointer().is_some();
        if let Some(painter) = &self.painter {
            painter.window().set_cursor(if is_on_a_part { CursorIcon::Pointer } else { CursorIcon::Default });
        }
    }

    fn press_the_pointer(&mut self) {
        self.clicked = self.button_under_the_pointer();
        if let Some(button) = self.clicked {
            self.set_button(button, true);
        } else if let Some(fitting) = self.fitting_under_the_pointer() {
            self.mock_box.change(|mock_box| mock_box.work(fitting));
        } else if let Some((x, y)) = self.pixel_under_the_pointer() {
            self.mock_box.post(Event::PointerDown { x, y });
        }
    }

    fn release_the_pointer(&mut self) {
        match self.clicked.take() {
            Some(button) => self.set_button(button, false),
            None => self.mock_box.post(Event::PointerUp),
        }
    }

    fn button_under_the_pointer(&self) -> Option<Button> {
        let layout = self.painter.as_ref()?.layout;
        Button::ALL.into_iter().find(|&button| layout.button(button).contains(self.pointer))
    }

    fn fitting_under_the_pointer(&self) -> Option<Fitting> {
        let layout = self.painter.as_ref()?.layout;
        Fitting::ALL.into_iter().find(|&fitting| layout.fitting(fitting).contains(self.pointer))
    }

    /// That of the console's frame, unless the screen is dark.
    fn pixel_under_the_pointer(&self) -> Option<(i32, i32)> {
        let screen = Some(self.painter.as_ref()?.layout.screen).filter(|screen| screen.contains(self.pointer))?;
        let x = (self.pointer.x - screen.x) * self.upright.width / screen.width;
        let y = (self.pointer.y - screen.y) * self.upright.height / screen.height;
        let mut mock_box = self.mock_box.lock();
        let picture = mock_box.picture()?;
        Some(before_the_turn(picture.turn, picture.frame.size(), (x, y)))
    }

    fn await_a_drop(&mut self, awaits: bool) {
        self.awaits_a_drop = awaits;
        self.redraw();
    }

    fn redraw(&self) {
        if let Some(painter) = &self.painter {
            painter.window().request_redraw();
        }
    }

    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.failure = Some(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Signal> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let outcome = if self.painter.is_none() { self.open(event_loop) } else { Ok(()) };
        self.stop_on_failure(event_loop, outcome);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        match signal {
            Signal::Redraw => self.redraw(),
            // A request to redraw cannot be told from the desktop's own, which needs the whole window.
            Signal::Lights => {
                let outcome = self.draw(Extent::Changes);
                self.stop_on_failure(event_loop, outcome);
            }
            Signal::Stopped => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                let outcome = self.draw(Extent::Whole);
                self.stop_on_failure(event_loop, outcome);
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.take_key(&event, is_synthetic),
            WindowEvent::CursorMoved { position, .. } => self.move_the_pointer(position.x as i32, position.y as i32),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } if state.is_pressed() => {
                self.press_the_pointer();
            }
            WindowEvent::MouseInput { button: MouseButton::Left, .. } => self.release_the_pointer(),
            WindowEvent::HoveredFile(_) => self.await_a_drop(true),
            WindowEvent::HoveredFileCancelled => self.await_a_drop(false),
            WindowEvent::DroppedFile(path) => {
                self.await_a_drop(false);
                self.mock_box.change(|mock_box| mock_box.take_dropped(path));
            }
            _ => {}
        }
    }
}
