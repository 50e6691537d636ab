//! Makes the picture that comes with an imported map fit its squares, and the limits on pictures.

use imagesize::ImageSize;
use tablehost_sdk::{Error, Result, ensure, refuse};

use super::format::{Format, MAX_PICTURE_BYTES, MAX_SIDE_PIXELS};
use super::raster::Raster;
use super::tiles::MAX_CUT_PIXELS;

/// At four bytes each, they take half of an import's memory. It is a map of 45 by 40 at 256 pixels a square.
const MAX_DECODED_PIXELS: usize = 120_000_000;
/// What the game master's page scales an upload down to.
const FITTED_PIXELS: f64 = 8e6;

/// A JPEG to use in place of this picture, or None if it serves as it is. `painted` is how much of the map's width, and
/// of its height, the picture covers: less than 1 where the last squares are partly outside it.
pub fn fitted(content: &[u8], painted: (f64, f64)) -> Result<Option<Vec<u8>>> {
    let (Some(format), Ok(ImageSize { width, height })) = (Format::of(content), imagesize::blob_size(content)) else {
        refuse!("it is not a PNG, JPEG, WebP or GIF picture.")
    };
    let pixels = width.saturating_mul(height);
    let is_allowed = content.len() <= MAX_PICTURE_BYTES && width.max(height) <= MAX_SIDE_PIXELS;
    let decode = match format {
        _ if is_allowed && pixels <= MAX_CUT_PIXELS && painted.0.min(painted.1) >= 1.0 => return Ok(None),
        Format::Png => Raster::from_png,
        Format::Jpeg => Raster::from_jpeg,
        Format::Webp | Format::Gif if is_allowed => return Ok(None),
        Format::Webp | Format::Gif => refuse!("it is too large, and only a PNG or a JPEG can be scaled down."),
    };
    ensure!(
        pixels <= MAX_DECODED_PIXELS,
        "it is {width} by {height} pixels, and at most {} million can be scaled down. Export it with fewer to a square.",
        MAX_DECODED_PIXELS / 1_000_000
    );
    let raster = decode(content).ok_or_else(|| Error::new("it is damaged: its pixels cannot be read."))?;

    let (across, down) = (width as f64 / painted.0, height as f64 / painted.1);
    let scale = (FITTED_PIXELS / (across * down)).sqrt().min(MAX_SIDE_PIXELS as f64 / across.max(down)).min(1.0);
    let scaled = |pixels: f64| ((pixels * scale).round() as usize).max(1);
    let (across, down) = (scaled(across), scaled(down));
    let whole = raster.scaled(scaled(width as f64), scaled(height as f64)).padded(across, down);
    whole.jpeg(&(0..across), 0..down, "").map(Some)
}
