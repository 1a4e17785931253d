//! The picker, and the way from it to a game's first page.

use std::collections::BTreeMap;
use std::sync::Arc;

use dm_story::scene::Block;
use dm_story::{Dice, Playthrough, Story};

use super::card::{Answer, Ask, Back, Card, Entry};
use super::reading::Reading;
use super::{Exit, Player};
use crate::cartridge::{Listing, by_folder};
use crate::saves::{GameKey, Record};
use crate::wording;

impl Player<'_> {
    /// Opens the named game, if there is one, and then offers them all.
    pub(super) fn browse(&mut self, named: Option<Listing>, mut games: Vec<Listing>) -> Result<(), Exit> {
        if let Some(named) = named {
            self.launch(&named)?;
            games.retain(|game| game.title() != named.title());
            games.insert(0, named);
        }
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        by_folder(&games).for_each(|(folder, game)| folders.entry(folder).or_default().push(game));
        let loose = folders.remove(&None).unwrap_or_default();
        let folders: Vec<_> = folders.into_iter().filter_map(|(folder, held)| Some((folder?, held))).collect();
        loop {
            let mut card = Card { back: Back::Nowhere, ..self.shelf("Choose a story", &loose) };
            let entry = |(name, held): &(&str, Vec<_>)| {
                Entry::new(format!("{name}/")).detailed(format!("A folder of {} stories", held.len()))
            };
            card.entries.extend(folders.iter().map(entry));
            let Some(index) = self.pick(card)? else { continue };
            match index.checked_sub(loose.len()).map(|index| &folders[index]) {
                None => self.launch(loose[index])?,
                Some((name, held)) => {
                    while let Some(index) = self.pick(self.shelf(name, held))? {
                        self.launch(held[index])?;
                    }
                }
            }
        }
    }

    pub(super) fn record(&self, story: &Story) -> Option<&Record> {
        Some(self.records.find(self.settings.player.as_deref(), story)?.1)
    }

    fn shelf(&self, title: &str, games: &[&Listing]) -> Card {
        let entry = |listing: &&Listing| match &listing.game {
            Ok(cartridge) => {
                let record = self.record(&cartridge.story);
                let badge = if record.is_some_and(|record| record.underway) { " · Resume" } else { "" };
                Entry::new(format!("{}{badge}", listing.title())).detailed(wording::summary(&cartridge.story, record))
            }
            Err(_) => Entry::new(listing.title()).detailed("Will not load. Select it to see why."),
        };
        Card::list(title, games.iter().map(entry))
    }

    fn launch(&mut self, listing: &Listing) -> Result<(), Exit> {
        let story = match &listing.game {
            Ok(cartridge) => &cartridge.story,
            Err(fault) => {
                return self
                    .ask(Card::reading("This game will not load", vec![Block::plain(fault.to_string())]))
                    .map(drop);
            }
        };
        let Some(play) = self.open(story)? else { return Ok(()) };
        let save_file = self.records.file_for(self.settings.player.as_deref(), story);
        let reading = Reading { play, save_file, key: Arc::new(GameKey::of(story)) };
        let starts_over = !reading.play.has_history() && self.record(story).is_some_and(|record| record.underway);
        if starts_over {
            self.store_run(&reading);
        }
        self.read(reading)
    }

    /// The saved playthrough or a fresh one; `None` if the player turns back.
    fn open(&mut self, story: &Story) -> Result<Option<Playthrough>, Exit> {
        self.notices.extend(
            self.records.damage(self.settings.player.as_deref(), story).map(wording::damaged_save).map(Into::into),
        );
        let save = self.record(story).filter(|record| record.underway).and_then(|record| record.run.as_ref());
        if let Some((play, resumed)) = save.map(|save| Playthrough::resume(story, save)) {
            self.notices.extend(wording::resumed(resumed).map(Into::into));
            loop {
                let entries =
                    [Entry::new("Continue").detailed(wording::excerpt(&play.scene())), Entry::new("Start over")];
                match self.pick(Card::list(story.title(), entries))? {
                    None => return Ok(None),
                    Some(0) => return Ok(Some(play)),
                    Some(_) if self.confirm_start_over()? => break,
                    Some(_) => {}
                }
            }
        }
        if !story.content_warnings().is_empty() {
            let prose = vec![Block::plain(format!("Contains: {}", story.content_warnings().join(", ")))];
            if self.ask(Card::reading(story.title(), prose))? == Answer::Back {
                return Ok(None);
            }
        }
        let mut play = Playthrough::new(story, Dice::seeded(self.seed));
        self.seed = self.seed.wrapping_add(1);
        play.set_player_name(self.settings.player.as_deref().unwrap_or_default());
        if let Some(question) =
            story.name_prompt().filter(|_| !(story.takes_known_name() && self.settings.player.is_some()))
        {
            let usual = self.settings.player.as_deref().or(story.default_name());
            let hint = usual.map(|name| format!("Leave it blank to be {name}."));
            let prose = [question.to_owned()].into_iter().chain(hint).map(Block::plain).collect();
            match self.ask(Card { title: story.title().to_owned(), prose, asks: Ask::Name, ..Card::default() })? {
                Answer::Name(name) => play.set_player_name(&name),
                _ => return Ok(None),
            }
        }
        Ok(Some(play))
    }
}
