//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, Write};

use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::execute;
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

pub(super) struct RawMode(());

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        // Restore the terminal before a panic's message is printed, or it would vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore(&mut io::stdout());
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;
        terminal::enable_raw_mode()?;
        let mode = Self(());
        crate::log::hold();
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(mode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        restore(&mut io::stdout());
    }
}

/// Acts only once: leaving the alternate screen again would move the cursor back over a panic's message.
fn restore(output: &mut impl Write) {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // Errors are ignored: a terminal that has hung up cannot be restored, and cannot show an error.
        let _ = execute!(output, ResetColor, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
        crate::log::release();
    }
}

#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(
        signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]),
    )?;
    let watch = move || {
        for signal in signals.forever() {
            // The lock is held to the end, so that no frame is drawn after this.
            let mut output = io::stdout().lock();
            restore(&mut output);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
}
