//! The firmware's own screens, which stack over the game.

use std::sync::Arc;
use std::time::Duration;

use dm_story::Fault;
use dm_story::scene::{Block, Style};

use super::menu::{MenuAction, MenuContext, MenuKind, OpenMenu};
use super::services::Services;
use crate::base::{Asset, Button, Locale, News};
use crate::setup::Host;
use crate::view::{Body, Document, ReaderView, Screenful};

const SPLASH: Duration = Duration::from_millis(1500);

pub(super) enum Panel {
    Menu(OpenMenu),
    Reader(Reader),
    /// The owner's picture, at power-on.
    Splash {
        picture: Asset,
        until: Duration,
    },
}

pub(super) struct Reader {
    pub purpose: Purpose,
    pub document: Arc<Document>,
    /// Empty until it is measured.
    pub screens: Vec<Screenful>,
    pub text_screen: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Reading,
    Fault,
    /// Shows while a stick is written to.
    Waiting,
    News,
    /// Asks which way is up.
    Rotation,
    /// The last screen before the power goes.
    Farewell,
    /// The sleep timer has ended play, and only a grown-up can start it again.
    Sleep,
}

impl Panel {
    pub fn reader(purpose: Purpose, title: &str, prose: Vec<Block>) -> Self {
        let document = Arc::new(Document { title: title.to_owned(), prose, points_up: purpose == Purpose::Rotation });
        Self::Reader(Reader { purpose, document, screens: Vec::new(), text_screen: 0 })
    }

    pub fn fault(locale: Locale, fault: &Fault, host: Host) -> Self {
        let title = locale.text("fault-title");
        if host.is_terminal() {
            return Self::reader(Purpose::Fault, title, vec![Block::plain(fault.to_string())]);
        }
        Self::reader(Purpose::Fault, title, describe(locale, fault).into())
    }

    pub fn errors(locale: Locale, errors: &[Fault]) -> Self {
        let title = locale.format("fault-new-errors", &[("count", &errors.len())]);
        Self::reader(Purpose::Fault, &title, errors.iter().flat_map(|error| describe(locale, error)).collect())
    }

    pub fn rotation(locale: Locale) -> Self {
        let help = locale.text("rotation");
        Self::reader(Purpose::Rotation, locale.text("rotation-title"), vec![Block::plain(help)])
    }

    pub fn news(locale: Locale, news: &News) -> Self {
        Self::reader(Purpose::News, locale.translate(&news.title), vec![Block::plain(&news.text)])
    }

    pub fn sleep(locale: Locale) -> Self {
        let words = locale.text("sleep");
        Self::reader(Purpose::Sleep, locale.text("sleep-title"), vec![Block::plain(words)])
    }

    pub fn splash(picture: Asset, now: Duration) -> Self {
        Self::Splash { picture, until: now + SPLASH }
    }

    pub fn is_for(&self, purpose: Purpose) -> bool {
        matches!(self, Self::Reader(reader) if reader.purpose == purpose)
    }

    /// A game that starts by itself, as one on a stick does, must not take these away.
    pub fn stays_until_answered(&self) -> bool {
        match self {
            Self::Menu(menu) => {
                matches!(menu.kind, MenuKind::WhoIsPlaying | MenuKind::Language { is_first_start: true })
            }
            Self::Reader(reader) => matches!(reader.purpose, Purpose::Rotation | Purpose::News | Purpose::Sleep),
            Self::Splash { .. } => false,
        }
    }
}

fn describe(locale: Locale, fault: &Fault) -> [Block; 2] {
    let place = fault.place.map(|place| {
        "\n".to_owned() + &locale.format("fault-place", &[("line", &place.line), ("column", &place.column)])
    });
    let mut letters = fault.cause.chars();
    let cause: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let heading = Block::styled(format!("{}{}", fault.file, place.unwrap_or_default()), Style::default().bold());
    [heading, Block::plain(format!("{cause}."))]
}

impl Reader {
    pub fn body(&self) -> Body {
        Body::Reader(ReaderView { document: self.document.clone(), text_screen: self.text_screen })
    }

    /// Pages through the text, or else gives what the console must do.
    pub fn tap(&mut self, button: Button) -> Option<MenuAction> {
        match button {
            Button::One => self.text_screen = self.text_screen.saturating_sub(1),
            Button::Two | Button::Three if self.has_more() => self.text_screen += 1,
            Button::Two if self.purpose == Purpose::Sleep => {}
            Button::Three => {}
            Button::Two | Button::Action => return Some(MenuAction::Back),
        }
        None
    }

    pub fn has_more(&self) -> bool {
        self.text_screen + 1 < self.screens.len()
    }
}

/// The open panels. The last is the one that shows.
#[derive(Default)]
pub(super) struct Panels(Vec<Panel>);

impl Panels {
    pub fn top(&self) -> Option<&Panel> {
        self.0.last()
    }

    pub fn top_mut(&mut self) -> Option<&mut Panel> {
        self.0.last_mut()
    }

    pub fn top_menu(&self) -> Option<&OpenMenu> {
        if let Panel::Menu(menu) = self.top()? { Some(menu) } else { None }
    }

    pub fn top_menu_mut(&mut self) -> Option<&mut OpenMenu> {
        if let Panel::Menu(menu) = self.top_mut()? { Some(menu) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Whether a panel is open that must be answered before any other can show.
    pub fn awaits_an_answer(&self) -> bool {
        self.0.iter().any(Panel::stays_until_answered)
    }

    pub fn has(&self, purpose: Purpose) -> bool {
        self.0.iter().any(|panel| panel.is_for(purpose))
    }

    /// It opens under a splash, and under any panel that stays until it is answered.
    pub fn open(&mut self, panel: Panel, services: &mut Services) {
        let covers = |panel: &Panel| panel.stays_until_answered() || matches!(panel, Panel::Splash { .. });
        self.0.insert(self.0.iter().position(covers).unwrap_or(self.0.len()), panel);
        services.change_screen();
    }

    pub fn open_on_top(&mut self, panel: Panel, services: &mut Services) {
        self.0.push(panel);
        services.change_screen();
    }

    /// Opens a menu, or returns to it if it is already open under others.
    pub fn open_menu(&mut self, kind: MenuKind, services: &mut Services) {
        match self.0.iter().position(|panel| matches!(panel, Panel::Menu(menu) if menu.kind == kind)) {
            Some(at) => self.truncate(at + 1, services),
            None => self.open(Panel::Menu(OpenMenu::new(kind)), services),
        }
    }

    pub fn close_top(&mut self, services: &mut Services) {
        self.truncate(self.0.len().saturating_sub(1), services);
    }

    pub fn close_all(&mut self, services: &mut Services) {
        self.0.retain(Panel::stays_until_answered);
        services.change_screen();
    }

    pub fn close_all_for(&mut self, purpose: Purpose) {
        self.0.retain(|panel| !panel.is_for(purpose));
    }

    pub fn close_gates(&mut self) {
        self.0.retain(|panel| !matches!(panel, Panel::Menu(OpenMenu { kind: MenuKind::Gate(_), .. })));
    }

    /// Says whether there was a splash to skip.
    pub fn skip_splash(&mut self, services: &mut Services) -> bool {
        self.0.pop_if(|panel| matches!(panel, Panel::Splash { .. })).inspect(|_| services.change_screen()).is_some()
    }

    pub fn advance(&mut self, services: &mut Services) {
        if self.deadline().is_some_and(|deadline| services.now >= deadline) {
            self.skip_splash(services);
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        if let Panel::Splash { until, .. } = self.top()? { Some(*until) } else { None }
    }

    /// The games, the saves or the settings have changed, so every open menu must be built again.
    pub fn outdate_menus(&mut self) {
        self.menus().for_each(OpenMenu::outdate);
    }

    pub fn build_menus(&mut self, context: &MenuContext) {
        for menu in self.menus() {
            menu.build_if_outdated(context);
        }
    }

    pub fn forget_measurements(&mut self) {
        for panel in &mut self.0 {
            if let Panel::Reader(reader) = panel {
                reader.screens.clear();
            }
        }
    }

    fn truncate(&mut self, depth: usize, services: &mut Services) {
        self.0.truncate(depth);
        self.outdate_menus();
        services.change_screen();
    }

    fn menus(&mut self) -> impl Iterator<Item = &mut OpenMenu> {
        self.0.iter_mut().filter_map(|panel| if let Panel::Menu(menu) = panel { Some(menu) } else { None })
    }
}
