//! A 320×480 ST7796 panel on SPI. A whole frame takes the bus most of a tenth of a second, so a thread sends it.

use std::path::Path;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow, bail};
use dm_core::base::{Rect, Region, Size};
use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{ErrorKind, ErrorType, OutputPin};
use embedded_hal::spi::SpiDevice;
use linux_embedded_hal::spidev::{SpiModeFlags, Spidev, SpidevOptions};
use linux_embedded_hal::{Delay, SpidevDevice};
use mipidsi::interface::SpiInterface;
use mipidsi::models::ST7796;
use mipidsi::options::{ColorInversion, ColorOrder, Orientation};

use super::Panel;
use super::turn::RotatedFrame;
use crate::hal::config::SpiConfig;
use crate::hal::pi::devices::{self, Thread};
use crate::hal::pi::gpio::board::{self, Output};

const SIZE: Size = Size::new(320, 480);
/// The most bytes that spidev takes in one transfer, unless the kernel is configured otherwise.
const LONGEST_TRANSFER: usize = 4096;

/// Replaces linux-embedded-hal's pin, which needs version 1 of the GPIO character device. New kernels lack that.
struct Pin(Box<dyn Output>);

impl ErrorType for Pin {
    type Error = ErrorKind;
}

impl OutputPin for Pin {
    fn set_low(&mut self) -> Result<(), ErrorKind> {
        self.0.set(false).map_err(|_| ErrorKind::Other)
    }

    fn set_high(&mut self) -> Result<(), ErrorKind> {
        self.0.set(true).map_err(|_| ErrorKind::Other)
    }
}

/// The newest frame. If the bus falls behind, the sending thread skips to this one.
struct Outbox {
    pixels: Vec<Rgb565>,
    unsent: Rect,
    failure: Option<String>,
}

#[derive(Clone)]
struct SharedOutbox(Arc<Mutex<Outbox>>);

impl SharedOutbox {
    fn lock(&self) -> MutexGuard<'_, Outbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take_unsent(&self) -> Option<(Rect, Vec<Rgb565>)> {
        let mut outbox = self.lock();
        let area = Some(std::mem::take(&mut outbox.unsent)).filter(|area| !area.is_empty())?;
        let rows = outbox.pixels.chunks(SIZE.width as usize).skip(area.y as usize).take(area.height as usize);
        Some((area, rows.flat_map(|row| &row[area.x as usize..area.right() as usize]).copied().collect()))
    }
}

pub struct St7796 {
    outbox: SharedOutbox,
    sender: Option<(SyncSender<()>, Thread)>,
    backlight: Option<Box<dyn Output>>,
}

impl St7796 {
    pub fn open(path: &Path, config: SpiConfig, gpio_chip: Option<&str>) -> Result<Self> {
        let mut bus = Spidev::open(path)?;
        let options = SpidevOptions::new().max_speed_hz(config.speed_hz).mode(SpiModeFlags::SPI_MODE_0).build();
        bus.configure(&options).context("the bus cannot be set up")?;
        let board = board::open(gpio_chip)?;
        let pin = |number| board.output(number, true).with_context(|| format!("GPIO {number}"));
        let pins = [pin(config.data_command)?, pin(config.reset)?];
        let mut panel = Self::start(SpidevDevice(bus), pins, &mut Delay, config)?;
        panel.backlight = config.backlight.map(pin).transpose()?;
        Ok(panel)
    }

    fn start(
        bus: impl SpiDevice + Send + 'static,
        [data_command, reset]: [Box<dyn Output>; 2],
        delay: &mut impl DelayNs,
        config: SpiConfig,
    ) -> Result<Self> {
        // mipidsi borrows its buffer for as long as the thread runs.
        let interface = SpiInterface::new(bus, Pin(data_command), vec![0; LONGEST_TRANSFER].leak());
        let mut display = mipidsi::Builder::new(ST7796, interface)
            .reset_pin(Pin(reset))
            .color_order(if config.bgr { ColorOrder::Bgr } else { ColorOrder::Rgb })
            .invert_colors(if config.inverted { ColorInversion::Inverted } else { ColorInversion::Normal })
            .orientation(if config.mirrored { Orientation::new().flip_horizontal() } else { Orientation::new() })
            .init(delay)
            .map_err(|error| anyhow!("the panel cannot be started: {error:?}"))?;
        let pixels = vec![Rgb565::default(); SIZE.area()];
        let outbox = SharedOutbox(Arc::new(Mutex::new(Outbox { pixels, unsent: Rect::default(), failure: None })));
        let (wake, woken) = mpsc::sync_channel(1);
        let shared = outbox.clone();
        let thread = devices::spawn("SPI panel", move || {
            for (area, pixels) in woken.iter().filter_map(|()| shared.take_unsent()) {
                let [left, top, right, bottom] =
                    [area.x, area.y, area.right() - 1, area.bottom() - 1].map(|at| at as u16);
                if let Err(error) = display.set_pixels(left, top, right, bottom, pixels) {
                    shared.lock().failure = Some(format!("{error:?}"));
                }
            }
            Ok(())
        });
        Ok(Self { outbox, sender: Some((wake, thread.context("it has no thread")?)), backlight: None })
    }
}

impl Panel for St7796 {
    fn size(&self) -> Size {
        SIZE
    }

    fn route(&self) -> String {
        "an ST7796 on SPI".into()
    }

    fn show(&mut self, frame: RotatedFrame<'_>, changed: Region) -> Result<()> {
        let mut outbox = self.outbox.lock();
        if let Some(failure) = outbox.failure.take() {
            bail!("the SPI bus failed: {failure}");
        }
        frame.each_run(changed, |x, y, run| {
            for (to, from) in outbox.pixels[y * SIZE.width as usize + x..].iter_mut().zip(run) {
                let [_, r, g, b] = from.to_be_bytes();
                *to = Rgb565::new(r >> 3, g >> 2, b >> 3);
            }
        });
        outbox.unsent = outbox.unsent.union(changed.bounds());
        if let Some((wake, _)) = &self.sender {
            // A full channel means that the thread is about to check the outbox anyway.
            let _ = wake.try_send(());
        }
        Ok(())
    }
}

impl Drop for St7796 {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.sender.take() {
            drop(wake);
            let _ = thread.join();
        }
        if let Some(backlight) = &mut self.backlight {
            let _ = backlight.set(false);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use embedded_hal::spi::{self, Operation};

    use super::*;
    use dm_core::base::Canvas;
    use dm_core::base::Rotation;

    /// What a panel would receive: each command, with the data that followed it.
    #[derive(Default)]
    struct Recording {
        is_data: bool,
        resets: Vec<bool>,
        commands: Vec<(u8, Vec<u8>)>,
    }

    struct Bus(Arc<Mutex<Recording>>);
    struct Wire(Arc<Mutex<Recording>>, fn(&mut Recording, bool));
    struct NoDelay;

    impl spi::ErrorType for Bus {
        type Error = Infallible;
    }

    impl SpiDevice for Bus {
        fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), Infallible> {
            let [Operation::Write(bytes)] = operations else { panic!("the panel is only written to") };
            assert!(bytes.len() <= LONGEST_TRANSFER);
            let mut recording = self.0.lock().unwrap();
            match recording.is_data {
                true => recording.commands.last_mut().unwrap().1.extend(*bytes),
                false => recording.commands.push((bytes[0], Vec::new())),
            }
            Ok(())
        }
    }

    impl Output for Wire {
        fn set(&mut self, is_high: bool) -> Result<()> {
            self.1(&mut self.0.lock().unwrap(), is_high);
            Ok(())
        }
    }

    impl DelayNs for NoDelay {
        fn delay_ns(&mut self, _: u32) {}
    }

    fn record(use_panel: impl FnOnce(&mut St7796)) -> Recording {
        let shared = Arc::<Mutex<Recording>>::default();
        let data_command = Box::new(Wire(shared.clone(), |recording, is_high| recording.is_data = is_high));
        let reset = Box::new(Wire(shared.clone(), |recording, is_high| recording.resets.push(is_high)));
        let mut panel =
            St7796::start(Bus(shared.clone()), [data_command, reset], &mut NoDelay, SpiConfig::default()).unwrap();
        use_panel(&mut panel);
        drop(panel);
        std::mem::take(&mut shared.lock().unwrap())
    }

    #[test]
    fn the_panel_is_reset_woken_set_to_16_bits_and_switched_on() {
        let recording = record(|_| {});
        assert_eq!(recording.resets, [false, true]);
        let expected =
            [(0x11, vec![]), (0x36, vec![0x48]), (0x20, vec![]), (0x3A, vec![0x55]), (0x13, vec![]), (0x29, vec![])];
        assert_eq!(recording.commands, expected);
    }

    #[test]
    fn only_the_changed_window_is_sent_turned_and_big_endian() {
        let mut frame = Canvas::new(Size::new(480, 320));
        frame.pixels_mut()[300..302].copy_from_slice(&[0xFFFF_0000, 0xFF00_00FF]);
        let turned = RotatedFrame { frame: &frame, rotation: Rotation::Quarter };
        let recording = record(|panel| panel.show(turned, turned.place(Rect::new(300, 0, 2, 1)).into()).unwrap());
        let (columns, rows) = ((0x2A, vec![1, 63, 1, 63]), (0x2B, vec![1, 44, 1, 45]));
        assert_eq!(recording.commands[6..], [columns, rows, (0x2C, vec![0xF8, 0x00, 0x00, 0x1F])]);
    }

    #[test]
    fn the_newest_frame_arrives_whole_however_far_behind_the_bus_is() {
        let mut frame = Canvas::new(SIZE);
        let recording = record(|panel| {
            for grey in [0x20, 0x80, 0xFF] {
                frame.pixels_mut().fill(grey * 0x0001_0101);
                panel.show(RotatedFrame { frame: &frame, rotation: Rotation::None }, SIZE.rect().into()).unwrap();
            }
        });
        assert!(recording.commands.last() == Some(&(0x2C, vec![0xFF; SIZE.area() * 2])));
    }
}
