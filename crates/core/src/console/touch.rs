//! Turns what a finger does into taps, scrolling and swipes. A swipe never chooses, rolls or changes anything.

use super::action::Action;
use super::input::Input;
use super::page::PageAction;
use super::panels::Panel;
use super::stroke::{Glide, Stroke, Swipe, USUAL_FINGERTIP};
use crate::base::Button;
use crate::messages::Finger;
use crate::view::{ListPlace, Measure, Target};

#[derive(Default)]
pub(super) struct Touch {
    stroke: Option<Stroke>,
    glide: Option<Glide>,
}

impl Touch {
    pub fn follow(&mut self, finger: Finger, mut input: Input, measure: &dyn Measure) -> Option<Action> {
        let now = input.context.now;
        let fingertip = input.context.capabilities.fingertip.unwrap_or(USUAL_FINGERTIP);
        let place = measure.list_place();
        match finger {
            Finger::Down { x, y } => {
                let target = measure.target_at(x, y);
                let stroke = self.stroke.insert(Stroke::new((x, y), target, place.scroll, now));
                stroke.is_no_tap = self.glide.take().is_some() || input.is_too_soon();
                scroll(&mut input, place.scroll, &place);
                // Action is pressed now, since it may be held. Like all else, it acts as the finger lifts.
                if is_on_action(stroke) {
                    return input.point_at(x, y, target);
                }
            }
            Finger::Move { x, y } => {
                let stroke = self.stroke.as_mut()?;
                if stroke.move_to((x, y), fingertip, now) {
                    input.buttons.forget();
                    input.context.note_activity();
                    scroll(&mut input, stroke.scroll - stroke.travel().1, &place);
                }
            }
            Finger::Up => {
                let action = match self.stroke.take() {
                    Some(stroke) if !stroke.is_no_tap && !is_on_action(&stroke) => {
                        let (x, y) = stroke.start;
                        input.point_at(x, y, stroke.target)
                    }
                    Some(stroke) if place.most_scroll > 0 => {
                        self.glide = stroke.swipe(fingertip / 4).and_then(|_| stroke.glide(place.most_scroll, now));
                        None
                    }
                    Some(stroke) => stroke.swipe(fingertip).and_then(|swipe| turn(&mut input, swipe, &place)),
                    None => None,
                };
                return action.or(input.lift_the_pointer());
            }
            Finger::Cancel => {
                self.stroke = None;
                input.buttons.forget();
            }
        }
        None
    }

    pub fn advance(&mut self, input: Input) {
        let now = input.context.now;
        if let Some((glide, menu)) = self.glide.as_ref().zip(input.navigator.panels.top_menu_mut()) {
            menu.scroll = Some(glide.scroll(now));
        }
        self.glide.take_if(|glide| glide.is_over(now));
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }
}

fn is_on_action(stroke: &Stroke) -> bool {
    stroke.target == Some(Target::Button(Button::Action))
}

fn scroll(input: &mut Input, to: i32, place: &ListPlace) {
    if let Some(menu) = input.navigator.panels.top_menu_mut().filter(|_| place.most_scroll > 0) {
        menu.scroll = Some(to.clamp(0, place.most_scroll));
    }
}

/// Shows the next screenful, or the one before.
fn turn(input: &mut Input, swipe: Swipe, place: &ListPlace) -> Option<Action> {
    let is_onward = swipe == Swipe::Onward;
    match (input.navigator.panels.top_mut(), input.navigator.activity.session_mut()) {
        (Some(Panel::Menu(_)), _) if place.rows.is_empty() => {}
        (Some(Panel::Menu(menu)), _) if is_onward => menu.move_to(place.rows.end),
        (Some(Panel::Menu(menu)), _) => menu.move_to(place.rows.start.saturating_sub(1)),
        (Some(Panel::Reader(reader)), _) => return reader.tap(if is_onward { Button::Three } else { Button::One }),
        (None, Some(session)) if !is_onward => session.page.read_back(),
        (None, Some(session)) => {
            let action = session.page.action();
            if !session.page.skip_animation() && (action.reads_on() || action == PageAction::MoreOptions) {
                return session.act(input.context, input.output);
            }
        }
        _ => {}
    }
    None
}
