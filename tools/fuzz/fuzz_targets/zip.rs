//! Any bytes, taken as a zip, are refused with a cause or give files that stay within it and within their stated size.
#![no_main]

use std::cell::RefCell;
use std::io::{self, Cursor};
use std::path::Path;
use std::sync::Arc;

use dm_core::base::{Asset, Location, ReadSeek};
use dm_core::cartridge::{FileReader, Wanted, list_zip, search};

thread_local! {
    static ZIP: RefCell<Arc<[u8]>> = RefCell::default();
}

#[derive(Clone, Copy, Default)]
struct Reader;

impl FileReader for Reader {
    fn read(self, asset: &Asset, limit: usize) -> io::Result<Vec<u8>> {
        let Location::Zipped(entry) = asset.location() else { panic!("{asset:?} is outside the zip") };
        let mut bytes = Vec::new();
        let outcome = entry.unpack(&mut self.open(&entry.zip)?, limit as u64, &mut bytes);
        assert!(bytes.len() <= limit && bytes.len() as u64 <= entry.size());
        outcome.map(|()| bytes)
    }

    fn open(self, _: &Path) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(Cursor::new(ZIP.with_borrow(Arc::clone))))
    }
}

libfuzzer_sys::fuzz_target!(|zip: &[u8]| {
    ZIP.set(zip.into());
    let files = match list_zip(Path::new("game.zip"), &mut Cursor::new(zip)) {
        Ok(files) => files,
        Err(cause) => return assert!(!cause.is_empty()),
    };
    for (_, file) in files.under("") {
        assert!(file.name().split(['/', '\\']).all(|part| !matches!(part, "" | "." | "..")), "{file:?}");
        let _ = Reader.read(file, 1 << 16);
    }
    search::<Reader>(&files, Wanted::EveryGame, &Arc::default(), &mut |listing| {
        if let Ok(Err(load)) = listing.game.as_ref().map(|game| game.cartridge()) {
            assert!(load().is_ok(), "{} was listed, but does not load again", listing.file);
        }
    });
});
