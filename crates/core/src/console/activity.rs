//! Whether a game is open, and which.

use super::action::GameAction;
use super::context::Context;
use super::open_game::OpenGame;
use super::opening::Opening;
use super::output::Output;
use super::route::Route;
use super::session::Session;

/// What lies under any open panels.
#[derive(Default)]
pub(super) enum Activity {
    /// The library is the bottom panel.
    #[default]
    Idle,
    Opening(Box<Opening>),
    Playing(Box<Session>),
}

impl Activity {
    pub fn perform(&mut self, action: GameAction, context: &Context, output: &mut Output) -> Option<Route> {
        match self {
            Self::Idle => return None,
            Self::Opening(opening) => opening.answer(action),
            Self::Playing(session) => session.perform(&action, context, output),
        }
        Some(Route::Page)
    }

    pub fn game(&self) -> Option<&OpenGame> {
        match self {
            Self::Idle => None,
            Self::Opening(opening) => Some(&opening.game),
            Self::Playing(session) => Some(&session.game),
        }
    }

    pub fn game_mut(&mut self) -> Option<&mut OpenGame> {
        match self {
            Self::Idle => None,
            Self::Opening(opening) => Some(&mut opening.game),
            Self::Playing(session) => Some(&mut session.game),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        if let Self::Playing(session) = self { Some(session) } else { None }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        if let Self::Playing(session) = self { Some(session) } else { None }
    }
}
