//! Spelling a name. Each of the three buttons narrows the keys down to a third, so a letter takes three presses.

use super::{Menu, MenuContext};
use crate::base::Locale;
use crate::console::action::{Action, Edit};
use crate::console::route::Named;
use crate::view::{Field, Key, Keyboard, List, ListShape, SLOTS};

pub(super) const LONGEST_NAME: usize = 16;
/// The rows are the letters, these four, and then the accented forms of the last letter.
const HYPHEN: usize = 26;
const SPACE: usize = 27;
pub(super) const DONE: usize = 28;
const DELETE: usize = 29;

/// Each letter, and then its accented forms. Those that names have most often come first, and take the fewest presses.
const ACCENTS: [&str; 18] = [
    "aáäåàãâæą",
    "cçčć",
    "dðď",
    "eéëèêęě",
    "gğ",
    "iïíìîı",
    "lł",
    "nñńň",
    "oöóøôõòœő",
    "rř",
    "sšśşß",
    "tþť",
    "uüúùûůű",
    "wŵ",
    "yýÿ",
    "zžźż",
    "hħ",
    "kķ",
];

pub(super) fn menu(context: &MenuContext, named: Named, name: &str) -> Menu {
    let locale = context.locale();
    let label = context.story_word(|words| &words.accept_name, locale.text("name-done"));
    let whole = name.trim_matches([' ', '-']);
    let done = (!whole.is_empty()).then(|| named.action(whole.to_owned()));
    if context.capabilities.fingertip.is_some() {
        let field = Field { text: name.to_owned(), keyboard: Keyboard::Letters };
        let mut menu = Menu::titled(locale.text("name-title")).shaped(ListShape::Form(field));
        menu.add_own("done", label, done.unwrap_or(Action::Nothing));
        return menu;
    }
    let mut menu = Menu::titled(locale.text("name-title")).noted(format!("{name}_")).shaped(ListShape::Speller);
    for letter in 'A'..='Z' {
        menu.add(letter, Action::Edit(Edit::Type(letter)));
    }
    menu.add_own("hyphen", locale.text("name-hyphen"), Action::Edit(Edit::Type('-')));
    menu.add_own("space", locale.text("name-space"), Action::Edit(Edit::Type(' ')));
    menu.add_own("done", label, done.clone().unwrap_or(Action::Nothing));
    menu.add_own("delete", locale.text("delete"), Action::Edit(Edit::Delete));
    for accented in name.chars().last().into_iter().flat_map(accented_forms) {
        menu.add(accented, Action::Edit(Edit::Accent(accented)));
    }
    match done {
        Some(done) => menu.acting(label, done),
        None => menu,
    }
}

/// Each word starts with a capital, so that no key is needed for case.
pub(super) fn edit(name: &mut String, edit: Edit) {
    if matches!(edit, Edit::Accent(_) | Edit::Delete) {
        name.pop();
    }
    let (Edit::Type(letter) | Edit::Accent(letter)) = edit else { return };
    match (name.is_empty() || name.ends_with([' ', '-']), letter) {
        _ if name.chars().count() >= LONGEST_NAME => {}
        (true, ' ' | '-' | '\'') => {}
        (true, _) => name.extend(letter.to_uppercase()),
        (false, _) => name.extend(letter.to_lowercase()),
    }
}

fn accented_forms(letter: char) -> impl Iterator<Item = char> {
    let lower = letter.to_lowercase().next().unwrap_or(letter);
    let family = ACCENTS.into_iter().find(|family| family.contains(lower)).unwrap_or_default();
    family.chars().filter(move |&form| form != lower)
}

/// The keys, as the buttons narrow them down.
pub(super) enum KeyTree {
    Row(usize),
    Group(Vec<KeyTree>),
    /// A group that shows as one key until it is entered.
    Folded(Vec<KeyTree>),
}

impl KeyTree {
    pub fn of(list: &List) -> Self {
        let mut accents: Vec<_> = (DELETE + 1..list.rows.len()).map(Self::Row).collect();
        if accents.len() > SLOTS {
            let rarer = Self::nested(accents.split_off(SLOTS - 1));
            accents.push(rarer);
        }
        let accents = (!accents.is_empty()).then(|| Self::nested(accents));
        let gaps = Self::Group(vec![Self::Row(SPACE), Self::Row(HYPHEN)]);
        let rest = Self::Folded([Self::Row(DELETE), gaps].into_iter().chain(accents).collect());
        Self::nested((0..HYPHEN).map(Self::Row).chain([rest]).collect())
    }

    /// Follows these buttons, counted from 0, as far as they lead.
    pub fn after(&self, slots: &[usize]) -> Option<&Self> {
        slots.iter().try_fold(self, |tree, &slot| tree.branches().get(slot))
    }

    /// The keys under each button.
    pub fn groups(&self, list: &List, locale: Locale) -> Vec<Vec<Key>> {
        self.branches().iter().map(|branch| branch.keys(list, locale)).collect()
    }

    pub fn nested(mut keys: Vec<Self>) -> Self {
        while keys.len() > 1 {
            let mut rest = keys.into_iter().peekable();
            let mut next_three = || {
                let first = rest.next()?;
                Some(if rest.peek().is_none() {
                    first
                } else {
                    Self::Group([first].into_iter().chain(rest.by_ref().take(SLOTS - 1)).collect())
                })
            };
            keys = std::iter::from_fn(&mut next_three).collect();
        }
        keys.pop().unwrap_or(Self::Group(Vec::new()))
    }

    fn branches(&self) -> &[Self] {
        match self {
            Self::Row(_) => &[],
            Self::Group(branches) | Self::Folded(branches) => branches,
        }
    }

    fn keys(&self, list: &List, locale: Locale) -> Vec<Key> {
        let unfolded = || self.branches().iter().flat_map(|branch| branch.keys(list, locale));
        match self {
            Self::Row(row) => {
                Vec::from_iter(list.rows.get(*row).map(|it| Key { label: it.label.clone(), rows: vec![*row] }))
            }
            Self::Group(_) => unfolded().collect(),
            Self::Folded(_) => {
                vec![Key {
                    label: locale.text("name-more").to_owned(),
                    rows: unfolded().flat_map(|key| key.rows).collect(),
                }]
            }
        }
    }
}
