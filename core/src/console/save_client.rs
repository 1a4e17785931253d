//! The console's side of the store: it numbers its requests, and remembers what has not reached the disk.

use std::io;
use std::sync::Arc;

use dm_story::Playthrough;
use dm_story::scene::Outcome;

use crate::saves::{Answer, Catalogue, GameKey, Opened, Record, Reply, Request, SessionId, Summary, Whose};
use crate::wording;

pub(super) struct SaveClient {
    catalogue: Catalogue,
    /// The last step of each game that is not known to be stored, and the number of its request.
    unsaved: Vec<(u64, SaveTarget)>,
    outbox: Vec<(u64, Request)>,
    sent: u64,
    next_session: u64,
    /// A step has been sent that is not yet safe from a power cut.
    is_awaited: bool,
    has_failed: bool,
}

/// Where a session's steps are stored.
#[derive(Clone)]
pub(super) struct SaveTarget {
    record: Record,
    /// The sequence number of the stored record that the session goes on from.
    continues: Option<u64>,
}

impl SaveTarget {
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// For the same player, once the author has edited the game.
    pub fn follow_edits(&mut self, game: Arc<GameKey>) {
        self.record.game = game;
    }

    fn is_for(&self, player: Option<&str>, game: &GameKey) -> bool {
        self.record.player.as_deref() == player && *self.record.game == *game
    }
}

impl SaveClient {
    /// `nonce` must differ from that of every other program on the same saves, now and before.
    pub fn new(catalogue: Catalogue, nonce: u64) -> Self {
        Self {
            catalogue,
            unsaved: Vec::new(),
            outbox: Vec::new(),
            sent: 0,
            next_session: nonce,
            is_awaited: false,
            has_failed: false,
        }
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// What this player would find on opening this game.
    pub fn summary(&self, player: Option<&str>, game: &GameKey) -> Option<Arc<Summary>> {
        let unsaved = self.unsaved(player, game).map(|target| Arc::new(target.record.summary()));
        unsaved.or_else(|| self.catalogue.find(player, game))
    }

    /// Returns the number that the reply will have.
    pub fn send(&mut self, request: Request) -> u64 {
        if let Request::Clear(whose) = &request {
            self.unsaved.retain(
                |(_, target)| matches!(whose, Whose::Player(name) if target.record.player.as_ref() != Some(name)),
            );
        }
        if let Request::Rename { old, new } = &request {
            let records = self.unsaved.iter_mut().map(|(_, target)| &mut target.record);
            records.filter(|record| record.player == *old).for_each(|record| record.player = Some(new.clone()));
        }
        self.sent += 1;
        self.outbox.push((self.sent, request));
        self.sent
    }

    pub fn take_requests(&mut self) -> Vec<(u64, Request)> {
        std::mem::take(&mut self.outbox)
    }

    /// Returns the answer, and the reason why something was not written.
    pub fn receive(&mut self, number: u64, Reply { answer, failure, catalogue }: Reply) -> (Answer, Option<io::Error>) {
        self.catalogue = catalogue;
        self.unsaved.retain(|(own, _)| *own != number || failure.is_some());
        (answer, failure)
    }

    /// Starts a session from what the store found, unless a later step never reached the store.
    pub fn begin(&mut self, player: Option<&str>, game: &Arc<GameKey>, opened: Opened) -> SaveTarget {
        self.unsaved(player, game).cloned().unwrap_or_else(|| {
            let continues = opened.record.as_ref().map(|record| record.sequence);
            let mut record = opened.record.unwrap_or_else(|| Record::new(player.map(str::to_owned), game.clone()));
            (record.game, record.session) = (game.clone(), self.new_session());
            SaveTarget { record, continues }
        })
    }

    /// The next step belongs to a new run, so the store sets the old one aside.
    pub fn start_over(&mut self, target: &mut SaveTarget) {
        (target.record.session, target.continues) = (self.new_session(), None);
    }

    /// Stores the playthrough as it stands. An ending or a death closes the run.
    pub fn put(&mut self, target: &mut SaveTarget, play: &Playthrough) {
        let (scene, record) = (play.glimpse(), &mut target.record);
        match scene.outcome {
            Some(Outcome::Death) => record.set_lost_run(play.save()),
            _ => record.set_save((!scene.closes_run()).then(|| play.save())),
        }
        record.excerpt = wording::excerpt(&scene);
        record.endings.extend(scene.is_ending().then_some(scene.id));
        let number = self.send(Request::Put { record: Box::new(record.clone()), continues: target.continues });
        self.unsaved.retain(|(_, earlier)| !earlier.is_for(target.record.player.as_deref(), &target.record.game));
        self.unsaved.push((number, target.clone()));
        self.is_awaited = true;
    }

    /// Whether every step is safe from a power cut, or never will be.
    pub fn is_safe(&self) -> bool {
        !self.is_awaited
    }

    pub fn stop_waiting(&mut self) {
        self.is_awaited = false;
    }

    pub fn is_first_failure(&mut self) -> bool {
        !std::mem::replace(&mut self.has_failed, true)
    }

    fn unsaved(&self, player: Option<&str>, game: &GameKey) -> Option<&SaveTarget> {
        self.unsaved.iter().map(|(_, target)| target).find(|target| target.is_for(player, game))
    }

    fn new_session(&mut self) -> SessionId {
        // The store flips the lowest bit when it needs an id of its own.
        self.next_session = self.next_session.wrapping_add(2);
        SessionId(self.next_session)
    }
}
