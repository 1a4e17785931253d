//! Plays a page's video through an `ffmpeg` child process.

use std::io::Read;
use std::path::Path;
use std::process::Stdio;
use std::sync::{Once, PoisonError};

use dm_core::base::{Canvas, Size};
use dm_core::media::PictureRequest;
use dm_core::{JobResult, LatestFrame};

use super::child::{ChildGuard, Pipes};
use super::ffmpeg::{self, Failure};
use crate::replier::Replier;

/// Answers whenever a frame is ready and the last has been taken. Dropping the guard stops the video.
pub fn play(program: &Path, video: PictureRequest, replier: Replier) -> Option<ChildGuard> {
    static COMPLAINT: Once = Once::new();
    let complain = |failure: &Failure| match failure {
        Failure::NotInstalled => {
            COMPLAINT.call_once(|| tracing::warn!("videos are shown as stills, because ffmpeg is not installed"))
        }
        Failure::Other(cause) => tracing::warn!("{:?} is shown as a still: {cause}", video.asset),
    };
    let arguments = ["-an", "-sn", "-vf", &filters(video.size), "-pix_fmt", "rgb32", "-f", "rawvideo"];
    let (guard, pipes) = ffmpeg::start(program, &video.asset, &arguments, Stdio::null()).inspect_err(complain).ok()?;
    replier.on_a_thread("video", move |replier| read_frames(pipes, &video, replier));
    Some(guard)
}

/// `dar` is the shape that the video is meant to have, even if its pixels are not square. `realtime` holds each frame
/// until its own timestamp.
fn filters(Size { width, height }: Size) -> String {
    format!("scale='max({width},{height}*dar)':'max({height},{width}/dar)',crop={width}:{height},realtime")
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
        tracing::warn!("{:?} is shown as a still: ffmpeg found no video in it", video.asset);
    }
}
