//! What there is to say of a page: to a reader who cannot see it, to a child who cannot read it, and at bedtime.

use dm_story::Scene;
use dm_story::scene::{Against, Challenge, SceneOption, Throw};

use super::SpeechWriter;
use crate::cartridge::MediaKind;
use crate::console::bars;
use crate::console::output::{Passage, Script};
use crate::console::page::PageAction;
use crate::console::prefetch;
use crate::console::session::Session;
use crate::view::{ClosingCard, PagePart, SLOTS};
use crate::wording::{aloud, rolls};

impl SpeechWriter<'_> {
    pub fn page(&self, session: &Session) -> Script {
        let page = &session.page;
        let setting = match (&page.throwing, &page.scene.challenge, &page.finale) {
            (Some(throwing), ..) if !throwing.is_revealed => return Script::default(),
            (Some(throwing), Some(challenge), _) => self.result(challenge, &throwing.throw),
            (.., Some(finale)) if page.part == PagePart::Card => self.closing_card(&finale.card),
            _ => self.prose(session),
        };
        let focus = match (self.context.bedtime, self.context.is_listener()) {
            (Some(_), _) => self.at_bedtime(session),
            (None, true) => self.for_a_listener(session),
            (None, false) => self.for_a_reader(session),
        };
        Script { setting, focus }
    }

    pub(super) fn after_the_page(&self, session: &Session) -> Vec<Vec<Passage>> {
        let page = &session.page;
        let result = page.throwing.as_ref().zip(page.scene.challenge.as_ref());
        let result = result.map(|(throwing, challenge)| self.result(challenge, &throwing.throw));
        let next_screen = page.screens.get(page.text_screen + usize::from(page.part != PagePart::Picture));
        let next_screen = next_screen.filter(|_| session.narration().is_none() && !self.context.is_by_ear());
        let text = next_screen.map(|screen| vec![self.quoted(&screen.text)]);
        let card = page.finale.as_ref().map(|finale| self.closing_card(&finale.card));
        let is_recorded = |next: &Scene| session.game.cartridge.find(&next.media.narration, MediaKind::Sound).is_some();
        let pages =
            (0..SLOTS).filter_map(|slot| prefetch::scene_after(session, slot)).filter(|next| !is_recorded(next));
        let pages = pages.map(|next| vec![self.quoted(&aloud::passages(self.locale, &next.prose))]);
        let options = self.options(session, page.option_page + 1);
        result.into_iter().chain(text).chain(card).chain(pages).chain([options]).collect()
    }

    fn prose(&self, session: &Session) -> Vec<Passage> {
        let page = &session.page;
        let dead_end = page.scene.dead_end.as_deref().map(|reason| self.own(reason));
        let is_by_ear = self.context.is_by_ear();
        let mut prose = match &page.adjustment {
            _ if page.is_heard || (page.part == PagePart::Picture && !is_by_ear) => Vec::new(),
            // A recording reads the prose, but not what the firmware adds after it.
            _ if session.narration().is_some() => Vec::from_iter(dead_end),
            Some(adjustment) => vec![self.quoted(&adjustment.new_lines)],
            None if is_by_ear => {
                [self.quoted(&aloud::passages(self.locale, &page.scene.prose))].into_iter().chain(dead_end).collect()
            }
            None => vec![self.quoted(page.screen_text())],
        };
        if page.text_screen == 0 && !is_by_ear {
            prose.extend(session.popups.announced().iter().map(|popup| self.quoted(&popup.text)));
        }
        prose
    }

    fn for_a_reader(&self, session: &Session) -> Vec<Passage> {
        let page = &session.page;
        let action = page.action();
        let mut focus = Vec::new();
        if !page.takes_any_button() && !action.reads_on() {
            focus = self.options(session, page.option_page);
        }
        if let Some(challenge) = page.scene.challenge.as_ref().filter(|_| action == PageAction::Roll) {
            focus.push(self.own(&rolls::stakes(self.locale, challenge, self.context.settings().show_chance)));
        }
        let mut bar = bars::of_a_page(self.context, page);
        // These are the page's last words, so there is nothing left to pause by the time that they are heard.
        if matches!(action, PageAction::Pause | PageAction::GoOn | PageAction::Menu) {
            self.locale.text("again").clone_into(&mut bar.action);
        }
        focus.extend(self.buttons(&bar));
        focus
    }

    fn for_a_listener(&self, session: &Session) -> Vec<Passage> {
        let page = &session.page;
        let go_on = || vec![self.for_a_child("child-go-on", "child-go-on-by-touch")];
        let mut focus = match page.action() {
            PageAction::ShowClosingCard | PageAction::MoreText => return Vec::new(),
            PageAction::Roll => return vec![self.for_a_child("child-roll", "child-roll-by-touch")],
            PageAction::DismissResult => return go_on(),
            _ if page.takes_any_button() => return go_on(),
            _ => self.options(session, page.option_page),
        };
        if page.action() == PageAction::MoreOptions {
            focus.push(self.for_a_child("child-more", "child-more-by-touch"));
        }
        if page.finale.is_some() {
            focus.push(self.for_a_child("child-another-story", "child-another-story-by-touch"));
        }
        focus
    }

    /// Only a real choice is named, since the story does all else by itself.
    fn at_bedtime(&self, session: &Session) -> Vec<Passage> {
        let page = &session.page;
        match page.taking.and_then(|option| page.scene.options.get(option)) {
            Some(option) => {
                [vec![self.own(self.locale.text("bedtime-we-choose"))], self.label(session, option)].concat()
            }
            None if page.ways_on().count() < 2 || page.action().reads_on() => Vec::new(),
            None => self.options(session, page.option_page),
        }
    }

    /// A child is told only of the options that are open, and only their labels.
    fn options(&self, session: &Session, group: usize) -> Vec<Passage> {
        let is_by_ear = self.context.is_by_ear();
        let mut passages = Vec::new();
        let on_buttons = session.page.scene.options.iter().enumerate().skip(group * SLOTS).take(SLOTS);
        for (at, option) in on_buttons.filter(|(_, option)| option.enabled || !is_by_ear) {
            let mut words = self.label(session, option);
            if !is_by_ear {
                words.extend(option.detail.as_deref().map(|detail| self.quoted(detail)));
                let needs = option.needs.as_ref().filter(|_| !option.enabled);
                words.extend(needs.map(|needs| self.own(&self.locale.format("voice-needs", &[("needs", &needs)]))));
            }
            passages.extend(self.on_a_button(at % SLOTS + 1, option.enabled, Some(at), words));
        }
        passages
    }

    /// A recording has the label alone, so any remark after it is left to the voice.
    fn label(&self, session: &Session, option: &SceneOption) -> Vec<Passage> {
        let said = option.spoken.as_ref().unwrap_or(&option.text);
        match session.game.cartridge.option_recording(&option.text).zip(said.strip_prefix(&option.text)) {
            Some((clip, remark)) => {
                vec![Passage { recording: Some(clip), ..self.quoted(&option.text) }, self.own(remark)]
            }
            None => vec![self.quoted(said)],
        }
    }

    fn closing_card(&self, card: &ClosingCard) -> Vec<Passage> {
        let kicker = card.kicker.map(|kicker| self.own(&format!("{kicker}:")));
        let tally = card.tally.as_deref().filter(|_| self.context.bedtime.is_none()).map(|tally| self.own(tally));
        kicker.into_iter().chain([self.quoted(&card.title)]).chain(tally).collect()
    }

    fn result(&self, challenge: &Challenge, throw: &Throw) -> Vec<Passage> {
        let locale = self.locale;
        let face = |at: usize| throw.faces.get(at).copied().unwrap_or(0);
        let rolled = locale.format("voice-rolled", &[("face", &face(0))]);
        if self.context.is_by_ear() {
            let verdict = locale.text(if throw.success { "child-success" } else { "child-failure" });
            return vec![self.own(&rolled), self.own(verdict)];
        }
        let own = match challenge.against {
            Against::AtMost { .. } => rolled,
            _ => {
                locale.format("voice-rolled-total", &[("face", &face(0)), ("total", &challenge.player.total(face(0)))])
            }
        };
        let against = match &challenge.against {
            Against::Target(target) => locale.format("voice-needed", &[("target", &target)]),
            Against::Opponent(hand) => {
                locale.format("voice-opponent-rolled", &[("face", &face(1)), ("total", &hand.total(face(1)))])
            }
            Against::AtMost { face, is_secret: false } => locale.format("voice-needed-at-most", &[("face", &face)]),
            _ => String::new(),
        };
        let verdict = throw.verdict.as_deref().unwrap_or(rolls::verdict(locale, challenge, throw.success));
        let damage = (throw.damage > 0).then(|| self.own(&locale.format("voice-damage", &[("damage", &throw.damage)])));
        [self.own(&own), self.own(&against), self.quoted(verdict)].into_iter().chain(damage).collect()
    }
}
