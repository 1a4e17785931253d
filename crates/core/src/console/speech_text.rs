//! What there is to say of each screen, with the console's words and the game's each in their own language.

use dm_story::Scene;
use dm_story::scene::{Against, Challenge, SceneOption, Throw};

use super::activity::Activity;
use super::context::Context;
use super::menu::OpenMenu;
use super::output::SpeechText;
use super::page::PageAction;
use super::panels::Panel;
use super::prefetch;
use super::route::{MenuKind, Purpose};
use super::session::Session;
use crate::base::{Language, Locale, Speech};
use crate::cartridge::MediaKind;
use crate::view::{Bar, ClosingCard, Key, PagePart, Row, SLOTS};
use crate::wording::{aloud, rolls};

pub(super) struct SpeechWriter<'a> {
    pub context: &'a Context,
    pub notice: Option<&'a str>,
    pub locale: Locale,
    pub game_language: Language,
}

impl SpeechWriter<'_> {
    pub fn text(&self, panel: Option<&Panel>, activity: &Activity, bar: &Bar) -> SpeechText {
        let buttons = self.buttons(bar);
        let page = activity.session().map(|session| &session.page);
        let (setting, focus) = match (panel, activity) {
            (Some(Panel::Menu(menu)), _) => self.menu(menu, buttons),
            (Some(Panel::Reader(reader)), _) => {
                let text = reader.screens.get(reader.text_screen).map_or("", |screen| &screen.text);
                let text = if reader.purpose == Purpose::Reading { self.prose(text) } else { self.own(text) };
                (self.quoted(&reader.document.title), Speech::from_iter([text, buttons]))
            }
            (None, Activity::Opening(opening)) => {
                (self.quoted(opening.game.cartridge.story.title()), Speech::default())
            }
            (None, Activity::Playing(session)) => self.page(session, buttons),
            _ => Default::default(),
        };
        SpeechText {
            turn: page.map_or(0, |page| page.turn),
            notice: self.notice.map(|notice| self.own(notice)),
            setting,
            focus,
            interrupts_narration: panel.is_some() || page.is_none_or(|page| page.throwing.is_some()),
        }
    }

    /// How whatever can be said after the next press begins.
    pub fn upcoming(&self, panel: Option<&Panel>, activity: &Activity) -> Vec<Speech> {
        match (panel, activity.session()) {
            (Some(Panel::Menu(menu)), _) if !menu.list.rows.is_empty() => {
                let rows = &menu.list.rows;
                let count = menu.list.rows.len();
                [1, count - 1, 2].map(|step| self.row(menu, &rows[(menu.cursor + step) % count])).into()
            }
            (None, Some(session)) => self.after_the_page(session),
            _ => Vec::new(),
        }
    }

    fn after_the_page(&self, session: &Session) -> Vec<Speech> {
        let page = &session.page;
        let scene = &session.page.scene;
        let result = page.throwing.as_ref().zip(scene.challenge.as_ref());
        let result = result.map(|(throwing, challenge)| self.result(challenge, &throwing.throw));
        let next_screen = page.screens.get(page.text_screen + usize::from(page.part != PagePart::Picture));
        let text = next_screen.filter(|_| !is_narrated(session, scene)).map(|screen| self.prose(&screen.text));
        let card = page.finale.as_ref().map(|finale| self.closing_card(&finale.card));
        let pages = (0..SLOTS).filter_map(|slot| prefetch::scene_after(session, slot));
        let pages = pages.filter(|next| !is_narrated(session, next));
        let pages = pages.map(|next| self.prose(&aloud::passages(self.locale, &next.prose)));
        let options = (page.option_page..).take(2).flat_map(|group| self.options(scene, group));
        result.into_iter().chain(text).chain(card).chain(pages).chain(options).collect()
    }

    fn menu(&self, menu: &OpenMenu, buttons: Speech) -> (Speech, Speech) {
        let locale = self.locale;
        let list = &menu.list;
        let names_the_game = menu.kind.opens_a_game() || matches!(menu.kind, MenuKind::Main);
        let title = if names_the_game { self.quoted(&list.title) } else { self.own(&list.title) };
        let heading = [title, self.own(list.note.as_deref().unwrap_or(""))];
        if list.shape.has_cursor() {
            let row = list.rows.get(menu.cursor).map(|row| self.row(menu, row));
            return (heading.into_iter().chain([buttons]).collect(), row.unwrap_or_default());
        }
        let labels: Vec<_> = match menu.view(locale).speller {
            Some(speller) => {
                let spelt = |keys: &Vec<Key>| keys.iter().map(|key| &*key.label).collect::<Vec<_>>().join(", ");
                speller.groups.iter().map(|keys| self.own(&spelt(keys))).collect()
            }
            None => list.rows.iter().map(|row| self.row(menu, row)).collect(),
        };
        let answers = (1..).zip(labels).flat_map(|(button, label)| [self.option_number(button, true), label]);
        (Speech::from_iter(heading), answers.chain([buttons]).collect())
    }

    fn row(&self, menu: &OpenMenu, row: &Row) -> Speech {
        if let Some(language) = &row.language {
            let rest = [&row.value, &row.detail].into_iter().flatten().map(|text| self.own(text));
            return [self.sentence(&row.label, language)].into_iter().chain(rest).collect();
        }
        let say = |text: &String| if menu.kind.quotes_the_game() { self.quoted(text) } else { self.own(text) };
        [Some(&row.label), row.value.as_ref(), row.detail.as_ref()].into_iter().flatten().map(say).collect()
    }

    fn page(&self, session: &Session, buttons: Speech) -> (Speech, Speech) {
        let page = &session.page;
        let scene = &session.page.scene;
        if let (Some(throwing), Some(challenge)) = (&page.throwing, &scene.challenge) {
            return if throwing.is_revealed {
                (self.result(challenge, &throwing.throw), buttons)
            } else {
                Default::default()
            };
        }
        let text = match (page.part, &page.finale) {
            (PagePart::Card, Some(finale)) => self.closing_card(&finale.card),
            (PagePart::Picture, _) => Speech::default(),
            // A recording reads the prose, but not what the firmware adds after it.
            _ if is_narrated(session, scene) => self.own(scene.dead_end.as_deref().unwrap_or_default()),
            _ => self.prose(page.adjustment.as_ref().map_or(page.screen_text(), |adjustment| &adjustment.new_lines)),
        };
        let popups = session.popups.announced().iter().filter(|_| page.text_screen == 0 && page.part != PagePart::Card);
        let setting = [text].into_iter().chain(popups.map(|popup| self.quoted(&popup.text))).collect();
        let action = page.action();
        let has_options = !page.takes_any_button() && !action.reads_on();
        let options = self.options(scene, page.option_page).filter(|_| has_options);
        let challenge = scene.challenge.as_ref().filter(|_| action == PageAction::Roll);
        let stakes = challenge.map(|it| self.own(&rolls::stakes(self.locale, it, self.context.settings().show_chance)));
        (setting, options.chain(stakes).chain([buttons]).collect())
    }

    fn options(&self, scene: &Scene, group: usize) -> impl Iterator<Item = Speech> {
        let locale = self.locale;
        let say = move |(button, option): (usize, &SceneOption)| {
            let lead = self.option_number(button, option.enabled);
            let label = [option.spoken.as_ref().unwrap_or(&option.text)].into_iter().chain(&option.detail);
            let needs = option.needs.as_ref().filter(|_| !option.enabled);
            let needs = needs.map(|needs| self.own(&locale.format("voice-needs", &[("needs", &needs)])));
            [lead].into_iter().chain(label.map(|text| self.quoted(text))).chain(needs).collect()
        };
        (1..).zip(scene.options.iter().skip(group * SLOTS).take(SLOTS)).map(say)
    }

    fn closing_card(&self, card: &ClosingCard) -> Speech {
        let kicker = card.kicker.map(|kicker| Speech::new(format!("{kicker}:"), self.locale.language()));
        kicker.into_iter().chain([self.quoted(&card.title)]).chain(card.tally.as_ref().map(|it| self.own(it))).collect()
    }

    fn result(&self, challenge: &Challenge, throw: &Throw) -> Speech {
        let locale = self.locale;
        let face = |at: usize| throw.faces.get(at).copied().unwrap_or(0);
        let own = match challenge.against {
            Against::AtMost { .. } => locale.format("voice-rolled", &[("face", &face(0))]),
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

    /// A game may name its own roll.
    fn buttons(&self, bar: &Bar) -> Speech {
        if bar.asks_for_roll && self.is_foreign() && !self.locale.has_text(&bar.action) {
            let lead = self.locale.format("action-does", &[("label", &"")]);
            return Speech::from_iter([
                Speech::new(lead.trim().into(), self.locale.language()),
                self.quoted(&bar.action),
            ]);
        }
        self.own(&bar.in_words(self.locale))
    }

    fn is_foreign(&self) -> bool {
        self.game_language.code() != self.locale.language().code()
    }

    fn option_number(&self, button: usize, is_open: bool) -> Speech {
        let id = match (self.context.capabilities.buttons, is_open) {
            (true, true) => "voice-button",
            (true, false) => "voice-button-locked",
            (false, true) => "voice-option",
            (false, false) => "voice-option-locked",
        };
        Speech::new(self.locale.format(id, &[("button", &button)]), self.locale.language())
    }

    fn own(&self, text: &str) -> Speech {
        self.sentence(text, self.locale.language())
    }

    /// For a label that is the game's, unless the console has put one of its own there.
    fn quoted(&self, text: &str) -> Speech {
        let is_own = self.is_foreign() && self.locale.has_text(text);
        if is_own { self.own(text) } else { self.sentence(text, &self.game_language) }
    }

    fn prose(&self, text: &str) -> Speech {
        self.quoted(&aloud::without_markup(text))
    }

    /// Ends the text with a full stop, which the voice pauses at, and spells out the signs that it would skip.
    fn sentence(&self, text: &str, language: &Language) -> Speech {
        let text = text.trim();
        let locale = Locale::of(language).unwrap_or(self.locale);
        let is_stopped = text
            .trim_end_matches(['”', '“', '’', '"', '»', '«', '」'])
            .ends_with(['.', '!', '?', '…', '。', '！', '？']);
        let mut text = text.replace(['■', '□'], "").replace(" ·", ",").replace('\u{a0}', " ");
        for (sign, id) in [('−', "voice-minus"), ('×', "voice-times")] {
            text = text.replace(sign, &format!(" {} ", locale.text(id)));
        }
        text.extend((!is_stopped && !text.is_empty()).then_some('.'));
        Speech::new(text, language)
    }
}

fn is_narrated(session: &Session, scene: &Scene) -> bool {
    session.game.cartridge.find(&scene.media.narration, MediaKind::Sound).is_some()
}
