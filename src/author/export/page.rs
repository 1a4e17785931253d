//! The page itself, and the files beside it by which a browser installs it and plays it offline.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use dm_core::base::{Asset, Size};
use dm_story::Story;
use image::ImageFormat;
use serde_json::json;

use super::bundle::{Bundle, FileSet, Need};
use super::manifest::Manifest;
use super::player::Player;
use super::{cover, typefaces};
use crate::author::html::Text;

pub const INDEX: &str = "index.html";
/// Every page starts with this, so that an export can tell its own files.
pub const SIGNATURE: &str = "<!doctype html>\n<!-- dm-console export -->\n";
const SERVICE_WORKER: &str = "offline.js";
const APP_MANIFEST: &str = "app.webmanifest";
const BACKGROUND: &str = "#080d1e";
/// The browser itself keeps the page from reaching any other site.
const POLICY: &str = "default-src 'self' data: blob:; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' blob:; \
    style-src 'unsafe-inline'; object-src 'none'; base-uri 'none'";

pub struct Page<'a> {
    pub player: &'a Player,
    /// `None` for the whole console.
    pub story: Option<&'a Story>,
    pub cover: Option<Asset>,
    pub url: Option<&'a str>,
}

impl Page<'_> {
    /// Gives every file of the export.
    pub fn finish(&self, mut manifest: Manifest, mut bundle: Bundle) -> Result<FileSet> {
        let links = if bundle.is_inline {
            format!(r#"<link rel="icon" href="data:image/png;base64,{}">"#, BASE64_STANDARD.encode(self.icon(64)?))
        } else {
            manifest.service_worker = Some(SERVICE_WORKER.to_owned());
            self.add_app_files(&mut bundle)?
        };
        let (title, description, Player { script, style, body, .. }) =
            (Text(self.title()), Text(self.description()), self.player);
        // No text inside a script element may look like a tag.
        let json = serde_json::to_string(&manifest)?.replace('<', "\\u003c");
        let licences: Vec<_> =
            [include_str!("../../../LICENSE")].into_iter().chain(typefaces::licences(&manifest)).collect();
        let licences = Text(&licences.join("\n\n"));
        let page = format!(
            r#"{SIGNATURE}<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="{BACKGROUND}">
<title>{title}</title>
<meta name="description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
{links}
<style>{style}</style>
{body}<script type="application/json" id="manifest">{json}</script>
<script>{script}</script>
<template id="licences">The player, its sounds and its typefaces are under these licences. The game is its author's.

{licences}</template>
</html>
"#
        );
        bundle.files.insert(INDEX.to_owned(), page.into_bytes());
        Ok(bundle.files)
    }

    fn title(&self) -> &str {
        self.story.map_or("dm-console", Story::title)
    }

    fn description(&self) -> &str {
        match self.story {
            Some(story) => story.tagline().unwrap_or("A story in which you make the choices."),
            None => "An independent console for story games. Play the bundled ones, or drop your own on the page.",
        }
    }

    fn icon(&self, side: i32) -> Result<Vec<u8>> {
        cover::encode(self.cover.as_ref().filter(|_| self.story.is_some()), Size::new(side, side), ImageFormat::Png)
    }

    /// Returns the tags that link to them.
    fn add_app_files(&self, bundle: &mut Bundle) -> Result<String> {
        let [small, large] = [self.icon(192)?, self.icon(512)?].map(|icon| bundle.add(icon, "png", Need::Later));
        let preview = cover::encode(self.cover.as_ref(), Size::new(1200, 630), ImageFormat::Jpeg)?;
        let base = self.url.map(|url| format!("{}/", url.trim_end_matches(INDEX).trim_end_matches('/')));
        let preview = base.unwrap_or_default() + &bundle.add(preview, "jpg", Need::Later);
        let app = json!({
            "name": self.title(), "description": self.description(), "start_url": INDEX, "scope": ".",
            "display": "standalone", "background_color": BACKGROUND, "theme_color": BACKGROUND,
            "icons": [{ "src": small, "sizes": "192x192", "type": "image/png" }, { "src": large, "sizes": "512x512", "type": "image/png" }],
        });
        let files = json!({ "needed": bundle.urls(Need::First), "media": bundle.urls(Need::Later) });
        let service_worker = format!("const FILES = {files};\n{}", self.player.service_worker);
        bundle.files.extend([
            (APP_MANIFEST.to_owned(), app.to_string().into()),
            (SERVICE_WORKER.to_owned(), service_worker.into()),
        ]);
        Ok(format!(
            r#"<meta property="og:image" content="{}">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="{small}">
<link rel="apple-touch-icon" href="{small}">
<link rel="manifest" href="{APP_MANIFEST}">"#,
            Text(&preview)
        ))
    }
}
