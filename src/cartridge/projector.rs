//! Plays a page's video through an `ffmpeg` child process.

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::PictureRequest;
use crate::child::{self, Leash, Pipes};
use crate::geometry::Size;
use crate::render::Canvas;

/// The newest frame that the loop has not taken. A slow display skips frames and does not fall behind.
type Gate = Arc<Mutex<Option<Canvas>>>;

pub struct Projector {
    program: OsString,
    reel: Option<Reel>,
    has_complained: bool,
}

struct Reel {
    request: PictureRequest,
    gate: Gate,
    /// Held after the clip ends.
    frame: Option<Arc<Canvas>>,
    _child: Option<Leash>,
}

impl Projector {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), reel: None, has_complained: false }
    }

    /// Starts `video` unless it is the one playing, and stops any other. `wake` is called when a frame is ready.
    pub fn play(&mut self, video: Option<PictureRequest>, wake: impl Fn() + Send + 'static) {
        if self.reel.as_ref().map(|reel| &reel.request) == video.as_ref() {
            return;
        }
        self.reel = None;
        let Some(request) = video else { return };
        let gate = Gate::default();
        let started = request.asset.path().map(|path| {
            let (leash, pipes) = child::spawn(&mut self.command(path, request.size))?;
            leash.give_way();
            let (request, gate) = (request.clone(), gate.clone());
            thread::Builder::new().name("video".into()).spawn(move || read_frames(pipes, &request, &gate, wake))?;
            std::io::Result::Ok(leash)
        });
        if let Some(Err(error)) = &started
            && !std::mem::replace(&mut self.has_complained, true)
        {
            tracing::warn!("videos are shown as stills, because ffmpeg cannot be started: {error}");
        }
        self.reel = Some(Reel { request, gate, frame: None, _child: started.and_then(Result::ok) });
    }

    /// Takes up the newest frame, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(reel) = &mut self.reel else { return false };
        let newest = reel.gate.lock().unwrap_or_else(PoisonError::into_inner).take();
        newest.map(|frame| reel.frame = Some(Arc::new(frame))).is_some()
    }

    pub fn frame(&self, video: &PictureRequest) -> Option<Arc<Canvas>> {
        self.reel.as_ref().filter(|reel| reel.request == *video)?.frame.clone()
    }

    fn command(&self, path: &Path, Size { width, height }: Size) -> Command {
        let mut input = OsString::from("file:");
        input.push(path);
        // `realtime` holds each frame until its own timestamp.
        let filters =
            format!("scale={width}:{height}:force_original_aspect_ratio=increase,crop={width}:{height},realtime");
        let mut command = Command::new(&self.program);
        // Naming the container keeps a playlist with an .mp4 name from reading files outside the cartridge.
        command.args(["-nostdin", "-v", "error", "-protocol_whitelist", "file", "-f", "mp4", "-i"]).arg(input);
        command.args(["-an", "-sn", "-vf", &filters, "-pix_fmt", "rgb32", "-f", "rawvideo", "pipe:1"]);
        command
    }
}

fn read_frames(mut pipes: Pipes, request: &PictureRequest, gate: &Gate, wake: impl Fn()) {
    let mut frames = 0;
    loop {
        let mut frame = Canvas::new(request.size);
        if pipes.output.read_exact(bytemuck::cast_slice_mut(frame.pixels_mut())).is_err() {
            break;
        }
        frames += 1;
        if gate.lock().unwrap_or_else(PoisonError::into_inner).replace(frame).is_none() {
            wake();
        }
    }
    let is_still_wanted = Arc::strong_count(gate) > 1;
    if frames == 0 && is_still_wanted {
        tracing::warn!("{:?} is shown as a still: ffmpeg found no MP4 video in it", request.asset);
    }
}
