//! A worker as the author tools use it. Only the browser can decode a sound or a video, and not at once.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::io;

use anyhow::{Context, Result, anyhow, bail};
use dm_author::{Condition, Host, check};
use dm_core::base::{Asset, Size};
use dm_core::cartridge::{FileReader, Folder, MediaKind};
use dm_core::media::{self, MediaFormat, MediaReader, svg};

use crate::files::PageReader;

#[derive(Default)]
pub struct WorkerHost {
    formats: RefCell<HashMap<Asset, Option<MediaFormat>>>,
    opened: HashMap<Asset, Result<Condition, String>>,
    /// Pictures that a check has taken to be whole, since decoding them all would hold its findings up.
    unopened_pictures: RefCell<Vec<Asset>>,
    /// The names of sounds that a check has taken to be whole, since only the page can decode them.
    unopened_sounds: RefCell<Vec<String>>,
    /// The MP3 files that the page has made, under their originals' names.
    pub converted: Folder,
}

impl WorkerHost {
    /// Forgets the files that are gone.
    pub fn begin_a_check(&mut self, files: &Folder) {
        let is_there = |file: &Asset| files.has(file);
        self.formats.get_mut().retain(|file, _| is_there(file));
        self.opened.retain(|file, _| is_there(file));
        self.unopened_pictures.get_mut().clear();
        self.unopened_sounds.get_mut().clear();
    }

    pub fn unopened_pictures(&self) -> usize {
        self.unopened_pictures.borrow().len()
    }

    pub fn unopened_sounds(&self) -> Vec<String> {
        self.unopened_sounds.borrow().clone()
    }

    pub fn note_a_sound(&mut self, file: Asset, is_playable: bool) {
        let cause = || match self.format_of(&file) {
            Some(format) => format!("it is {format}, and is damaged or of a kind that this browser cannot play"),
            None => "it is not a sound in any known format".to_owned(),
        };
        let condition = if is_playable { Ok(Condition::Whole) } else { Err(cause()) };
        self.opened.insert(file, condition);
    }

    pub fn open_one(&mut self) {
        if let Some(file) = self.unopened_pictures.get_mut().pop() {
            // A decoder's panic stops the whole program, and the page then starts another.
            let condition = check::open_picture(self, &file).map_err(|cause| cause.to_string());
            self.opened.insert(file, condition);
        }
    }
}

impl Host for WorkerHost {
    fn size(&self, file: &Asset) -> io::Result<u64> {
        PageReader::size(file)
    }

    fn read_start(&self, file: &Asset, length: usize) -> io::Result<Vec<u8>> {
        PageReader.read(file, length)
    }

    fn open(&self, file: &Asset, kind: MediaKind) -> Result<Condition> {
        match (kind, self.opened.get(file), self.format_of(file)) {
            (_, Some(condition), _) => return condition.clone().map_err(|cause| anyhow!(cause)),
            (MediaKind::Picture, ..) => self.unopened_pictures.borrow_mut().push(file.clone()),
            (MediaKind::Font, ..) => drop(media::fonts::load_font(self, file)?),
            _ if self.size(file)? == 0 => bail!("it is empty"),
            (_, _, Some(format)) if format.kind == MediaKind::Picture => {
                bail!("it is {format}, and not a {}", kind.noun())
            }
            (MediaKind::Sound, ..) => self.unopened_sounds.borrow_mut().push(file.name().to_owned()),
            (MediaKind::Video, _, None) => bail!("it is not a video in any known format"),
            (MediaKind::Video, ..) => {}
        }
        Ok(Condition::Whole)
    }

    fn convert(&self, file: &Asset, kind: MediaKind) -> Result<Vec<u8>> {
        let converted = self.converted.exact(file.name());
        let converted = converted.with_context(|| format!("this browser cannot convert the {}", kind.noun()))?;
        Ok(PageReader.read(converted, usize::MAX)?)
    }

    fn run_jobs(&self, count: usize, job: &(dyn Fn(&dyn Host, usize) + Sync)) {
        for index in 0..count {
            job(self, index);
        }
    }

    fn format_of(&self, file: &Asset) -> Option<MediaFormat> {
        let find = || MediaFormat::of(&self.read_start(file, MediaFormat::SIGNATURE_BYTES).ok()?);
        *self.formats.borrow_mut().entry(file.clone()).or_insert_with(find)
    }
}

impl MediaReader for WorkerHost {
    fn read(&self, asset: &Asset, limit_mib: usize) -> io::Result<Cow<'static, [u8]>> {
        if self.size(asset)? > (limit_mib as u64) << 20 {
            return Err(io::Error::other(format!("it is larger than {limit_mib} MiB, which is the limit")));
        }
        PageReader.read(asset, usize::MAX).map(Cow::Owned)
    }

    fn convert_picture(&self, _: &Asset, bytes: &[u8]) -> Result<Vec<u8>> {
        match MediaFormat::of(bytes) {
            Some(format) => bail!("it is {format}, which the workbench cannot show"),
            None => bail!("it is not a picture in any known format"),
        }
    }

    fn draw_svg(&self, bytes: &[u8], size: Size) -> Result<image::RgbaImage> {
        svg::draw(bytes, size)
    }
}
