//! This machine as the author tools use it: its disk, its decoders and ffmpeg.

use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use anyhow::{Result, anyhow, bail};
use dm_author::{Condition, Host, check};
use dm_core::base::{Asset, Size};
use dm_core::cartridge::MediaKind;
use dm_core::media::MediaReader;
use dm_core::media::fonts::load_font;

use super::ProgressLine;
use crate::files;
use crate::hal::speaker::SoundFile;
use crate::helpers::HostMedia;
use crate::helpers::ffmpeg::{self, Failure};

/// Reads every packet of a video, and decodes the first frame.
const TRY_VIDEO: &str = "-map 0:v:0 -c copy -f null - -map 0:v:0 -frames:v 1 -s 16x16 -f rawvideo";
/// ffmpeg's arguments for an MP3. The bit rate is constant, since a pipe cannot be rewound to write the length.
const TO_MP3: &str = "-vn -map_metadata -1 -ac 2 -ar 44100 -b:a 128k -f mp3";
/// ffmpeg's arguments for an MP4 of at most 1280 pixels a side. It is in fragments, since a pipe cannot be rewound.
const TO_MP4: &str = "-map 0:v:0 -map_metadata -1 -map_chapters -1 -c:v libx264 -preset veryfast -profile:v baseline -pix_fmt yuv420p -vf \
    scale=iw*sar:ih,setsar=1,scale=w='min(iw,1280)':h='min(ih,1280)':force_original_aspect_ratio=decrease:force_divisible_by=2 \
    -movflags frag_keyframe+empty_moov -f mp4";
const LARGEST_CONVERTED_MIB: usize = 256;
/// The most threads to use, since each holds a decoded picture or runs ffmpeg.
const MOST_THREADS: usize = 8;

pub struct DiskHost {
    pub progress_line: ProgressLine,
}

impl DiskHost {
    pub fn start() -> Self {
        Self { progress_line: ProgressLine::start() }
    }

    fn open_video(&self, file: &Asset) -> Result<Condition> {
        Ok(match (run_ffmpeg(file, TRY_VIDEO, 1), self.format_of(file)) {
            (Ok(output), _) => condition(output.has_errors),
            (Err(Failure::NotInstalled), _) => Condition::NotOpened,
            (Err(failure), Some(format)) if format.kind == MediaKind::Video => {
                bail!("it may be cut off or have no picture in it, and {failure}")
            }
            (Err(_), Some(format)) => bail!("it is {format}, and not a video"),
            (Err(_), None) => bail!("it is not a video in any known format"),
        })
    }
}

impl Host for DiskHost {
    fn size(&self, file: &Asset) -> io::Result<u64> {
        files::size(file)
    }

    fn read_start(&self, file: &Asset, length: usize) -> io::Result<Vec<u8>> {
        files::read_up_to(file, length).map(Cow::into_owned)
    }

    fn open(&self, file: &Asset, kind: MediaKind) -> Result<Condition> {
        match kind {
            MediaKind::Picture => check::open_picture(self, file),
            MediaKind::Sound => Ok(condition(SoundFile::read(file)?.is_cut_off())),
            MediaKind::Font => load_font(self, file).map(|_| Condition::Whole),
            MediaKind::Video => self.open_video(file),
        }
    }

    fn convert(&self, file: &Asset, kind: MediaKind) -> Result<Vec<u8>> {
        let arguments = if kind == MediaKind::Video { TO_MP4 } else { TO_MP3 };
        let output = run_ffmpeg(file, arguments, LARGEST_CONVERTED_MIB);
        Ok(output.map_err(|failure| anyhow!("it must be converted, and {failure}"))?.bytes)
    }

    fn run_jobs(&self, count: usize, job: &(dyn Fn(&dyn Host, usize) + Sync)) {
        let next = AtomicUsize::new(0);
        let work = || {
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indexes.take_while(|index| *index < count) {
                job(self, index);
            }
        };
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
                // If there is no room for a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }

    fn note_progress(&self, words: &dyn Fn() -> String) {
        self.progress_line.say(words);
    }
}

impl MediaReader for DiskHost {
    fn read(&self, asset: &Asset, limit_mib: usize) -> io::Result<Cow<'static, [u8]>> {
        HostMedia.read(asset, limit_mib)
    }

    fn convert_picture(&self, asset: &Asset, bytes: &[u8]) -> Result<Vec<u8>> {
        HostMedia.convert_picture(asset, bytes)
    }

    fn draw_svg(&self, svg: &[u8], size: Size) -> Result<image::RgbaImage> {
        HostMedia.draw_svg(svg, size)
    }

    fn ensure_room_for(&self, bytes: u64) -> io::Result<()> {
        HostMedia.ensure_room_for(bytes)
    }
}

fn run_ffmpeg(file: &Asset, arguments: &str, limit_mib: usize) -> Result<ffmpeg::Output, Failure> {
    ffmpeg::convert(file, &arguments.split(' ').collect::<Vec<_>>(), limit_mib)
}

fn condition(is_cut_off: bool) -> Condition {
    if is_cut_off { Condition::CutOff } else { Condition::Whole }
}
