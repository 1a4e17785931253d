//! Draws a throw: the dice as they tumble, each bonus as it flies into the total, and then the verdict.

use std::f32::consts::PI;

use dm_story::Color;
use dm_story::scene::{Against, Challenge, Hand, Throw};

use super::challenge::{marked_stage, stage_marks, title};
use super::die::Die;
use super::marker::MarkerBar;
use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::display_item::ease;
use crate::render::text::{Align, Pen, Text};
use crate::view::{Motion, RollView};
use crate::wording::{self, rolls};

/// How far a throw has got.
#[derive(Clone, Copy)]
struct Progress<'a> {
    tumble: f32,
    /// The throw, once the dice have landed.
    throw: Option<&'a Throw>,
    /// How many bonuses have been counted in, the player's first.
    count: f32,
    is_revealed: bool,
}

/// The text of a throw, laid out at one scale.
struct Words {
    title: Text,
    /// The captions under the player's die and under the opposing die or target.
    sides: [Text; 2],
    verdict: Text,
}

pub fn draw(builder: &mut DisplayListBuilder, challenge: &Challenge, roll: &RollView, motion: &Motion, area: Rect) {
    let progress = Progress {
        tumble: motion.tumble.unwrap_or(1.0),
        throw: if let RollView::Counting(throw) | RollView::Revealed(throw) = roll { Some(throw) } else { None },
        count: motion.count.unwrap_or(f32::MAX),
        is_revealed: matches!(roll, RollView::Revealed(_)),
    };
    let wished = builder.px(builder.look_setting(|look| look.roll.die_size).unwrap_or(210.0)).min(area.width * 2 / 5);
    let gap = (area.height / 40).min(builder.px(16.0));
    let marks = marked_stage(challenge).map_or(0, |_| builder.px(24.0));
    // Room is reserved for the longest outcome, so that the dice do not move when the result appears.
    let mut scale = 1.0;
    let mut heights = [0; 3];
    let mut die = 0;
    for attempt in [1.0, 0.88, 0.76, 0.64, 0.52, 0.42, 0.3, 0.2] {
        let [longest, actual] =
            [None, Some(progress)].map(|it| Words::set(builder, challenge, it, attempt, area.width).heights());
        heights = [0, 1, 2].map(|part| longest[part].max(actual[part]));
        scale = attempt;
        die = (area.height - heights.iter().sum::<i32>() - marks - gap * 4).min(wished);
        if die >= wished.min(area.height / 3) {
            break;
        }
    }
    let words = Words::set(builder, challenge, Some(progress), scale, area.width);
    let all =
        area.centered(Size::new(area.width, (heights.iter().sum::<i32>() + marks + die + gap * 4).min(area.height)));
    builder.write(&words.title, all);
    let top = all.y + heights[0];
    let is_won = progress.verdict() == Some(true);
    stage_marks(builder, challenge, is_won, Align::Center, all.rows(top + marks / 6, top + marks));
    let dice = all.rows(top + marks + gap * 2, top + marks + gap * 2 + die);
    let middle = area.x + area.width / 2;
    let halves = [all.columns(all.x, middle), all.columns(middle, all.right())];
    for (half, caption) in halves.iter().zip(&words.sides) {
        builder.write(caption, half.rows(dice.bottom() + gap, all.bottom()));
    }
    builder.write(&words.verdict, all.rows(all.bottom() - heights[2], all.bottom()));
    match MarkerBar::of(challenge) {
        Some(bar) => {
            let landing = progress.face(0).map(|face| bar.slide(face, progress.count));
            bar.draw_with_marker(builder, dice.inset(0, die / 5), landing.unwrap_or(MarkerBar::sweep(progress.tumble)));
        }
        None => contest(
            builder,
            challenge,
            progress,
            halves.map(|half| half.rows(dice.y, dice.bottom()).centered(Size::new(die, die))),
        ),
    }
}

impl Progress<'_> {
    fn face(self, side: usize) -> Option<u32> {
        self.throw?.faces.get(side).copied()
    }

    fn verdict(self) -> Option<bool> {
        Some(self.throw.filter(|_| self.is_revealed)?.success)
    }
}

impl Words {
    fn heights(&self) -> [i32; 3] {
        [self.title.height(), self.sides[0].height().max(self.sides[1].height()), self.verdict.height()]
    }

    /// Lays out a throw's words. If `progress` is `None`, it lays out the longest that the throw could come to.
    fn set(
        builder: &mut DisplayListBuilder,
        challenge: &Challenge,
        progress: Option<Progress>,
        scale: f32,
        width: i32,
    ) -> Self {
        let locale = builder.skin.locale;
        let theme = builder.theme;
        let ink = theme.legible_color(builder.look_setting(|look| look.roll.text.color)).unwrap_or(theme.text);
        let pen =
            builder.pen(builder.look_setting(|look| look.roll.text.size).unwrap_or(24.0), ink).scaled(scale).centered();
        let half = width / 2 - builder.px(8.0);
        let mut side = |who: &str, sum: String| {
            let who = builder.shaper.layout(who, pen.scaled(0.82).colored(theme.muted), half);
            who.above(0, builder.shaper.layout_max_lines(&sum, pen, half, 3))
        };
        let sum = |hand: &Hand, side: usize| match progress.map(|it| (it.face(side), it.is_revealed)) {
            None => rolls::sum(hand, hand.sides),
            Some((Some(face), true)) => rolls::sum(hand, face),
            Some((face, _)) => {
                let terms =
                    face.map(|face| face.to_string()).into_iter().chain(hand.bonuses.iter().map(wording::bonus));
                terms.collect::<Vec<_>>().join(" ")
            }
        };
        let sides = match &challenge.against {
            Against::Opponent(hand) => [
                side(locale.text("throw-you"), sum(&challenge.player, 0)),
                side(locale.text("throw-opponent"), sum(hand, 1)),
            ],
            Against::Target(target) => [
                side(locale.text("throw-you"), sum(&challenge.player, 0)),
                side(locale.text("throw-you-need"), locale.format("throw-or-more", &[("target", &target)])),
            ],
            _ => Default::default(),
        };
        let outcome = match progress {
            None => Some((false, "−".to_owned())),
            Some(it) => it
                .throw
                .filter(|_| it.is_revealed)
                .map(|throw| (throw.success, rolls::aftermath(locale, challenge, throw))),
        };
        let verdict = outcome.map_or_else(Text::default, |(success, aftermath)| {
            let wished = builder.look_setting(|look| if success { look.roll.success } else { look.roll.failure });
            let pen = pen.colored(theme.legible_color(wished).unwrap_or(if success { theme.gain } else { theme.loss }));
            let verdict =
                builder.shaper.layout(rolls::verdict(locale, challenge, success), pen.scaled(1.9).bold(), width);
            verdict.above(0, builder.shaper.layout(&aftermath, pen.scaled(1.1), width))
        });
        let title = builder.shaper.layout_max_lines(
            &title(locale, challenge),
            pen.scaled(1.15).bold().colored(theme.accent),
            width,
            2,
        );
        Self { title, sides, verdict }
    }
}

/// Draws the player's die beside the opponent's, or beside the target. The side that wins lights up.
fn contest(builder: &mut DisplayListBuilder, challenge: &Challenge, progress: Progress, places: [Rect; 2]) {
    if let Some(success) = progress.verdict() {
        let winner = places[usize::from(!success)];
        let theme = builder.theme;
        let color = if success { theme.gain } else { theme.loss };
        builder.glow(winner.inset(winner.width / 10, winner.width / 10), color, 1.0, winner.width / 7);
    }
    if let Against::Target(target) = challenge.against {
        big_number(builder, target.into(), places[1].inset(places[1].width / 10, places[1].width / 10));
    }
    let own = (&challenge.player, Die::of_player(builder, challenge.player.sides));
    let theirs = rolls::opponent(challenge).map(|hand| (hand, Die::of_opponent(hand.sides)));
    let mut count = progress.count;
    for (side, ((hand, die), place)) in [own].into_iter().chain(theirs).zip(places).enumerate() {
        match progress.face(side) {
            Some(face) => landed(builder, &die, hand, face, count, place),
            None => tumbling(builder, &die, hand.sides, progress.tumble, place, side == 0),
        }
        count -= hand.bonuses.len() as f32;
    }
}

/// Draws a die that bounces and slows, flicking through faces unrelated to the result.
fn tumbling(builder: &mut DisplayListBuilder, die: &Die, sides: u32, tumble: f32, place: Rect, is_own: bool) {
    let left = 1.0 - tumble;
    let flick = (left * left * 14.0) as u32 + u32::from(!is_own) * 31;
    let passing = (flick + 1).wrapping_mul(0x9E37_79B9).rotate_right(13) % sides.max(1) + 1;
    let number = if left > 0.0 { passing.to_string() } else { "?".to_owned() };
    let hop = ((left * 3.0 * PI).sin().abs() * left * place.height as f32 * 0.14) as i32;
    die.draw(builder, Rect { y: place.y - hop, ..place }, left * left * if is_own { -720.0 } else { 720.0 }, &number);
}

/// Draws a die at rest, under the total of the bonuses that have reached it and the one that is on its way.
fn landed(builder: &mut DisplayListBuilder, die: &Die, hand: &Hand, face: u32, count: f32, place: Rect) {
    let (counted, coming) = hand.bonuses.split_at((count as usize).min(hand.bonuses.len()));
    die.draw(builder, place, 0.0, &if counted.is_empty() { face.to_string() } else { String::new() });
    if !counted.is_empty() {
        let total = i64::from(face) + counted.iter().map(|bonus| i64::from(bonus.amount)).sum::<i64>();
        big_number(builder, total, place.inset(place.width / 6, place.width / 6));
    }
    if let Some(bonus) = coming.first().filter(|_| count > 0.0) {
        let flown = ease(count.fract());
        let theme = builder.theme;
        let side = place.width * 2 / 5;
        let swerve = (flown * PI).sin() * place.width as f32 * 0.3;
        let at_die = place.centered(Size::new(side, side));
        let chip = Rect {
            x: at_die.x + swerve as i32,
            y: at_die.y + ((1.0 - flown) * place.height as f32 * 0.75) as i32,
            ..at_die
        };
        builder.start_layer();
        builder.plate(chip, side, Some(if bonus.amount > 0 { theme.gain } else { theme.loss }), None);
        number(builder, &wording::signed(bonus.amount.into()), theme.panel, chip);
    }
}

fn big_number(builder: &mut DisplayListBuilder, value: i64, ring: Rect) {
    let theme = builder.theme;
    builder.plate(ring, ring.width, Some(theme.inset_color()), Some(theme.accent));
    builder.plate(ring.inset(ring.width / 14, ring.width / 14), ring.width, None, Some(theme.rule));
    number(builder, &value.to_string().replace('-', "−"), theme.text, ring);
}

/// Draws a number on its disc. A number that is too long for the disc is shown only in the caption.
fn number(builder: &mut DisplayListBuilder, digits: &str, color: Color, disc: Rect) {
    let pen = Pen::new(disc.height as f32 * 0.5 * builder.shaper.optical_scale(), color).bold();
    if digits.chars().count() <= 3
        && builder.shaper.layout(digits, pen.scaled(0.6), i32::MAX).width() <= disc.width * 4 / 5
    {
        builder.label(digits, pen, Align::Center, disc.inset(disc.width / 10, 0));
    }
}
