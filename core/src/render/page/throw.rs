//! Draws a throw: the dice as they tumble, and then the result.

use std::f32::consts::PI;

use dm_story::scene::{Against, Challenge, Hand, Throw};

use super::challenge::title;
use super::die::Die;
use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::text::{Align, Pen, Text};
use crate::view::RollView;
use crate::wording;

/// The text of a throw, laid out at one scale.
struct Words {
    title: Text,
    /// The captions under the player's die and under the opposing die or target.
    sides: [Text; 2],
    verdict: Text,
}

pub fn draw(builder: &mut DisplayListBuilder, challenge: &Challenge, roll: &RollView, tumble: Option<f32>, area: Rect) {
    let throw = if let RollView::Revealed(throw) = roll { Some(&**throw) } else { None };
    let wished_die =
        builder.px(builder.look_setting(|look| look.roll.die_size).unwrap_or(190.0)).min(area.width * 2 / 5);
    let gap = (area.height / 40).min(builder.px(16.0));
    let face = |throw: &Throw, at: usize| throw.faces.get(at).copied().unwrap_or(0);
    let outcome =
        throw.map(|throw| ([face(throw, 0), face(throw, 1)], throw.success, throw.damage, throw.verdict.as_deref()));
    // Room is reserved for the longest outcome, so that the dice do not move when the result appears.
    let (mut scale, mut heights, mut die) = (1.0, [0; 3], 0);
    for attempt in [1.0, 0.88, 0.76, 0.64, 0.52, 0.42, 0.3, 0.2] {
        let widest =
            [challenge.player.sides, if let Against::Opponent(hand) = &challenge.against { hand.sides } else { 0 }];
        let [longest, actual] = [Some((widest, false, challenge.damage, None)), outcome]
            .map(|outcome| Words::set(builder, challenge, outcome, attempt, area.width).heights());
        heights = [0, 1, 2].map(|part| longest[part].max(actual[part]));
        (scale, die) = (attempt, (area.height - heights.iter().sum::<i32>() - gap * 4).min(wished_die));
        if die >= wished_die.min(area.height / 3) {
            break;
        }
    }
    let words = Words::set(builder, challenge, outcome, scale, area.width);

    let all = area.centered(Size::new(area.width, (heights.iter().sum::<i32>() + die + gap * 4).min(area.height)));
    builder.write(&words.title, all);
    let dice = all.rows(all.y + heights[0] + gap * 2, all.y + heights[0] + gap * 2 + die);
    let middle = area.x + area.width / 2;
    for (side, half) in [all.columns(all.x, middle), all.columns(middle, all.right())].into_iter().enumerate() {
        let place = half.rows(dice.y, dice.bottom()).centered(Size::new(die, die));
        let shown = throw.map(|throw| face(throw, side));
        match (side, &challenge.against) {
            (0, _) => thrown(
                builder,
                &Die::of_player(builder, challenge.player.sides),
                &challenge.player,
                shown,
                tumble,
                place,
                1.0,
            ),
            (_, Against::Opponent(hand)) => {
                thrown(builder, &Die::of_opponent(hand.sides), hand, shown, tumble, place, -1.0)
            }
            (_, Against::Target(number)) => target(builder, &number.to_string(), place),
            (_, Against::AtMost { is_secret: true, .. }) => target(builder, "?", place),
            (_, Against::AtMost { face, .. }) => target(builder, &face.to_string(), place),
            _ => {}
        }
        builder.write(&words.sides[side], half.rows(dice.bottom() + gap, all.bottom()));
    }
    builder.write(&words.verdict, all.rows(all.bottom() - heights[2], all.bottom()));
}

impl Words {
    fn heights(&self) -> [i32; 3] {
        [self.title.height(), self.sides[0].height().max(self.sides[1].height()), self.verdict.height()]
    }

    /// Lays out the text. Once known, `outcome` holds the faces rolled, the success, the damage and the story's own
    /// verdict.
    fn set(
        builder: &mut DisplayListBuilder,
        challenge: &Challenge,
        outcome: Option<([u32; 2], bool, i32, Option<&str>)>,
        scale: f32,
        width: i32,
    ) -> Self {
        let theme = builder.theme;
        let ink = theme.legible_color(builder.look_setting(|look| look.roll.text.color)).unwrap_or(theme.text);
        let pen =
            builder.pen(builder.look_setting(|look| look.roll.text.size).unwrap_or(24.0), ink).scaled(scale).centered();
        let half = width / 2 - builder.px(8.0);
        let mut side = |who: &str, sum: String| {
            let who = builder.shaper.layout(who, pen.scaled(0.82).colored(theme.muted), half);
            who.above(0, builder.shaper.layout_max_lines(&sum, pen, half, 3))
        };
        let sum = |hand: &Hand, side: usize| match outcome.map(|(faces, ..)| faces[side]) {
            Some(face) if !hand.bonuses.is_empty() => {
                format!("{} =\u{a0}{}", wording::hand(hand, Some(face)), hand.total(face))
            }
            face => wording::hand(hand, face),
        };
        let sides = [
            side("You", sum(&challenge.player, 0)),
            match &challenge.against {
                Against::Opponent(hand) => side("Opponent", sum(hand, 1)),
                Against::Target(number) => side("Target", format!("{number} or more")),
                Against::AtMost { is_secret: true, .. } => side("Target", "Low enough".to_owned()),
                Against::AtMost { face, .. } => side("Target", format!("{face} or less")),
                _ => Text::default(),
            },
        ];
        let verdict = outcome.map_or_else(Text::default, |(_, success, damage, own)| {
            let wished = builder.look_setting(|look| if success { look.roll.success } else { look.roll.failure });
            let color = theme.legible_color(wished).unwrap_or(if success { theme.gain } else { theme.loss });
            let usual = wording::verdict(challenge, success);
            // Only one line is reserved. A longer verdict from the story is left out, as it also opens the next page.
            let [own, usual] = [own.unwrap_or(usual), usual]
                .map(|words| builder.shaper.layout(words, pen.scaled(1.9).bold().colored(color), width));
            let verdict = if own.rows.len() == 1 { own } else { usual };
            let cost = if damage > 0 { wording::damage(damage) } else { String::new() };
            verdict.above(0, builder.shaper.layout(&cost, pen.scaled(1.1).colored(color), width))
        });
        let title =
            builder.shaper.layout_max_lines(&title(challenge), pen.scaled(1.15).bold().colored(theme.accent), width, 2);
        Self { title, sides, verdict }
    }
}

/// Draws a die that bounces and slows, flicking through faces unrelated to the result, until it shows `face`.
fn thrown(
    builder: &mut DisplayListBuilder,
    die: &Die,
    hand: &Hand,
    face: Option<u32>,
    tumble: Option<f32>,
    place: Rect,
    spin: f32,
) {
    let left = 1.0 - tumble.filter(|_| face.is_none()).unwrap_or(1.0);
    let flick = (left * left * 14.0) as u32 + u32::from(spin < 0.0) * 31;
    let passing = (left > 0.0).then(|| (flick + 1).wrapping_mul(0x9E37_79B9).rotate_right(13) % hand.sides.max(1) + 1);
    let number = face.or(passing).map_or_else(|| "?".to_owned(), |number| number.to_string());
    let hop = ((left * 3.0 * PI).sin().abs() * left * place.height as f32 * 0.14) as i32;
    die.draw(builder, Rect { y: place.y - hop, ..place }, spin * left * left * -720.0, &number);
}

fn target(builder: &mut DisplayListBuilder, words: &str, place: Rect) {
    let (theme, ring) = (builder.theme, place.inset(place.width / 10, place.width / 10));
    builder.plate(ring, ring.width, Some(theme.inset_color()), Some(theme.accent));
    builder.plate(ring.inset(ring.width / 14, ring.width / 14), ring.width, None, Some(theme.rule));
    let size = ring.height as f32 * 0.42 * builder.shaper.optical_scale();
    if words.len() <= 3 {
        builder.label(words, Pen::new(size, theme.accent).bold(), Align::Center, ring);
    }
}
