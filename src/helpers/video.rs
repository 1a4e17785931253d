//! Plays a page's video through an `ffmpeg` child process.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::sync::{Once, PoisonError};

use dm_core::base::{Canvas, Size};
use dm_core::media::PictureRequest;
use dm_core::{JobResult, LatestFrame};

use super::child::{self, ChildGuard, Pipes};
use crate::replier::Replier;

/// Answers whenever a frame is ready and the last has been taken. Dropping the guard stops the video.
pub fn play(program: &Path, video: PictureRequest, replier: Replier) -> Option<ChildGuard> {
    static COMPLAINT: Once = Once::new();
    let complain = |error: &io::Error| {
        COMPLAINT.call_once(|| tracing::warn!("videos are shown as stills, because ffmpeg cannot be started: {error}"))
    };
    let (guard, pipes) =
        child::spawn(&mut command(program, video.asset.path()?, video.size)).inspect_err(complain).ok()?;
    guard.give_way();
    replier.on_a_thread("video", move |replier| read_frames(pipes, &video, replier));
    Some(guard)
}

fn command(program: &Path, path: &Path, Size { width, height }: Size) -> Command {
    let mut input = OsString::from("file:");
    input.push(path);
    // `realtime` holds each frame until its own timestamp.
    let filters = format!("scale={width}:{height}:force_original_aspect_ratio=increase,crop={width}:{height},realtime");
    let mut command = Command::new(program);
    // Naming the container keeps a playlist with an .mp4 name from reading files outside the cartridge.
    command.args(["-nostdin", "-v", "error", "-protocol_whitelist", "file", "-f", "mp4", "-i"]).arg(input);
    command.args(["-an", "-sn", "-vf", &filters, "-pix_fmt", "rgb32", "-f", "rawvideo", "pipe:1"]);
    command
}

fn read_frames(mut pipes: Pipes, video: &PictureRequest, mut replier: Replier) {
    let (latest, mut has_any) = (LatestFrame::default(), false);
    loop {
        let mut frame = Canvas::new(video.size);
        if pipes.output.read_exact(bytemuck::cast_slice_mut(frame.pixels_mut())).is_err() {
            break;
        }
        has_any = true;
        if latest.lock().unwrap_or_else(PoisonError::into_inner).replace(frame).is_none() {
            replier.send(JobResult::VideoFrame(latest.clone()));
        }
    }
    if !has_any && pipes.is_still_wanted() {
        tracing::warn!("{:?} is shown as a still: ffmpeg found no MP4 video in it", video.asset);
    }
}
