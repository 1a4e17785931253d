//! Nothing is clipped: on any page, display, theme or text size.

use std::sync::Arc;

use dm_core::base::{Asset, Canvas, Size};
use dm_core::cartridge::Listing;
use dm_core::media::{PictureRequest, ThemeAssets};
use dm_core::render::{PictureSource, Renderer};
use dm_core::view::{Bar, Body, Measure, Motion, PagePart, PageView, RollView, Screen, Skin, View};
use dm_core::wording::closing;
use dm_story::look::Preset;
use dm_story::{Dice, Playthrough};
use serde_json::{Value, json};

use crate::harness::*;

const SIZES: [Size; 5] = [Size::STOCK, SMALL, Size::new(480, 320), Size::new(1280, 720), Size::new(480, 800)];

struct NoPictures;

impl PictureSource for NoPictures {
    fn still(&self, _: &PictureRequest) -> Option<Arc<Canvas>> {
        None
    }

    fn video_frame(&self, _: &PictureRequest) -> Option<Arc<Canvas>> {
        None
    }
}

/// Every screenful of every page, with and without a picture, before and after its throw.
fn assert_every_page_fits(game: &Listing, looks: &[(Size, f32)]) {
    let cartridge = game.cartridge().unwrap().clone();
    let story = &cartridge.story;
    let theme_assets = Arc::new(ThemeAssets::load(&MemoryReader, &cartridge));
    let letters = |text: &str| text.chars().filter(|c| !c.is_whitespace()).collect::<String>();
    let mut clipped = Vec::new();
    for &(size, text_scale) in looks {
        let mut renderer = Renderer::new(size);
        let skin = Skin { theme_assets: theme_assets.clone(), text_scale, ..Skin::default() };
        for (id, picture) in
            story.page_ids().iter().flat_map(|id| [(id, None), (id, Some(Asset::embedded("p".into(), &[])))])
        {
            let mut play = Playthrough::on_page(story, id, Dice::seeded(0)).unwrap();
            let scene = Arc::new(play.scene());
            let place = format!("{id} at {size:?} and {text_scale}, with {picture:?}");
            let video = None;
            let moment = None;
            let roll = RollView::NotThrown;
            let page = PageView {
                keeps_its_options: false,
                title: story.title().into(),
                turn: 0,
                own_ids: Vec::new(),
                changes: Arc::default(),
                text_effects: None,
                scene: scene.clone(),
                picture,
                video,
                text_screen: 0,
                moment,
                is_typing: false,
                option_page: 0,
                spoken_option: None,
                usual_length: 0,
                show_chance: true,
                roll,
                told_throw: None,
                closing_card: closing::card(Default::default(), story, &scene, &Default::default()).map(Arc::new),
                part: PagePart::Text,
            };
            let screens = renderer.screens(&skin, &Body::Page(page.clone()));
            let shown = letters(&screens.iter().map(|screen| screen.text.as_str()).collect::<String>());
            // What a story hides is left out of a screenful's text, which is for the voice.
            let blocks = scene.prose.iter().filter(|block| block.hidden().next().is_none());
            let spans = blocks.flat_map(|block| &block.spans).filter(|span| !span.style.repeats_outcome);
            for span in spans {
                assert!(shown.contains(&letters(&span.text)), "words are lost on {place}");
            }

            let texts = (0..screens.len()).map(|text_screen| PageView { text_screen, ..page.clone() });
            let text_screen = screens.len() - 1;
            let part = if page.closing_card.is_some() { PagePart::Card } else { PagePart::Text };
            let options = (0..scene.options.len().div_ceil(3)).map(|option_page| PageView {
                option_page,
                text_screen,
                part,
                ..page.clone()
            });
            let throw = play.roll().ok().map(Arc::new);
            let rolls = throw.into_iter().flat_map(|throw| [RollView::Tumbling, RollView::Revealed(throw)]);
            for page in texts.chain(options).chain(rolls.map(|roll| PageView { roll, ..page.clone() })) {
                let action = scene.challenge.as_ref().map_or("Continue".into(), |challenge| challenge.prompt.clone());
                let bar = Bar { action, aside: Some("Hold for menu"), ..Bar::default() };
                let view = View {
                    screen: Screen::Page,
                    player: None,
                    skin: skin.clone(),
                    body: Body::Page(page),
                    bar,
                    motion: Motion::default(),
                };
                clipped.extend(renderer.lay_out(&view, &NoPictures).is_clipped.then(|| place.clone()));
            }
        }
    }
    clipped.dedup();
    assert!(clipped.is_empty(), "{} is clipped on:\n{}", game.title(), clipped.join("\n"));
}

fn every_look() -> Vec<(Size, f32)> {
    SIZES.into_iter().flat_map(|size| [(size, 1.0), (size, 2.0)]).collect()
}

#[test]
fn the_bundled_games_fit() {
    for name in bundled_names() {
        assert_every_page_fits(&bundled(name, &Arc::default()), &every_look());
    }
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the published games are on the disk")]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn the_published_games_fit_with_and_without_their_bezels() {
    let corpus = std::path::PathBuf::from(std::env::var_os("DM_CORPUS").expect("DM_CORPUS names the published games"));
    for game in ["red-planet", "what-gets-through"] {
        let home = Home::new();
        home.write("game/game.json", std::fs::read(corpus.join(game).join("game.json")).unwrap());
        assert_every_page_fits(&home.game(), &every_look());
        home.picture("game/bezels/story_bezel.png", (720, 666), [30, 20, 10, 255]);
        assert_every_page_fits(&home.game(), &every_look());
    }
}

fn awkward(preset: Preset) -> Value {
    let long = "Take the long way round the ruined mill and then over the old stone bridge";
    let choice = |text: &str| json!({"text": text, "target": "start", "requires_item": "a_rather_long_name_for_a_key"});
    let items: Vec<_> = (0..30).map(|n| format!("curious trinket {n}")).collect();
    json!({"theme": {"preset": preset.name()}, "player_stats": {"health": 2_000_000_000, "strength": 12, "nerve": 1, "wit": 2, "charm": 3}, "pages": {
        "start": {"text": format!("{} 🐉 Ωж 日本 שלום\u{2029}{}", "x".repeat(300), "word ".repeat(200)), "add_items": items,
                  "choices": [choice(long), choice(&long.repeat(9)), choice(long), {"text": "W".repeat(90), "target": "boss"}]},
        "boss": {"text": long, "action": {"type": "boss", "boss_name": long, "prompt": long.repeat(3), "boss_stage": 2, "stages_total": 5,
                 "player_bonus": 10, "enemy_bonus": 1000, "enemy_damage": 25, "success_page": "end", "failure_page": "end"}},
        "huge": {"text": "", "action": {"dice": 1_000_000_000, "target": -2_000_000_000, "success_page": "end"}},
        "special": {"special_page": true, "text": long.repeat(12), "continue_text": long, "continue_y": 5,
                    "special_padding": {"top": 1200, "bottom": 1200, "left": 400, "right": 400}, "choices": [{"target": "end"}]},
        "special_roll": {"special_page": true, "text": long, "action": {"success_page": "end", "failure_page": "start"}},
        "special_choices": {"special_page": true, "text": long, "choices": [choice(long), choice(long), {"text": long, "target": "end"}]},
        "end": {"text": format!("[ENDING: {long}]")}
    }})
}

#[test]
fn awkward_pages_fit_in_every_theme() {
    for &preset in Preset::ALL {
        assert_every_page_fits(&Home::with_game(&awkward(preset)).game(), &every_look());
    }
}

#[test]
fn an_authors_extreme_sizes_and_positions_clip_nothing() {
    let mut game = awkward(Preset::Fantasy);
    game["font_sizes"] = json!({"main": 72, "choices": 72, "stats": 72, "items": 72});
    game["font_positions"] = json!({"choices": 95, "main": 96, "stats": 97, "separator": 98, "items": 99});
    game["main_text_padding"] = json!(25);
    game["action_text_size"] = json!(72);
    let home = Home::with_game(&game);
    assert_every_page_fits(&home.game(), &every_look());
    home.picture("game/bezels/fantasy_bezel.png", (720, 1280), [230, 220, 200, 255]);
    assert_every_page_fits(&home.game(), &every_look());
}

#[test]
fn a_page_too_long_to_set_says_so_and_is_reported_as_clipped() {
    let home = Home::with_game(&json!({"pages": {"start": {"text": "word ".repeat(20_000)}}}));
    assert!(home.play().report().clipped);
}

#[test]
fn a_long_prefix_is_shown_whole() {
    let home = Home::with_game(&json!({
        "meta": {"id": "t", "title": "T", "version": "1", "author": "A", "start_node": "a"},
        "nodes": {"a": {"text": "A file.", "insets": [{"text": "Burn it.", "style": "stamp"}], "choices": []}}
    }));
    home.write("game/settings.json", json!({"styles": {"stamp": {"prefix": "[TOP SECRET] "}}}).to_string());
    let view = home.play().core().view();
    assert!(Renderer::new(SMALL).screens(&view.skin, &view.body)[0].text.contains("[TOP SECRET]"));
}
