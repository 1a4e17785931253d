//! Resolves the author's look, the preset and the player's settings into legible colours.

use dm_story::Color;
use dm_story::look::Look;

use super::color::{BLACK, LEGIBLE, blend, contrast, ensure_contrast, opposite};
use super::palette::Palette;
use crate::view::Skin;

#[derive(Clone, Copy)]
pub struct Theme {
    /// The colour behind pictures and of the bar. It is always dark.
    pub backdrop: Color,
    /// The colour behind the text.
    pub panel: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub highlight: Color,
    pub option: Color,
    pub stats: Color,
    pub items: Color,
    pub rule: Color,
    pub gain: Color,
    pub loss: Color,
    /// Whether a story's own span colours are used.
    pub is_colorful: bool,
}

impl Theme {
    /// Returns two themes: one for drawing on the panel, and one for drawing on the backdrop.
    pub fn of(skin: &Skin) -> [Self; 2] {
        if skin.high_contrast {
            let palette = Palette::HIGH_CONTRAST;
            return [Self { is_colorful: false, ..Self::wished(&Look::default(), palette) }; 2];
        }
        let look = &skin.theme_assets.look;
        let bezel = skin.theme_assets.bezel.as_ref();
        let mut palette = if bezel.is_some() { Palette::stock(look.preset) } else { Palette::of(look.preset) };
        if let Some(background @ Color { r, g, b }) = look.background {
            let [r, g, b] = [r, g, b].map(|channel| channel.saturating_add(if bezel.is_some() { 20 } else { 6 }));
            palette.panel = Color { r, g, b };
            palette.backdrop = ensure_contrast(blend(background, BLACK, 0.4), super::color::WHITE, 14.0);
        }
        let wished = Self::wished(look, palette);
        let on_panel = match bezel {
            Some(bezel) => wished.on(bezel.panel_color(palette.panel)),
            None => wished.on(panel_for(look, palette)),
        };
        [on_panel, wished.on(palette.backdrop)]
    }

    /// Returns this theme adjusted for a background of `panel`, so that all its colours are legible on that.
    pub fn on(self, panel: Color) -> Self {
        let ink = |color| ensure_contrast(color, panel, LEGIBLE);
        // A colour meant for a panel of the opposite lightness would end up a muddy grey, so it gets more contrast.
        let body = |color| if contrast(color, panel) < 2.0 { ensure_contrast(color, panel, 10.0) } else { ink(color) };
        Self {
            panel,
            text: body(self.text),
            muted: ensure_contrast(self.muted, panel, LEGIBLE),
            accent: ensure_contrast(self.accent, panel, LEGIBLE),
            highlight: ensure_contrast(self.highlight, panel, LEGIBLE),
            option: body(self.option),
            stats: body(self.stats),
            items: body(self.items),
            rule: ensure_contrast(self.rule, panel, 1.5),
            gain: ensure_contrast(self.gain, panel, LEGIBLE),
            loss: ensure_contrast(self.loss, panel, LEGIBLE),
            ..self
        }
    }

    /// Returns a colour that the story asks for, made legible, or `None` if the story's colours are turned off.
    pub fn legible_color(&self, wished: Option<Color>) -> Option<Color> {
        wished.filter(|_| self.is_colorful).map(|color| ensure_contrast(color, self.panel, LEGIBLE))
    }

    /// Returns a deeper shade of the panel, for the plates behind rows and cards. It never lowers the text's contrast.
    pub fn inset_color(&self) -> Color {
        blend(self.panel, opposite(opposite(self.panel)), 0.32)
    }

    fn wished(look: &Look, palette: Palette) -> Self {
        let panel = palette.panel;
        let text = look.text.color.or(look.primary).unwrap_or(palette.text);
        let muted = look.secondary.unwrap_or(palette.muted);
        let accent = look.accent.unwrap_or(palette.accent);
        Self {
            backdrop: palette.backdrop,
            panel,
            text,
            muted,
            accent,
            highlight: look.accent.unwrap_or(palette.highlight),
            option: look.options.color.unwrap_or(text),
            stats: look.stats.color.unwrap_or(text),
            items: look.items.color.unwrap_or(muted),
            rule: look.rule.unwrap_or(blend(panel, accent, 0.4)),
            gain: look.popup.gain.unwrap_or(Color::hex(0x86E0A0)),
            loss: look.popup.loss.unwrap_or(Color::hex(0xFFA060)),
            is_colorful: true,
        }
    }
}

/// Picks the first panel colour on which all the author's text is legible, or else the first on which the prose is.
fn panel_for(look: &Look, palette: Palette) -> Color {
    let panels = [palette.panel, blend(palette.panel, BLACK, 0.6), palette.paper];
    let prose = look.text.color.or(look.primary);
    let suiting = |colors: &[Option<Color>]| {
        panels.into_iter().find(|&panel| colors.iter().flatten().all(|&color| contrast(color, panel) >= LEGIBLE))
    };
    let all = [prose, look.options.color, look.stats.color, look.items.color];
    suiting(&all).or_else(|| suiting(&[prose])).unwrap_or(palette.panel)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use dm_story::look::Preset;
    use proptest::prelude::*;

    use super::*;
    use crate::media::ThemeAssets;

    fn theme(adjust: impl FnOnce(&mut Look)) -> Theme {
        let mut theme_assets = ThemeAssets::default();
        adjust(&mut theme_assets.look);
        Theme::of(&Skin { theme_assets: Arc::new(theme_assets), ..Skin::default() })[0]
    }

    #[test]
    fn dark_text_keeps_its_colour_and_gets_a_light_panel() {
        let theme = theme(|look| look.text.color = Some(Color::hex(0x29180B)));
        assert_eq!(theme.text, Color::hex(0x29180B));
        assert_eq!(theme.panel, Palette::of(Preset::Fantasy).paper);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]
        #[test]
        fn any_colours_end_up_legible(colors: [Option<u32>; 6], preset in 0..Preset::ALL.len()) {
            let theme = theme(|look| {
                look.preset = Preset::ALL[preset];
                [look.text.color, look.options.color, look.stats.color, look.items.color, look.background, look.accent] =
                    colors.map(|color| color.map(Color::hex));
            });
            for ink in [theme.text, theme.option, theme.stats, theme.items, theme.muted, theme.accent] {
                prop_assert!(contrast(ink, theme.panel) >= LEGIBLE && contrast(ink, theme.inset_color()) >= LEGIBLE);
            }
        }
    }
}
