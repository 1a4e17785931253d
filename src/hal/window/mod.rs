//! The whole box in a desktop window. The window runs on the main thread, and each console in turn on another.

mod app;
mod hardware;
mod keys;
mod mock_box;
mod painter;
mod plan;
mod power;
mod shared;
mod sticks_dir;

use std::path::PathBuf;
use std::thread;

use anyhow::{Result, anyhow};
use winit::event_loop::EventLoop;

use self::app::App;
use self::mock_box::MockBox;
pub use self::plan::Plan;
pub use self::power::Power;
pub use self::shared::SharedBox;
use self::sticks_dir::SticksDir;

/// Opens the window with the box switched on and these sticks in. It returns when the window is closed and `play` has
/// returned.
pub fn show(plan: Plan, sticks: Vec<PathBuf>, play: impl FnOnce(Power) + Send + 'static) -> Result<()> {
    let no_display = |_| anyhow!("there is no desktop to open a window on; `dm-console play` needs only a terminal");
    let event_loop = EventLoop::with_user_event().build().map_err(no_display)?;
    let (sticks_dir, found) = SticksDir::open(plan.sticks_dir.clone());
    let mut mock_box = MockBox::default();
    for stick in found.into_iter().chain(sticks) {
        mock_box.insert(stick);
    }
    mock_box.switch_on();
    let mock_box = SharedBox::new(mock_box, event_loop.create_proxy());
    sticks_dir.watch(mock_box.clone());

    let mut app = App::new(plan.upright(), mock_box.clone());
    let power = Power { mock_box: mock_box.clone(), plan, skips_the_emblem: false, last_update: None };
    let player = thread::Builder::new().name("console".into()).spawn(move || play(power))?;
    let outcome = event_loop.run_app(&mut app);
    mock_box.change(MockBox::close);
    player.join().map_err(|_| anyhow!("the console stopped on a fault of its own"))?;
    outcome?;
    app.into_result()
}
