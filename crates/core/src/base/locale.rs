//! The console's own words in one language, from a Fluent file in `assets/locales/`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use dm_story::phrasebook::Phrasebook;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::Language;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");
/// Every locale, with English first.
static ALL: LazyLock<Vec<Messages>> = LazyLock::new(|| {
    let messages = |file: &'static include_dir::File| {
        let tag = file.path().to_str()?.strip_suffix(".ftl")?;

        Some(Messages {
            language: Language::parse(tag)?,
            source: file.contents_utf8()?,
            bundle: Default::default(),
            ids: Default::default(),
        })
    };
    let mut all: Vec<_> = FILES.files().filter_map(messages).collect();
    all.sort_by_key(|messages| !messages.language.is_english());
    all
});

/// One locale's file, which is parsed only once it is used.
struct Messages {
    language: Language,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// The id of each message that has no placeholders, by its text.
    ids: OnceLock<HashMap<&'static str, &'static str>>,
}

/// The console's words in one language. The default is English, which also supplies any message that a locale lacks.
#[derive(Clone, Copy)]
pub struct Locale(&'static Messages);

/// What a placeholder stands for. A number also picks the plural form.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl Locale {
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().map(Self)
    }

    /// The locale of this very tag, or else one of the same language.
    pub fn of(language: &Language) -> Option<Self> {
        let alike = Self::all().filter(|locale| locale.language().code() == language.code());
        alike.min_by_key(|locale| (locale.language() != language, locale.language().region().is_some()))
    }

    pub fn language(self) -> &'static Language {
        &self.0.language
    }

    /// The locale's Fluent file, as it is written.
    pub fn source(self) -> &'static str {
        self.0.source
    }

    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        let entries = self.source().lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
        entries.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
    }

    /// A message that has no placeholders.
    pub fn text(self, id: &'static str) -> &'static str {
        let text = self.plain(id).or_else(|| Self::default().plain(id));
        debug_assert!(text.is_some(), "{id} is no plain message");
        text.unwrap_or(id)
    }

    pub fn format(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        let text = self.resolve(id, Some(&arguments)).or_else(|| Self::default().resolve(id, Some(&arguments)));
        debug_assert!(text.is_some(), "{id} is no message, or lacks an argument");
        text.map_or_else(|| id.to_owned(), Cow::into_owned)
    }

    /// Translates a label from code that knows only English. A label that matches no message is returned as it is.
    pub fn translate(self, english: &str) -> &str {
        let id = (self != Self::default()).then(|| Self::default().id_of(english)).flatten();
        id.map_or(english, |id| self.text(id))
    }

    /// Whether `text` is one of the console's own messages, and so not a game's words.
    pub fn has_text(self, text: &str) -> bool {
        self.id_of(text).is_some()
    }

    pub fn phrasebook(self) -> &'static dyn Phrasebook {
        self.0
    }

    fn id_of(self, text: &str) -> Option<&'static str> {
        let index = || self.ids().filter_map(|id| Some((self.plain(id)?, id))).collect();
        self.0.ids.get_or_init(index).get(text).copied()
    }

    fn plain(self, id: &str) -> Option<&'static str> {
        if let Cow::Borrowed(text) = self.resolve(id, None)? { Some(text) } else { None }
    }

    fn resolve(self, id: &str, arguments: Option<&FluentArgs>) -> Option<Cow<'static, str>> {
        self.0.resolve(id, arguments)
    }
}

impl Messages {
    fn resolve(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<Cow<'_, str>> {
        let bundle = self.bundle.get_or_init(|| self.parse());
        let mut errors = Vec::new();
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors))
            .filter(|_| errors.is_empty())
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.language.to_string().parse().into_iter().collect());
        // The marks that isolate a placeholder would end up in `replay`'s text.
        bundle.set_use_isolating(false);
        bundle
            .add_resource_overriding(FluentResource::try_new(self.source.to_owned()).unwrap_or_else(|(rest, _)| rest));
        bundle
    }
}

impl Phrasebook for Messages {
    fn translate(&self, id: &str, arguments: &[(&str, &dyn Display)]) -> Option<String> {
        let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, value.to_string())).collect();
        self.resolve(id, Some(&arguments)).map(Cow::into_owned)
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self(&ALL[0])
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

macro_rules! arguments {
    (text: $($text:ty),*; numbers: $($number:ty),*) => {
        $(impl Argument for $text {
            fn value(&self) -> FluentValue<'_> {
                self[..].into()
            }
        })*
        $(impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        })*
    };
}

arguments!(text: str, String; numbers: u16, u32, u64, usize, i32, i64);
