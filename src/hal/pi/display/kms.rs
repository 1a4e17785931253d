//! A display through DRM/KMS: two buffers, flipped between refreshes so that nothing tears.

use std::fs::File;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use dm_core::base::{Region, Size};
use drm::buffer::{Buffer as _, DrmFourcc};
use drm::control::dumbbuffer::{DumbBuffer, DumbMapping};
use drm::control::{Device as _, Mode, ModeTypeFlags, PageFlipFlags, ResourceHandles, connector, crtc, framebuffer};
use rustix::event::{PollFd, PollFlags};

use super::turn::RotatedFrame;
use super::{Panel, is_usable};
use crate::hal::pi::devices;

use drm::Device as _;

/// How long to wait for a flip: many refreshes, so one that takes longer is waiting for a display that is off.
const FLIP_TIMEOUT: Duration = Duration::from_millis(250);
/// Larger modes are avoided: frames are drawn by the processor, which is too slow for a 4K television's own mode.
const MOST_PIXELS: usize = 1920 * 1200;

/// The error for when another program is the DRM master.
#[derive(Debug)]
pub struct Held;

impl std::fmt::Display for Held {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("another program, such as a desktop, holds the display")
    }
}

struct DrmDevice(File);

impl AsFd for DrmDevice {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for DrmDevice {}
impl drm::control::Device for DrmDevice {}

impl DrmDevice {
    /// Finds a display that is plugged in, asking each for its modes again.
    fn connected(&self, resources: &ResourceHandles) -> Option<connector::Info> {
        (resources.connectors().iter())
            .filter_map(|&handle| self.get_connector(handle, true).ok())
            .filter(|found| found.state() != connector::State::Disconnected && !found.modes().is_empty())
            .min_by_key(|found| found.state() != connector::State::Connected)
    }
}

struct Page {
    handle: framebuffer::Handle,
    memory: DumbMapping<'static>,
    pitch: usize,
    /// What has changed since this page was last drawn.
    stale: Region,
}

impl Page {
    fn new(card: &DrmDevice, size: Size) -> Result<Self> {
        let buffer = card.create_dumb_buffer((size.width as u32, size.height as u32), DrmFourcc::Xrgb8888, 32)?;
        let handle = card.add_framebuffer(&buffer, 24, 32)?;
        let pitch = buffer.pitch() as usize;
        // A mapping borrows this small struct. Leaking it avoids mapping the buffer, and faulting it in, every frame.
        let buffer: &'static mut DumbBuffer = Box::leak(Box::new(buffer));
        Ok(Self { handle, memory: card.map_dumb_buffer(buffer)?, pitch, stale: size.rect().into() })
    }
}

/// The kernel frees the buffers, and restores the text console, when the card is closed.
pub struct Kms {
    /// The first page is the back buffer, which is off the screen once no flip is pending.
    pages: [Page; 2],
    card: DrmDevice,
    crtc: crtc::Handle,
    connector: connector::Info,
    mode: Mode,
    wanted: Option<Size>,
    is_flipping: bool,
}

impl Kms {
    pub fn open(path: &Path, wanted: Option<Size>) -> Result<Self> {
        let card = DrmDevice(File::options().read(true).write(true).open(path)?);
        let resources = card.resource_handles().ok().context("it drives no display")?;
        let connector = card.connected(&resources).context("no display is connected")?;
        card.acquire_master_lock().ok().context(Held)?;
        let mode = best_mode(&connector, wanted)?;
        if let Some(wanted) = wanted.filter(|&wanted| wanted != size_of(&mode)) {
            tracing::warn!("the display has no mode of {}x{}", wanted.width, wanted.height);
        }
        let crtc = (connector.current_encoder().iter().chain(connector.encoders()))
            .filter_map(|&handle| card.get_encoder(handle).ok())
            .find_map(|encoder| encoder.crtc().or(resources.filter_crtcs(encoder.possible_crtcs()).first().copied()))
            .context("no controller can drive the display")?;
        let pages = [Page::new(&card, size_of(&mode))?, Page::new(&card, size_of(&mode))?];
        let kms = Self { pages, card, crtc, connector, mode, wanted, is_flipping: false };
        // A display that has this mode already keeps its picture, such as the emblem, until the first frame.
        if !kms.has_its_mode() {
            kms.set_mode(&kms.pages[1])?;
        }
        Ok(kms)
    }

    fn has_its_mode(&self) -> bool {
        let timing = |mode: Mode| (mode.size(), mode.clock(), mode.hsync(), mode.vsync());
        let encoder = self.connector.current_encoder().and_then(|handle| self.card.get_encoder(handle).ok());
        let current = self.card.get_crtc(self.crtc).ok().and_then(|crtc| crtc.mode());
        encoder.is_some_and(|encoder| encoder.crtc() == Some(self.crtc))
            && current.map(timing) == Some(timing(self.mode))
    }

    fn set_mode(&self, page: &Page) -> Result<()> {
        let set = self.card.set_crtc(self.crtc, Some(page.handle), (0, 0), &[self.connector.handle()], Some(self.mode));
        set.context("the mode cannot be set")
    }

    fn finish_flip(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_flipping) {
            let is_done = devices::sleep_on(&mut [PollFd::new(&self.card, PollFlags::IN)], Some(FLIP_TIMEOUT))?;
            self.is_flipping = !is_done;
            ensure!(is_done, "the last frame has not been shown yet");
            // Only flip events are requested, so the event needs no inspection.
            self.card.receive_events()?;
        }
        Ok(())
    }
}

impl Panel for Kms {
    fn size(&self) -> Size {
        size_of(&self.mode)
    }

    fn route(&self) -> String {
        format!("DRM on {}-{}", self.connector.interface().as_str(), self.connector.interface_id())
    }

    fn show(&mut self, frame: RotatedFrame<'_>, changed: Region) -> Result<()> {
        for page in self.pages.iter_mut() {
            page.stale = page.stale.union(changed);
        }
        self.finish_flip()?;
        let Page { memory, pitch, stale, handle } = &mut self.pages[0];
        let area = std::mem::take(stale);
        let memory: &mut [u8] = memory;
        let pitch = *pitch;
        frame.each_run(area, |x, y, run| {
            memory[y * pitch + x * 4..][..run.len() * 4].copy_from_slice(bytemuck::cast_slice(run));
        });
        self.is_flipping = self.card.page_flip(self.crtc, *handle, PageFlipFlags::EVENT, None).is_ok();
        if !self.is_flipping {
            // Some drivers cannot flip, and none can once the output has been switched off.
            self.set_mode(&self.pages[0])?;
        }
        self.pages.swap(0, 1);
        Ok(())
    }

    /// Whether another display or mode would be chosen now. A display that is only switched off keeps its mode.
    fn is_outdated(&self) -> bool {
        let Ok(resources) = self.card.resource_handles() else { return true };
        self.card.connected(&resources).is_some_and(|connector| {
            connector.handle() != self.connector.handle()
                || best_mode(&connector, self.wanted).is_ok_and(|best| best != self.mode)
        })
    }
}

fn best_mode(connector: &connector::Info, wanted: Option<Size>) -> Result<Mode> {
    let offered =
        connector.modes().iter().map(|mode| (size_of(mode), mode.mode_type().contains(ModeTypeFlags::PREFERRED)));
    Ok(connector.modes()[choose_mode(&offered.collect::<Vec<_>>(), wanted)?])
}

fn size_of(mode: &Mode) -> Size {
    Size::new(mode.size().0.into(), mode.size().1.into())
}

/// Returns the index of the mode to use. `modes` has each mode's size and whether the display prefers it, in the
/// kernel's order, which puts the best first.
fn choose_mode(modes: &[(Size, bool)], wanted: Option<Size>) -> Result<usize> {
    let usable = modes.iter().enumerate().filter(|(_, (size, _))| is_usable(*size));
    let rank = |size: Size, is_preferred: bool| (Some(size) != wanted, size.area() > MOST_PIXELS, !is_preferred);
    let best = usable.min_by_key(|(_, (size, is_preferred))| rank(*size, *is_preferred));
    Ok(best.context("the display has no mode from 320x480 to 4096x4096")?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const UHD: Size = Size::new(3840, 2160);
    const FULL_HD: Size = Size::new(1920, 1080);
    const HD: Size = Size::new(1280, 720);

    #[test]
    fn the_owners_mode_comes_before_the_displays_if_it_exists() {
        let modes = [(FULL_HD, false), (HD, true)];
        assert_eq!([None, Some(FULL_HD), Some(UHD)].map(|wanted| choose_mode(&modes, wanted).unwrap()), [1, 0, 1]);
    }

    #[test]
    fn a_4k_television_is_driven_at_full_hd() {
        assert_eq!(choose_mode(&[(UHD, true), (FULL_HD, false), (HD, false)], None).unwrap(), 1);
    }

    #[test]
    fn a_tiny_display_is_refused() {
        assert!(choose_mode(&[(Size::new(128, 64), true)], None).is_err());
    }
}
