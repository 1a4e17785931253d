//! Draws an SVG picture in a process of its own, since a few filters can take minutes and a thread cannot be stopped.
//!
//! The request is the width, the height and the length of the file, and then the file. The reply is the width and the
//! height, and then the pixels; or two zeros, and then the reason why there are none.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use dm_core::base::Size;
use dm_core::media::svg;
use image::RgbaImage;

use super::child;

/// The only argument of such a process.
pub const FLAG: &str = "--draw-svg";
const TIME_LIMIT: Duration = Duration::from_secs(5);

pub fn draw(file: &[u8], size: Size) -> Result<RgbaImage> {
    svg::ensure_small_enough(file)?;
    let (_guard, mut pipes) = child::spawn_self(FLAG)?;
    let request = [bytemuck::bytes_of(&[size.width as u32, size.height as u32, file.len() as u32]), file].concat();
    let mut exchange = move || -> io::Result<_> {
        pipes.input.as_mut().map_or(Ok(()), |input| input.write_all(&request))?;
        let dimensions = read_numbers(&mut pipes.output)?;
        let mut rest = Vec::new();
        pipes.output.read_to_end(&mut rest).map(|_| (dimensions, rest))
    };
    let (sender, reply) = mpsc::channel();
    std::thread::Builder::new().name("svg".into()).spawn(move || sender.send(exchange()))?;
    match reply.recv_timeout(TIME_LIMIT) {
        Ok(Ok(([0, 0], reason))) => bail!("{}", String::from_utf8_lossy(&reason)),
        Ok(Ok(([width, height], pixels))) => RgbaImage::from_raw(width, height, pixels).context("it is damaged"),
        Err(RecvTimeoutError::Timeout) => {
            bail!("it takes more than {} seconds to draw, which is the limit", TIME_LIMIT.as_secs())
        }
        Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => bail!("it is damaged"),
    }
}

pub fn serve() -> Result<()> {
    let [width, height, length] = read_numbers(&mut io::stdin())?;
    let mut file = Vec::new();
    io::stdin().take(length.into()).read_to_end(&mut file)?;
    // Nothing more is sent, so this returns only when the parent has gone.
    std::thread::spawn(|| {
        let _ = io::stdin().read_exact(&mut [0]);
        std::process::exit(1)
    });
    let (dimensions, rest) = match svg::draw(&file, Size::new(width as i32, height as i32)) {
        Ok(picture) => ([picture.width(), picture.height()], picture.into_raw()),
        Err(error) => ([0, 0], error.to_string().into_bytes()),
    };
    let mut output = io::stdout().lock();
    output.write_all(bytemuck::bytes_of(&dimensions))?;
    output.write_all(&rest)?;
    Ok(output.flush()?)
}

fn read_numbers<const N: usize>(input: &mut impl Read) -> io::Result<[u32; N]> {
    let mut numbers = [0; N];
    input.read_exact(bytemuck::cast_slice_mut(&mut numbers)).map(|()| numbers)
}
