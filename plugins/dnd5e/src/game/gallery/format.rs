//! Tells a picture by its content, whatever its name says.

use imagesize::{ImageSize, ImageType};
use tablehost_sdk::{Result, ensure, refuse};

/// Every phone at the table downloads it.
pub(super) const MAX_PICTURE_BYTES: usize = 10 << 20;
/// A phone's browser may fail to draw a larger one.
pub(super) const MAX_SIDE_PIXELS: usize = 8_192;

#[derive(Clone, Copy)]
pub enum Format {
    Png,
    Jpeg,
    Webp,
    Gif,
}

impl Format {
    pub(super) fn of(content: &[u8]) -> Option<Self> {
        match imagesize::image_type(content) {
            Ok(ImageType::Png) => Some(Self::Png),
            Ok(ImageType::Jpeg) => Some(Self::Jpeg),
            Ok(ImageType::Webp) => Some(Self::Webp),
            Ok(ImageType::Gif) => Some(Self::Gif),
            _ => None,
        }
    }

    /// With its width and height. Refuses what is no picture, or too large a one.
    pub(super) fn check(name: &str, content: &[u8]) -> Result<(Self, usize, usize)> {
        let Some(format) = Self::of(content) else { refuse!("{name} is not a PNG, JPEG, WebP or GIF picture.") };
        ensure!(
            content.len() <= MAX_PICTURE_BYTES,
            "{name} is over the limit of {} MiB. The game master's page scales a picture down as it uploads it.",
            MAX_PICTURE_BYTES >> 20
        );
        let size = imagesize::blob_size(content).ok().filter(|size| size.width.min(size.height) > 0);
        let Some(ImageSize { width, height }) = size else { refuse!("{name} is damaged: its size cannot be read.") };
        ensure!(
            width.max(height) <= MAX_SIDE_PIXELS,
            "{name} is {width} by {height} pixels, and the limit is {MAX_SIDE_PIXELS} a side."
        );
        Ok((format, width, height))
    }

    pub(super) fn media_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Jpeg => "image/jpeg",
            Self::Webp => "image/webp",
            Self::Gif => "image/gif",
        }
    }
}
