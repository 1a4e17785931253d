//! The window's thread, which turns keys and clicks into events and draws the frames.

use std::num::NonZeroU32;
use std::rc::Rc;
use std::sync::mpsc::Sender;

use anyhow::{Result, anyhow};
use dm_core::Event;
use dm_core::base::{Button, Canvas, Rect, Size};
use dm_core::media::scale_into;
use dm_core::render::enclosure::{Enclosure, EnclosureLayout};
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Window, WindowId};

use super::{Shared, Signal};

/// The largest share of the monitor that the window opens at, which leaves room for a title bar and a dock.
const MOST_OF_MONITOR: f64 = 0.88;

#[derive(PartialEq, Eq)]
enum Extent {
    Whole,
    Changes,
}

pub struct App {
    display: Size,
    shared: Shared,
    events: Sender<Event>,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    enclosure: Enclosure,
    parts: EnclosureLayout,
    /// The console's frame at its size in the window.
    scaled: Canvas,
    pointer: Rect,
    clicked: Option<Button>,
    down: Vec<Button>,
    failure: Option<anyhow::Error>,
}

impl App {
    pub fn new(display: Size, shared: Shared, events: Sender<Event>) -> Self {
        let parts = EnclosureLayout::within(display, display);
        Self {
            display,
            shared,
            events,
            surface: Default::default(),
            enclosure: Default::default(),
            parts,
            scaled: Canvas::new(Size::new(0, 0)),
            pointer: Default::default(),
            clicked: Default::default(),
            down: Default::default(),
            failure: Default::default(),
        }
    }

    pub fn into_result(self) -> Result<()> {
        self.failure.map_or(Ok(()), |failure| Err(failure.context("the window cannot be shown")))
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let natural = EnclosureLayout::natural_size(self.display);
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
        let window = Rc::new(event_loop.create_window(attributes)?);
        let context = Context::new(window.clone()).map_err(|error| anyhow!("{error}"))?;
        self.surface = Some(Surface::new(&context, window).map_err(|error| anyhow!("{error}"))?);
        Ok(())
    }

    fn draw(&mut self, extent: Extent) -> Result<()> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let PhysicalSize { width, height } = surface.window().inner_size();
        let Some((across, down)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else { return Ok(()) };
        let size = Size::new(width as i32, height as i32);
        let mut showing = self.shared.lock();
        if size != self.enclosure.frame().size() {
            self.parts = EnclosureLayout::within(size, self.display);
            self.scaled = Canvas::new(self.parts.screen.size());
            showing.is_frame_new = true;
        }
        let is_frame_new = std::mem::take(&mut showing.is_frame_new);
        if is_frame_new {
            scale_into(&showing.frame, &mut self.scaled)?;
        }
        let lights = showing.lights;
        let screen = self.parts.screen;
        drop(showing);
        let changed = self.enclosure.paint(self.parts, lights, |button| self.down.contains(&button));
        let mut present = || {
            surface.resize(across, down)?;
            let mut buffer = surface.buffer_mut()?;
            let changed = if extent == Extent::Whole || is_frame_new { size.rect().into() } else { changed };
            let stale = if buffer.age() == 1 { changed } else { size.rect().into() };
            for y in stale.rects().flat_map(|area| area.y..area.bottom()) {
                let row = &mut buffer[(y * size.width) as usize..][..size.width as usize];
                copy(row, self.enclosure.frame().row(size.rect(), y));
                if (screen.y..screen.bottom()).contains(&y) {
                    copy(&mut row[screen.x.max(0) as usize..], self.scaled.row(screen.size().rect(), y - screen.y));
                }
            }
            buffer.present_with_damage(&Vec::from_iter(changed.rects().filter_map(damage)))
        };
        present().map_err(|error| anyhow!("{error}"))
    }

    /// Posts only changes of state, so a repeating key, or two keys for one button, make one press.
    fn set_button(&mut self, button: Button, is_down: bool) {
        if self.down.contains(&button) != is_down {
            self.down.retain(|&other| other != button);
            self.down.extend(is_down.then_some(button));
            let _ = self.events.send(if is_down { Event::Pressed(button) } else { Event::Released(button) });
            self.redraw();
        }
    }

    fn click_on_the_screen(&self, is_down: bool) -> Option<Event> {
        let screen = self.parts.screen;
        let Rect { x, y, .. } = self.pointer;
        let x = (x - screen.x) * self.display.width / screen.width;
        let y = (y - screen.y) * self.display.height / screen.height;
        if is_down {
            screen.contains(self.pointer).then_some(Event::PointerDown { x, y })
        } else {
            Some(Event::PointerUp)
        }
    }

    fn redraw(&self) {
        if let Some(surface) = &self.surface {
            surface.window().request_redraw();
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
        let outcome = if self.surface.is_none() { self.open(event_loop) } else { Ok(()) };
        self.stop_on_failure(event_loop, outcome);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        match signal {
            Signal::Frame => self.redraw(),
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
            // A key that is already down when the window gets the focus, such as the Enter that launched it, is
            // ignored.
            WindowEvent::KeyboardInput { event, is_synthetic, .. } if !event.repeat => {
                let is_down = event.state.is_pressed();
                if let Some(button) = button_of(event.physical_key).filter(|_| !(is_synthetic && is_down)) {
                    self.set_button(button, is_down);
                } else if is_down
                    && !is_synthetic
                    && let Some(event) = typed(&event)
                {
                    let _ = self.events.send(event);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Rect::new(position.x as i32, position.y as i32, 1, 1)
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let under_pointer =
                    Button::ALL.into_iter().find(|&button| self.parts.button(button).contains(self.pointer));
                if state.is_pressed() {
                    self.clicked = under_pointer;
                }
                if let Some(button) = self.clicked {
                    self.set_button(button, state.is_pressed());
                } else if let Some(event) = self.click_on_the_screen(state.is_pressed()) {
                    let _ = self.events.send(event);
                }
            }
            _ => {}
        }
    }
}

/// Copies a row of pixels with their top bytes cleared, as softbuffer requires.
fn copy(row: &mut [u32], pixels: &[u32]) {
    for (out, pixel) in row.iter_mut().zip(pixels) {
        *out = pixel & 0x00FF_FFFF;
    }
}

fn damage(area: Rect) -> Option<softbuffer::Rect> {
    let (width, height) = NonZeroU32::new(area.width as u32).zip(NonZeroU32::new(area.height as u32))?;
    Some(softbuffer::Rect { x: area.x as u32, y: area.y as u32, width, height })
}

/// Maps keys by their physical position, so that the digits need no Shift on any layout.
fn button_of(key: PhysicalKey) -> Option<Button> {
    match key {
        PhysicalKey::Code(KeyCode::Digit1 | KeyCode::Numpad1) => Some(Button::One),
        PhysicalKey::Code(KeyCode::Digit2 | KeyCode::Numpad2) => Some(Button::Two),
        PhysicalKey::Code(KeyCode::Digit3 | KeyCode::Numpad3) => Some(Button::Three),
        PhysicalKey::Code(KeyCode::Space | KeyCode::Enter | KeyCode::NumpadEnter) => Some(Button::Action),
        _ => None,
    }
}

/// What a key adds to a name, or takes from it.
fn typed(key: &KeyEvent) -> Option<Event> {
    match key.physical_key {
        PhysicalKey::Code(KeyCode::Backspace) => Some(Event::Erase),
        _ => key.text.as_ref()?.chars().next().map(Event::Letter),
    }
}
