//! The picker, and the way from it to a game's first page.

use std::collections::BTreeMap;

use dm_story::scene::Block;
use dm_story::{Dice, Playthrough, Story};

use super::card::{Answer, Ask, Back, Card, Entry};
use super::reading::Reading;
use super::{Exit, Player};
use crate::cartridge::{Listing, Listings, by_folder};
use crate::saves::{Record, Request};
use crate::wording::{self, menus};

impl Player<'_> {
    /// Opens the named game, if there is one, and then offers them all.
    pub(super) fn browse(&mut self, named: Option<Listing>, others: &Listings) -> Result<(), Exit> {
        if let Some(named) = &named {
            self.launch(named)?;
        }
        let games: Vec<_> = others.after(named.as_ref()).cloned().collect();
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        by_folder(&games).for_each(|(folder, game)| folders.entry(folder).or_default().push(game));
        let loose = folders.remove(&None).unwrap_or_default();
        let folders: Vec<_> = folders.into_iter().filter_map(|(folder, held)| Some((folder?, held))).collect();
        loop {
            let mut card = Card { back: Back::Nowhere, ..self.shelf("Choose a story", &loose) };
            let entry =
                |(name, held): &(&str, Vec<_>)| Entry::new(format!("{name}/")).detailed(menus::folder_of(held.len()));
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

    fn shelf(&self, title: &str, games: &[&Listing]) -> Card {
        let entry = |listing: &&Listing| match &listing.game {
            Ok(cartridge) => {
                let record = self.saves.summary(self.settings.player.as_deref(), &cartridge.key);
                let record = record.as_deref();
                let badge = if record.is_some_and(|record| record.underway) { " · Resume" } else { "" };
                Entry::new(format!("{}{badge}", listing.title())).detailed(wording::summary(&cartridge.story, record))
            }
            Err(_) => Entry::new(listing.title()).detailed(menus::WILL_NOT_LOAD),
        };
        Card::list(title, games.iter().map(entry))
    }

    fn launch(&mut self, listing: &Listing) -> Result<(), Exit> {
        let (story, game) = match &listing.game {
            Ok(cartridge) => (&cartridge.story, &cartridge.key),
            Err(fault) => {
                return self
                    .ask(Card::reading("This game will not load", vec![Block::plain(fault.to_string())]))
                    .map(drop);
            }
        };
        self.saves.send(Request::Open { player: self.settings.player.clone(), game: game.clone(), bring_back: None });
        let opened = self.serve_requests();
        self.notices.extend(opened.caveat.map(wording::caveat).map(Into::into));
        let target = self.saves.begin(self.settings.player.as_deref(), game, opened);
        let Some(play) = self.open(story, target.record())? else { return Ok(()) };
        let mut reading = Reading { play, target };
        if !reading.play.has_history() && reading.target.record().underway {
            self.saves.start_over(&mut reading.target);
            self.store_run(&mut reading);
        }
        self.read(reading)
    }

    /// The saved playthrough or a fresh one; `None` if the player turns back.
    fn open(&mut self, story: &Story, record: &Record) -> Result<Option<Playthrough>, Exit> {
        let save = record.save().filter(|_| record.underway);
        if let Some((play, resumed)) = save.map(|save| Playthrough::resume(story, save)) {
            self.notices.extend(wording::resumed(resumed).map(Into::into));
            loop {
                let entries = [
                    Entry::new("Continue").detailed(wording::excerpt(&play.glimpse())),
                    Entry::new(menus::start_over(story)),
                ];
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
        if let Some(question) = self.settings.name_question(story) {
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
