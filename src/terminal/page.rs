//! A scene, or the outcome of its roll, as a prompt.

use dm_core::base::Locale;
use dm_core::view::{PageView, RollView, TextEffects};
use dm_core::wording::{page as words, rolls};
use dm_story::Scene;
use dm_story::scene::{Challenge, Light, LightColor, SceneOption, Throw};

use super::prompt::{Back, Choice, Prompt};

/// How the player came to the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Afresh,
    FromTheMenu,
    ByAControl,
}

/// Only a page that has just been turned to is typed out.
pub(super) fn prompt(locale: Locale, page: &PageView, arrival: Arrival) -> Prompt {
    let effects = |is_typed: bool| {
        page.text_effects.clone().map(|effects| TextEffects { pace: effects.pace.filter(|_| is_typed), ..effects })
    };
    match (&page.roll, &page.scene.challenge) {
        (RollView::Revealed(throw), Some(challenge)) => {
            Prompt { effects: effects(false), ..result(locale, &page.title, challenge, throw) }
        }
        _ => {
            let prompt = of_scene(locale, &page.title, &page.scene, page.show_chance);
            let (before, after) = words::surroundings(locale, page);
            Prompt {
                effects: effects(arrival == Arrival::Afresh),
                keeps_place: arrival == Arrival::ByAControl,
                prose: before.into_iter().chain(prompt.prose).chain(after).collect(),
                ..prompt
            }
        }
    }
}

pub(super) fn of_scene(locale: Locale, title: &str, scene: &Scene, shows_chance: bool) -> Prompt {
    let choices = match &scene.challenge {
        Some(challenge) => {
            vec![Choice::new(&challenge.prompt).detailed(rolls::stakes(locale, challenge, shows_chance))]
        }
        None => scene.options.iter().map(|option| choice(locale, option)).collect(),
    };
    Prompt {
        prose: words::prose(locale, scene),
        status: words::status(locale, &scene.status),
        light: Some(scene.light),
        back: Back::Menu,
        ..Prompt::list(title, choices)
    }
}

fn result(locale: Locale, title: &str, challenge: &Challenge, throw: &Throw) -> Prompt {
    let color = if throw.success { LightColor::Green } else { LightColor::Orange };
    Prompt {
        dice: rolls::thrown(challenge, throw).map(|(hand, face)| (face, hand.sides)).collect(),
        status: words::status(locale, &throw.status),
        light: Some(Light::solid(color)),
        back: Back::Nowhere,
        ..Prompt::reading(locale, title, words::result(locale, challenge, throw))
    }
}

fn choice(locale: Locale, option: &SceneOption) -> Choice {
    Choice {
        id: None,
        label: option.text.clone(),
        spoken: option.spoken.clone(),
        detail: words::option_note(locale, option),
        color: option.color,
        is_locked: !option.enabled,
    }
}
