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
use crate::priority;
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

/// ffmpeg's filters for a video of this size. `realtime` holds each frame until its own timestamp.
fn filters(size: Size) -> String {
    format!("{},crop={}:{},realtime", scale_to_cover(size), size.width, size.height)
}

/// The filter that scales a video to cover a size. `dar` is the shape that the video is meant to have, even if its
/// pixels are not square. The sides are rounded up to even numbers, since an odd width takes ffmpeg nearly three times
/// as long.
fn scale_to_cover(Size { width, height }: Size) -> String {
    format!("scale='2*ceil(max({width},{height}*dar-0.01)/2)':'2*ceil(max({height},{width}/dar-0.01)/2)'")
}

fn read_frames(mut pipes: Pipes, video: &PictureRequest, mut replier: Replier) {
    priority::give_way();
    let latest = LatestFrame::default();
    let mut has_any = false;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_video_is_scaled_to_even_sides_that_cover_its_box() {
        for (own, (width, height)) in [("1280x720", (1092, 614)), ("720x614", (720, 614)), ("90x167", (720, 1336))] {
            let source = format!("testsrc=s={own}");
            let scale = scale_to_cover(Size::new(720, 614));
            let arguments =
                ["-f", "lavfi", "-i", &source, "-vf", &scale, "-frames:v", "1", "-c:v", "bmp", "-f", "image2pipe", "-"];
            let bmp = std::process::Command::new("ffmpeg").args(arguments).output().unwrap().stdout;
            assert_eq!(imagesize::blob_size(&bmp).unwrap(), imagesize::ImageSize { width, height });
        }
    }
}
