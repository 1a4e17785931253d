//! A console with no hardware at all: its display is a file, its lights are lines of text, and its buttons are typed.
//!
//! `cargo run --example own_backend -- run --data-dir saves`, and then type 1, 2, 3 or a, each followed by Enter.

use std::process::ExitCode;

#[cfg(target_os = "linux")]
mod parts {
    use std::io;
    use std::ops::Range;

    use dm_console::backend::{Button, Buttons, Display, Levels, Lights};

    const WIDTH: u16 = 320;
    const HEIGHT: u16 = 480;

    /// Keeps `screen.ppm` up to date, which most picture viewers open.
    pub struct PictureFile;

    impl Display for PictureFile {
        fn size(&self) -> (u16, u16) {
            (WIDTH, HEIGHT)
        }

        // A panel on a slow bus would send only the changed rows.
        fn show(&mut self, pixels: &[u32], _changed_rows: Range<usize>) -> io::Result<()> {
            let mut file = format!("P6 {WIDTH} {HEIGHT} 255\n").into_bytes();
            for pixel in pixels {
                let [_, red, green, blue] = pixel.to_be_bytes();
                file.extend([red, green, blue]);
            }
            std::fs::write("screen.ppm", file)
        }
    }

    pub struct PrintedLights;

    impl Lights for PrintedLights {
        fn set(&mut self, Levels { red, orange, blue, green, .. }: Levels) -> io::Result<()> {
            println!("red {red:.1}, orange {orange:.1}, blue {blue:.1}, green {green:.1}");
            Ok(())
        }
    }

    pub fn read_typed_buttons(buttons: Buttons) -> io::Result<()> {
        for line in io::stdin().lines() {
            let button = match line?.trim() {
                "1" => Button::One,
                "2" => Button::Two,
                "3" => Button::Three,
                "a" => Button::Action,
                _ => continue,
            };
            buttons.press(button);
            buttons.release(button);
        }
        Ok(())
    }
}

#[cfg(target_os = "linux")]
fn main() -> ExitCode {
    dm_console::backend::Backend::stock()
        .with_display(|| Ok(parts::PictureFile))
        .with_lights(|| Ok(parts::PrintedLights))
        .with_buttons(parts::read_typed_buttons)
        .main()
}

#[cfg(not(target_os = "linux"))]
fn main() -> ExitCode {
    eprintln!("A backend of your own needs Linux.");
    ExitCode::FAILURE
}
