//! The saves, in localStorage. `web/src/imports.ts` is the other half.

use std::io;

use dm_core::saves::{Generation, Lock, Storage};

use crate::files::given;

/// A function that gives bytes returns their length, or one of these, or any lower number where storage is blocked.
const ABSENT: i32 = -1;
const FULL: i32 = -2;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    // These only read the memory that they are given, and the page checks its bounds.
    safe fn list_stored() -> i32;
    safe fn read_stored(name: *const u8, length: usize) -> i32;
    safe fn write_stored(name: *const u8, length: usize, json: *const u8, json_length: usize) -> i32;
    safe fn erase_stored(name: *const u8, length: usize) -> i32;
}

fn outcome(code: i32) -> io::Result<()> {
    match code {
        ABSENT.. => Ok(()),
        FULL => Err(io::Error::other("this browser has no more room for saves")),
        _ => Err(io::Error::other("this browser does not let the page keep saves")),
    }
}

/// A value is replaced whole or not at all, so it needs no other generations. Where storage is blocked it reads as
/// empty, and the first write says why.
pub struct LocalStorage;

impl Storage for LocalStorage {
    /// Tabs cannot wait for one another here. A person plays in one at a time, and each write merges with what is there.
    fn lock(&self, _: bool) -> Lock {
        Box::new(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let names = given(list_stored()).unwrap_or_default();
        let is_in_it = |name: &&str| name.rsplit_once('/').is_some_and(|(own, _)| own == folder);
        String::from_utf8_lossy(&names).lines().filter(is_in_it).map(str::to_owned).collect()
    }

    fn read(&self, file: &str, generation: Generation, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok((generation == Generation::Current).then(|| given(read_stored(file.as_ptr(), file.len()))).flatten())
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        outcome(write_stored(file.as_ptr(), file.len(), json.as_ptr(), json.len()))
    }

    fn sync(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn erase(&mut self, file: &str) -> io::Result<()> {
        outcome(erase_stored(file.as_ptr(), file.len()))
    }
}
