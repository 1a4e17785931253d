//! The files of the web player, which `scripts/build-web` makes.

use std::borrow::Cow;

use anyhow::{Context, Result};

/// Gives a file of `web/dist` by its name, and a whole typeface as `fonts/<name>.ttf`.
#[derive(Clone, Copy)]
pub struct Player<'a>(pub &'a dyn Fn(&str) -> Option<Cow<'static, [u8]>>);

impl Player<'_> {
    pub fn file(self, name: &str) -> Result<Cow<'static, [u8]>> {
        self.0(name)
            .context("this build has no web player: run scripts/build-web in the source, and then build it again")
    }

    pub(super) fn text(self, name: &str) -> Result<String> {
        Ok(String::from_utf8(self.file(name)?.into_owned())?)
    }

    pub(super) fn typeface(self, name: &str) -> Result<Cow<'static, [u8]>> {
        self.file(&format!("fonts/{name}.ttf"))
    }

    /// The copy of a typeface with Latin letters and common signs alone, if it has one.
    pub(super) fn latin_subset(self, name: &str) -> Option<Cow<'static, [u8]>> {
        self.0(&format!("{name}.ttf"))
    }
}
