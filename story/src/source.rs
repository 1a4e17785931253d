use std::collections::BTreeMap;
use std::io;

/// The files of one game. Paths are relative, with `/` between their parts.
pub trait Source {
    /// Every file.
    fn list(&self) -> Vec<String>;

    /// The contents of a listed file. An implementation may stop after `limit` bytes.
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>>;
}

/// Files held in memory, by path.
impl Source for BTreeMap<String, Vec<u8>> {
    fn list(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn read(&self, path: &str, _limit: usize) -> io::Result<Vec<u8>> {
        self.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}
