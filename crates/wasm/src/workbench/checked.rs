//! A game that has loaded and been checked, and all that can then be asked about it.

use std::borrow::Cow;

use anyhow::{Context, Result};
use dm_author::export::{Contents, Export, Game, INDEX, Packaging, Player};
use dm_author::odds::{OddsReport, OddsTable};
use dm_author::places::{Places, Purpose};
use dm_author::publish::{Plan, Publication};
use dm_author::story_map::{Chart, LEGEND, Layers, findings_by_page};
use dm_core::cartridge::{Cartridge, FileReader, Files, Folder, HostAssets};
use dm_story::authoring::Draft;
use dm_story::check::{MapPage, Report, Study};

use super::give;
use super::host::WorkerHost;
use super::protocol::{Answer, MediaPlace};
use crate::files::PageReader;

/// A browser takes too long to lay a larger map out, and nobody could read it.
const MOST_PAGES_ON_A_MAP: usize = 2000;

pub struct Checked {
    pub cartridge: Cartridge,
    pub study: Study<'static>,
    pub report: Report,
}

impl Checked {
    pub fn map(&self) -> Answer {
        let map = self.study.map();
        if map.pages.len() > MOST_PAGES_ON_A_MAP {
            return Answer::Map("<p>The map is drawn for games of up to 2,000 pages.</p>".to_owned());
        }
        let chart = Chart { map, layers: &Layers::of(map), findings: &findings_by_page(map, &self.report) };
        Answer::Map(format!("{LEGEND}{chart}"))
    }

    pub fn odds(&mut self) -> Answer {
        let odds = self.study.odds();
        let report =
            OddsReport { story: &self.cartridge.story, map: self.study.map(), odds: &odds, report: &self.report };
        Answer::Odds(OddsTable(&report).to_string())
    }

    pub fn page(&self, id: &str) -> Result<Answer> {
        let (index, page) = self.find(id)?;
        let places = self.places().of_page(page).into_iter();
        let places = places.map(|place| MediaPlace { purpose: place.purpose, file: place.file }).collect();
        Ok(Answer::Page { route: self.study.route_to(index).map(Into::into), places })
    }

    pub fn place(&self, id: &str, purpose: Purpose, name: &str, mut draft: Draft) -> Result<Answer> {
        let placed = self.places().place(self.find(id)?.1, purpose, name, &mut draft)?;
        Ok(Answer::Place { draft: draft.into(), path: placed.path, replaces: placed.replaces })
    }

    pub fn clear(&self, id: &str, purpose: Purpose, mut draft: Draft) -> Result<Answer> {
        let removed = self.places().clear(self.find(id)?.1, purpose, &mut draft)?;
        Ok(Answer::Clear { draft: draft.into(), removed })
    }

    pub fn sounds_to_convert(&self, host: &WorkerHost) -> Result<Answer> {
        let files = self.files();
        let plan = Plan::of(&self.cartridge, &files, self.study.map())?;
        Ok(Answer::SoundsToConvert(plan.sounds_to_convert(host).iter().map(|file| file.name().to_owned()).collect()))
    }

    pub fn pack(&self, host: &WorkerHost) -> Result<Answer> {
        let packed = self.publish(host)?;
        give("cartridge", &packed.to_zip()?);
        Ok(Answer::Pack { verdict: packed.verdict(), warnings: packed.warnings, differences: packed.differences })
    }

    pub fn export(
        &self,
        host: &WorkerHost,
        host_assets: &HostAssets,
        player: &Folder,
        is_one_file: bool,
    ) -> Result<Answer> {
        let games = vec![Game::new(self.publish(host)?, self.study.map(), host)];
        let read = |name: &str| PageReader.read(player.exact(name)?, usize::MAX).ok().map(Cow::Owned);
        let export = Export { host, player: Player(&read), games, host_assets, contents: Contents::Game, url: None };
        let exported = export.finish(if is_one_file { Packaging::OneFile } else { Packaging::Zip })?;
        give("page", &exported.files[INDEX]);
        Ok(Answer::Export(exported.warnings))
    }

    fn places(&self) -> Places<'_> {
        Places { cartridge: &self.cartridge, map: self.study.map() }
    }

    fn files(&self) -> Files<PageReader> {
        Files::of(self.cartridge.files.clone())
    }

    fn publish(&self, host: &WorkerHost) -> Result<Publication> {
        Publication::of(&self.cartridge, &self.files(), self.study.map(), host)
    }

    fn find(&self, id: &str) -> Result<(usize, &MapPage)> {
        self.study.map().pages.iter().enumerate().find(|(_, page)| page.id == id).context("the game has no such page")
    }
}
