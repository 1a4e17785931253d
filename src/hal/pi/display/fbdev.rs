//! A display through the old framebuffer device, at 16, 24 or 32 bits.

use std::ffi::c_ulong;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dm_core::base::{Region, Size};
use rustix::ioctl::{Getter, IntegerSetter, Opcode, ioctl};

use super::turn::RotatedFrame;
use super::{Panel, is_usable};

const FBIOGET_VSCREENINFO: Opcode = 0x4600;
const FBIOGET_FSCREENINFO: Opcode = 0x4602;
const FBIOBLANK: Opcode = 0x4611;

/// `struct fb_var_screeninfo` of linux/fb.h.
#[repr(C)]
struct VariableInfo {
    resolution: [u32; 2],
    _virtual_resolution: [u32; 2],
    offset: [u32; 2],
    bits_per_pixel: u32,
    _grayscale: u32,
    /// Red, green and blue: the offset and length of each in bits, and a flag that no driver sets.
    channels: [[u32; 3]; 3],
    _rest: [u32; 23],
}

/// `struct fb_fix_screeninfo` of linux/fb.h.
#[repr(C)]
struct FixedInfo {
    _id: [u8; 16],
    _memory_start: c_ulong,
    _length_and_kinds: [u32; 4],
    _steps: [u16; 3],
    line_length: u32,
    _mmio_start: c_ulong,
    _rest: [u32; 4],
}

const _: () = assert!(size_of::<VariableInfo>() == 160);
const _: () = assert!(size_of::<FixedInfo>() == if size_of::<c_ulong>() == 8 { 80 } else { 68 });

#[allow(unsafe_code)]
fn wake_and_query(file: &File) -> rustix::io::Result<(VariableInfo, FixedInfo)> {
    // SAFETY: FBIOBLANK takes its argument by value. Each query fills in the whole of the struct that it is paired
    // with here, whose fields are all integers.
    unsafe {
        let variable = ioctl(file, Getter::<FBIOGET_VSCREENINFO, VariableInfo>::new())?;
        let _ = ioctl(file, IntegerSetter::<FBIOBLANK>::new_usize(0));
        Ok((variable, ioctl(file, Getter::<FBIOGET_FSCREENINFO, FixedInfo>::new())?))
    }
}

/// How a pixel is laid out in the device's memory.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Format {
    bytes: usize,
    /// The offset and length in bits of red, green and blue.
    channels: [(u32, u32); 3],
}

impl Format {
    const CANVAS: Self = Self { bytes: 4, channels: [(16, 8), (8, 8), (0, 8)] };

    fn new(bits: u32, channels: [(u32, u32); 3]) -> Result<Self> {
        let fits = |(offset, length): (u32, u32)| (1..=8).contains(&length) && offset <= bits - length;
        ensure!(
            [16, 24, 32].contains(&bits) && channels.into_iter().all(fits),
            "its {bits}-bit pixels are of no known kind"
        );
        Ok(Self { bytes: bits as usize / 8, channels })
    }

    fn encode(self, row: &[u32], into: &mut [u8]) {
        match self.bytes {
            _ if self == Self::CANVAS => into.copy_from_slice(bytemuck::cast_slice(row)),
            2 => self.convert::<2>(row, into),
            3 => self.convert::<3>(row, into),
            _ => self.convert::<4>(row, into),
        }
    }

    fn convert<const BYTES: usize>(self, row: &[u32], into: &mut [u8]) {
        let [red, green, blue] = self.channels;
        let place = |value: u8, (offset, length): (u32, u32)| (u32::from(value) >> (8 - length)) << offset;
        // The spare bits may be alpha, so they are set to ones.
        let spare = !(place(255, red) | place(255, green) | place(255, blue));
        for (pixel, bytes) in row.iter().zip(into.as_chunks_mut::<BYTES>().0) {
            let [_, r, g, b] = pixel.to_be_bytes();
            bytes.copy_from_slice(&(spare | place(r, red) | place(g, green) | place(b, blue)).to_le_bytes()[..BYTES]);
        }
    }
}

pub struct Framebuffer {
    file: File,
    size: Size,
    format: Format,
    pitch: usize,
    /// The byte offset at which the visible part starts.
    origin: u64,
    /// A copy in RAM, so that the changed rows go out in one write. Unlike a mapping, a write tells any driver what
    /// changed.
    shadow: Vec<u8>,
}

impl Framebuffer {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::options().read(true).write(true).open(path)?;
        let (variable, fixed) = wake_and_query(&file).context("it is not a framebuffer")?;
        let format =
            Format::new(variable.bits_per_pixel, variable.channels.map(|[offset, length, _]| (offset, length)))?;
        let size = Size::new(variable.resolution[0] as i32, variable.resolution[1] as i32);
        ensure!(is_usable(size), "its {}x{} is not from 320x480 to 4096x4096", size.width, size.height);
        let pitch = (fixed.line_length as usize).max(size.width as usize * format.bytes);
        let origin = u64::from(variable.offset[1]) * pitch as u64 + u64::from(variable.offset[0]) * format.bytes as u64;
        Ok(Self { file, size, format, pitch, origin, shadow: vec![0; pitch * size.height as usize] })
    }
}

impl Panel for Framebuffer {
    /// Always true, since this may be the boot framebuffer, and a real driver may have come since.
    fn is_outdated(&self) -> bool {
        true
    }

    fn size(&self) -> Size {
        self.size
    }

    fn route(&self) -> String {
        format!("fbdev at {} bits", self.format.bytes * 8)
    }

    fn show(&mut self, frame: RotatedFrame<'_>, changed: Region) -> Result<()> {
        let format = self.format;
        let pitch = self.pitch;
        frame.each_run(changed, |x, y, run| {
            format.encode(run, &mut self.shadow[y * pitch + x * format.bytes..][..run.len() * format.bytes]);
        });
        let changed = changed.bounds();
        let right = changed.right() as usize * format.bytes;
        let start = changed.y as usize * pitch;
        let end = (changed.bottom() as usize - 1) * pitch + right;
        Ok(self.file.write_all_at(&self.shadow[start..end], self.origin + start as u64)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dm_core::base::Canvas;
    use dm_core::base::{Rect, Rotation};

    const RGB565: [(u32, u32); 3] = [(11, 5), (5, 6), (0, 5)];

    fn encoded(bits: u32, channels: [(u32, u32); 3]) -> Vec<u8> {
        let mut bytes = vec![0; bits as usize / 8];
        Format::new(bits, channels).unwrap().encode(&[0xFFFF_8008], &mut bytes);
        bytes
    }

    #[test]
    fn each_channel_goes_where_the_device_says() {
        assert_eq!(encoded(16, RGB565), [0x01, 0xFC]);
        assert_eq!(encoded(24, Format::CANVAS.channels), [0x08, 0x80, 0xFF]);
        assert_eq!(encoded(32, Format::CANVAS.channels), [0x08, 0x80, 0xFF, 0xFF]);
        assert_eq!(encoded(32, [(0, 8), (8, 8), (16, 8)]), [0xFF, 0x80, 0x08, 0xFF]);
    }

    #[test]
    fn a_palette_or_an_impossible_layout_is_refused() {
        assert!(Format::new(8, [(0, 8); 3]).is_err() && Format::new(16, Format::CANVAS.channels).is_err());
    }

    #[test]
    fn padded_rows_of_a_panned_screen_are_written_in_place() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let size = Size::new(2, 2);
        let format = Format::new(16, RGB565).unwrap();
        let mut panel =
            Framebuffer { file: file.reopen().unwrap(), size, format, pitch: 6, origin: 6, shadow: vec![0; 12] };
        let mut frame = Canvas::new(size);
        frame.pixels_mut().fill(u32::MAX);
        panel.show(RotatedFrame { frame: &frame, rotation: Rotation::None }, Rect::new(1, 1, 1, 1).into()).unwrap();
        assert_eq!(std::fs::read(file.path()).unwrap(), [[0; 14].as_slice(), &[0xFF; 2]].concat());
    }
}
