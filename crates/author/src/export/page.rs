//! The page itself, and the files beside it by which a browser installs it and plays it offline.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use dm_core::base::{Asset, Size};
use dm_story::Story;
use image::ImageFormat;
use serde::Serialize;
use serde_json::json;

use super::bundle::{Bundle, Need};
use super::manifest::{Manifest, Offline};
use super::player::Player;
use super::{cover, typefaces};
use crate::html::Text;
use crate::{FileSet, Host};

pub const INDEX: &str = "index.html";
/// Every page starts with this, so that an export can tell its own files.
pub const SIGNATURE: &str = "<!doctype html>\n<!-- dm-console export -->\n";
const SERVICE_WORKER: &str = "offline.js";
const APP_MANIFEST: &str = "app.webmanifest";
const BACKGROUND: &str = "#080d1e";
const COVER_SIZE: Size = Size::new(270, 480);
/// The content security policy, by which the browser itself keeps the page from reaching any other site.
const POLICY: &str = "default-src 'self' data: blob:; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' blob:; \
    style-src 'unsafe-inline'; object-src 'none'; base-uri 'none'";

/// The parts of a page of HTML.
pub struct Document<'a> {
    pub title: &'a str,
    pub description: &'a str,
    pub links: &'a str,
    pub style: &'a str,
    pub body: &'a str,
    pub script: &'a str,
    pub more_licences: &'a str,
}

impl Document<'_> {
    /// Writes the page, with `manifest` for its script and the licences of `player`'s typefaces at the end.
    pub fn with(&self, manifest: &impl Serialize, player: &Manifest) -> Result<Vec<u8>> {
        let title = Text(self.title);
        let description = Text(self.description);
        let Self { links, style, body, script, .. } = self;
        // No text inside a script element may look like a tag.
        let json = serde_json::to_string(manifest)?.replace('<', "\\u003c");
        let licences: Vec<_> =
            [include_str!("../../../../LICENSE")].into_iter().chain(typefaces::licences(player)).collect();
        let licences = Text(&(licences.join("\n\n") + self.more_licences));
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
        Ok(page.into_bytes())
    }
}

/// The tags that start the first screen's downloads before the page's script has arrived.
fn preloads(manifest: &Manifest) -> String {
    let stories = manifest.games.iter().map(|game| &game.story);
    let typefaces = manifest.first_typefaces.iter().filter_map(|name| manifest.typefaces.get(name));
    let urls = [&manifest.console].into_iter().chain(stories).chain(typefaces);
    urls.map(|url| format!("<link rel=\"preload\" as=\"fetch\" crossorigin href=\"{url}\">\n")).collect()
}

pub struct Page<'a> {
    pub host: &'a dyn Host,
    pub player: Player<'a>,
    /// The story that the page plays, or `None` if the page is the whole console.
    pub story: Option<&'a Story>,
    pub cover: Option<Asset>,
    pub url: Option<&'a str>,
    pub credits: &'a str,
}

impl Page<'_> {
    /// Gives every file of the export.
    pub fn finish(&self, mut manifest: Manifest, mut bundle: Bundle) -> Result<FileSet> {
        let links = if bundle.is_inline {
            format!(r#"<link rel="icon" href="data:image/png;base64,{}">"#, BASE64_STANDARD.encode(self.icon(64)?))
        } else {
            let links = preloads(&manifest) + &self.add_app_files(&mut bundle)?;
            let [needed, rest] = [Need::First, Need::Later].map(|need| bundle.urls(need));
            manifest.offline = Some(Offline { worker: SERVICE_WORKER.to_owned(), needed, rest });
            links
        };
        let document = Document {
            title: self.title(),
            description: self.description(),
            links: &links,
            style: &self.player.text("player.css")?,
            body: &(self.opening_cover()? + &self.player.text("body.html")?),
            script: &self.player.text("player.js")?,
            more_licences: self.credits,
        };
        bundle.files.insert(INDEX.to_owned(), document.with(&manifest, &manifest)?);
        Ok(bundle.files)
    }

    fn title(&self) -> &str {
        self.story.map_or("dm-console", Story::title)
    }

    fn description(&self) -> &str {
        match self.story {
            Some(story) => story.tagline().unwrap_or("A story in which you make the choices."),
            None => "An independent console for story games. Play the bundled ones, or open your own.",
        }
    }

    /// What shows while the player loads. It is in the page itself, so that it waits for no other file.
    fn opening_cover(&self) -> Result<String> {
        let cover = self.cover.as_ref().filter(|_| self.story.is_some());
        let size = if cover.is_some() { COVER_SIZE } else { Size::new(COVER_SIZE.width, COVER_SIZE.width) };
        let picture = BASE64_STANDARD.encode(cover::encode(self.host, cover, size, ImageFormat::Jpeg)?);
        let title = Text(self.title());
        Ok(format!(
            r#"<div id="cover" aria-hidden="true"><img alt="" src="data:image/jpeg;base64,{picture}"><p>{title}</p></div>"#
        ))
    }

    fn icon(&self, side: i32) -> Result<Vec<u8>> {
        cover::encode(
            self.host,
            self.cover.as_ref().filter(|_| self.story.is_some()),
            Size::new(side, side),
            ImageFormat::Png,
        )
    }

    /// Adds the files by which a browser installs the page, previews it and plays it offline. Returns the tags that
    /// link to them.
    fn add_app_files(&self, bundle: &mut Bundle) -> Result<String> {
        // The tab's icon is fetched beside the player, so it is tiny.
        let icons = [self.icon(32)?, self.icon(192)?, self.icon(512)?];
        let [tab, small, large] = icons.map(|icon| bundle.add(icon, "png", Need::Later));
        // The emblem is smaller as a PNG.
        let format = if self.cover.is_some() { ImageFormat::Jpeg } else { ImageFormat::Png };
        let preview = cover::encode(self.host, self.cover.as_ref(), Size::new(1200, 630), format)?;
        let base = self.url.map(|url| format!("{}/", url.trim_end_matches(INDEX).trim_end_matches('/')));
        let preview = base.unwrap_or_default() + &bundle.add(preview, format.extensions_str()[0], Need::Never);
        let app = json!({
            "name": self.title(), "description": self.description(), "start_url": INDEX, "scope": ".",
            "display": "standalone", "background_color": BACKGROUND, "theme_color": BACKGROUND,
            "icons": [{ "src": small, "sizes": "192x192", "type": "image/png" }, { "src": large, "sizes": "512x512", "type": "image/png" }],
        });
        bundle.files.extend([
            (APP_MANIFEST.to_owned(), app.to_string().into()),
            (SERVICE_WORKER.to_owned(), self.player.file(SERVICE_WORKER)?.into_owned()),
        ]);
        Ok(format!(
            r#"<meta property="og:image" content="{}">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="{tab}">
<link rel="apple-touch-icon" href="{small}">
<link rel="manifest" href="{APP_MANIFEST}">"#,
            Text(&preview)
        ))
    }
}
