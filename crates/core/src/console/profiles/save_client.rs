//! The console's side of the store: it numbers its requests, and remembers the steps that are not yet answered for.

use std::sync::Arc;

use dm_story::Playthrough;
use dm_story::scene::Outcome;

use crate::base::GameKey;
use crate::saves::{Catalogue, Opened, Record, Request, SessionId, Step, Summary};
use crate::wording;

pub struct SaveClient {
    catalogue: Catalogue,
    /// The last step of each game that the store has not answered for, and the number of its request.
    unanswered: Vec<(u64, Step)>,
    outbox: Vec<(u64, Request)>,
    sent: u64,
    answered: u64,
    last_id: u64,
    /// A step has been sent that is not yet safe from a power cut.
    is_awaited: bool,
}

impl SaveClient {
    /// `nonce` must differ from that of every other program on the same saves, now and before.
    pub fn new(catalogue: Catalogue, nonce: u64) -> Self {
        Self {
            catalogue,
            unanswered: Vec::new(),
            outbox: Vec::new(),
            sent: 0,
            answered: 0,
            last_id: nonce,
            is_awaited: false,
        }
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// It differs after any request or reply, and so after any change of the saves or the settings.
    pub fn revision(&self) -> u64 {
        self.sent + self.answered
    }

    /// What this player would find on opening this game.
    pub fn summary(&self, player: Option<&str>, game: &GameKey) -> Option<Arc<Summary>> {
        let unanswered = self.unanswered(player, game).map(|step| Arc::new(step.record.summary()));
        unanswered.or_else(|| self.catalogue.find(player, game))
    }

    /// Returns the number that the reply will have.
    pub fn send(&mut self, request: Request) -> u64 {
        self.sent += 1;
        self.outbox.push((self.sent, request));
        self.sent
    }

    pub fn take_requests(&mut self) -> Vec<(u64, Request)> {
        std::mem::take(&mut self.outbox)
    }

    /// Takes the catalogue from the reply to the request with this number.
    pub fn receive(&mut self, number: u64, catalogue: Catalogue) {
        self.catalogue = catalogue;
        self.answered = number;
        self.unanswered.retain(|(own, _)| *own > number);
    }

    /// Starts a session from what the store found, unless a later step has not reached the store.
    pub fn begin(&mut self, player: Option<&str>, game: &Arc<GameKey>, opened: Opened) -> Step {
        self.unanswered(player, game).cloned().unwrap_or_else(|| {
            let continues = opened.record.as_ref().map(Record::mark);
            let mut record = opened.record.unwrap_or_else(|| Record::new(player.map(str::to_owned), game.clone()));
            record.game = game.clone();
            record.session = SessionId(self.new_id());
            Step { record, continues }
        })
    }

    /// The next step belongs to a new run, so the store sets the old one aside.
    pub fn start_a_new_run(&mut self, step: &mut Step) {
        step.record.session = SessionId(self.new_id());
        step.continues = None;
    }

    /// Stores the playthrough as it stands. An ending or a death closes the run.
    pub fn put(&mut self, step: &mut Step, play: &Playthrough) {
        let scene = play.bare_scene();
        let record = &mut step.record;
        match scene.outcome {
            Some(Outcome::Death) => record.set_lost_run(play.save()),
            _ => record.set_save((!scene.closes_run()).then(|| play.save())),
        }
        record.excerpt = wording::excerpt(&scene);
        record.endings.extend(scene.is_ending().then_some(scene.id));
        let number = self.send(Request::Put(Box::new(step.clone())));
        self.unanswered.retain(|(_, earlier)| !is_for(earlier, step.record.player.as_deref(), &step.record.game));
        self.unanswered.push((number, step.clone()));
        self.is_awaited = true;
    }

    /// Whether every step is safe from a power cut, or never will be.
    pub fn is_safe(&self) -> bool {
        !self.is_awaited
    }

    pub fn stop_waiting(&mut self) {
        self.is_awaited = false;
    }

    /// A number that no other program on the same saves has used.
    pub fn new_id(&mut self) -> u64 {
        // The store flips the lowest bit when it needs an id of its own.
        self.last_id = self.last_id.wrapping_add(2);
        self.last_id
    }

    fn unanswered(&self, player: Option<&str>, game: &GameKey) -> Option<&Step> {
        self.unanswered.iter().map(|(_, step)| step).find(|step| is_for(step, player, game))
    }
}

fn is_for(step: &Step, player: Option<&str>, game: &GameKey) -> bool {
    step.record.player.as_deref() == player && *step.record.game == *game
}
