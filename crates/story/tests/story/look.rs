use dm_story::Color;
use dm_story::look::{Look, Preset};
use serde_json::{Value, json};

use crate::harness::*;
use crate::media::assert_tries;

fn look(mut root: Value) -> Look {
    root["pages"] = json!({"start": {}});
    game(root).look().clone()
}

/// The options, the text, the stats, the rule and the items, to the nearest pixel.
fn positions(root: Value) -> Option<[i32; 5]> {
    let at = look(root).placement?;
    Some([at.options_top, at.text_top, at.stats_bottom, at.rule, at.items_bottom].map(|y| y.round() as i32))
}

fn set([choices, main, stats, separator, items]: [i32; 5]) -> Value {
    json!({"choices": choices, "main": main, "stats": stats, "separator": separator, "items": items})
}

#[test]
fn each_of_the_seven_presets_is_named_by_a_string_or_an_object() {
    for name in ["fantasy", "scifi", "horror", "dungeon", "noir", "wasteland", "steampunk"] {
        assert_eq!(look(json!({"theme": name})).preset.name(), name);
        assert_eq!(look(json!({"theme": {"preset": name}})).preset.name(), name);
    }
}

#[test]
fn an_unknown_or_missing_preset_is_fantasy() {
    assert_eq!([json!({"theme": "seaside"}), json!({})].map(|root| look(root).preset), [Preset::Fantasy; 2]);
}

#[test]
fn custom_theme_colours_apply() {
    let look = look(json!({"theme": {"custom": {
        "primary_color": "#000001", "secondary_color": "#000002",
        "accent_color": "#000003", "background_color": "#000004",
    }}}));
    assert_eq!([look.primary, look.secondary, look.accent, look.background], [1, 2, 3, 4].map(Color::hex).map(Some));
}

#[test]
fn font_colours_may_be_hex_css_or_channels_and_a_bad_one_costs_only_itself() {
    let look = look(json!({"font_colors": {
        "main": "#ff0000", "choices": [255, 0, 0], "stats": "red", "separator": "rgb(255, 0, 0)", "items": "#é12",
    }}));
    assert_eq!([look.text.color, look.options.color, look.stats.color, look.rule], [Some(Color::hex(0xff0000)); 4]);
    assert_eq!(look.items.color, None);
}

#[test]
fn sizes_and_margins_are_held_to_their_ranges() {
    let look = look(json!({"font_sizes": {"main": 24, "choices": 500, "stats": 1}, "main_text_padding": 90}));
    assert_eq!([look.text.size, look.options.size, look.stats.size], [24.0, 72.0, 10.0].map(Some));
    assert_eq!((look.items.size, look.side_margin), (None, Some(180.0)));
}

#[test]
fn the_action_and_popup_styles_apply() {
    let Look { roll, popup, .. } = look(json!({
        "action_colors": {"dice": "#000001", "dice_text": "#000002"}, "action_text_color": "#000003",
        "action_text_size": 30, "action_styles": {"dice_size": 999},
        "stat_popup": {"positive_color": "#000004", "negative_color": "#000005", "duration_ms": 700, "move_px": 12},
    }));
    let colors = [roll.die, roll.die_text, roll.text.color, popup.gain, popup.loss];
    assert_eq!(colors, [1, 2, 3, 4, 5].map(Color::hex).map(Some));
    assert_eq!([roll.text.size, roll.die_size, popup.travel], [30.0, 160.0, 12.0].map(Some));
    assert_eq!(popup.duration_ms, Some(700));
}

#[test]
fn web_positions_come_first_and_count_from_the_bottom() {
    let root = json!({"font_positions_web": set([45, 35, 15, 10, 5]), "font_positions": set([50, 60, 80, 85, 90])});
    assert_eq!(positions(root), Some([704, 832, 1088, 1152, 1216]));
}

#[test]
fn plain_positions_count_from_the_top_where_the_web_ones_are_unsound() {
    let root = json!({"font_positions_web": set([35, 45, 15, 10, 5]), "font_positions": set([50, 60, 80, 85, 90])});
    assert_eq!(positions(root), Some([640, 768, 1024, 1088, 1152]));
}

#[test]
fn bottom_percentages_outrank_bottom_pixels_which_outrank_font_positions() {
    let root = json!({
        "font_positions": set([50, 60, 80, 85, 90]),
        "bottom_pixel_positions": {"separator": 100, "items": 99}, "bottom_positions_percent": {"items": 5},
    });
    assert_eq!(positions(root), Some([640, 768, 1024, 1180, 1216]));
}

#[test]
fn positions_out_of_order_or_off_the_panel_leave_the_layout_to_the_host() {
    for unsound in [[60, 50, 80, 85, 90], [20, 60, 80, 85, 90], [50, 60, 80, 85, 2000]] {
        assert_eq!(positions(json!({"font_positions": set(unsound)})), None, "{unsound:?}");
    }
    assert_eq!(positions(json!({})), None);
}

#[test]
fn fonts_and_bezels_are_sought_in_the_game_and_then_on_the_console() {
    let look = look(json!({
        "theme": "scifi", "fonts": {"ttf": "Tide.ttf"}, "bezels": {"bottom": "rim.png"}, "action_bezel": "ring.png",
    }));
    assert_tries(&look.font, &["fonts/Tide.ttf", "console:fonts/Tide.ttf", "console:fonts/Orbitron-SemiBold.ttf"]);
    assert_tries(&look.bezel, &["bezels/rim.png", "web_assets/bezels/rim.png", "console:bezels/scifi_bezel.png"]);
    assert_tries(&look.roll_bezel, &["action_bezel/ring.png", "console:bezels/scifi_action_bezel.png"]);
}

#[test]
fn the_logo_is_sought_at_the_root_first() {
    let expected = ["crab.jpg", "web_assets/crab.jpg", "images/crab.jpg", "web_assets/images/crab.jpg", "logo.png"];
    assert_tries(&look(json!({"logo": "crab.jpg"})).logo, &expected);
}

#[test]
fn without_a_bezel_the_templates_stock_values_give_way_and_the_authors_own_stay() {
    let written = look(json!({
        "theme": "horror", "font_positions": set([57, 61, 86, 89, 92]),
        "font_colors": {"main": "#29180b", "choices": "#6e1c21", "stats": "#00ff00"},
    }));
    assert!(written.placement.is_some() && written.text.color.is_some());
    let bare = written.without_bezel();
    assert_eq!([bare.text.color, bare.options.color, bare.stats.color], [None, None, Some(Color::hex(0x00ff00))]);
    assert!(bare.placement.is_none());
}
