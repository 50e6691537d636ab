//! A picture's pixels: reading them, scaling them, and writing a part of them as a JPEG.

use std::io::Cursor;
use std::ops::Range;

use jpeg_encoder::{ColorType, Encoder};
use tablehost_sdk::{Error, Result};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

const RGB: usize = 3;
const JPEG_QUALITY: u8 = 80;
/// The last of JPEG's application segments, which no viewer reads.
const MARK_SEGMENT: u8 = 15;

/// Row by row. A pixel is grey or red, green and blue, with or without an alpha after that.
pub struct Raster {
    width: usize,
    height: usize,
    channels: usize,
    bytes: Vec<u8>,
}

impl Raster {
    /// None if it is damaged.
    pub fn from_png(content: &[u8]) -> Option<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(content));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        bytes.truncate(frame.buffer_size());
        Self::new(frame.width as usize, frame.height as usize, bytes)
    }

    /// None if it is damaged.
    pub fn from_jpeg(content: &[u8]) -> Option<Self> {
        let mut decoder = JpegDecoder::new(ZCursor::new(content));
        let bytes = decoder.decode().ok()?;
        let (width, height) = decoder.dimensions()?;
        Self::new(width, height, bytes)
    }

    fn new(width: usize, height: usize, bytes: Vec<u8>) -> Option<Self> {
        let channels = bytes.len().checked_div(width * height)?;
        (1..=RGB + 1).contains(&channels).then_some(Self { width, height, channels, bytes })
    }

    /// In red, green and blue. Each new pixel is the mean of those that it covers, so none takes colour from afar.
    pub fn scaled(&self, width: usize, height: usize) -> Self {
        let columns: Vec<Range<usize>> = (0..width).map(|x| covered(x, width, self.width)).collect();
        let mut bytes = Vec::with_capacity(width * height * RGB);
        for rows in (0..height).map(|y| covered(y, height, self.height)) {
            for columns in &columns {
                let mut sum = [0; RGB];
                for y in rows.clone() {
                    for pixel in self.row(y, columns).chunks_exact(self.channels) {
                        let [red, green, blue] = colour(pixel);
                        sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
                    }
                }
                let count = (rows.len() * columns.len()) as u32;
                bytes.extend_from_slice(&sum.map(|total| (total / count) as u8));
            }
        }
        Self { width, height, channels: RGB, bytes }
    }

    /// A part of one that has been [`scaled`](Self::scaled), with a mark that does not show.
    pub fn jpeg(&self, columns: &Range<usize>, rows: Range<usize>, mark: &str) -> Result<Vec<u8>> {
        let failed = |error| Error::new(format!("The picture could not be cut: {error}."));
        let (width, height) = (columns.len() as u16, rows.len() as u16);
        let pixels = rows.map(|y| self.row(y, columns)).collect::<Vec<_>>().concat();
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, JPEG_QUALITY);
        encoder.add_app_segment(MARK_SEGMENT, mark.into()).map_err(failed)?;
        encoder.encode(&pixels, width, height, ColorType::Rgb).map_err(failed)?;
        Ok(file)
    }

    fn row(&self, y: usize, columns: &Range<usize>) -> &[u8] {
        let start = y * self.width;
        &self.bytes[(start + columns.start) * self.channels..(start + columns.end) * self.channels]
    }
}

/// Which of `old` places the one at `place` among `new` covers. It is at least one.
fn covered(place: usize, new: usize, old: usize) -> Range<usize> {
    let start = place * old / new;
    start..((place + 1) * old / new).max(start + 1)
}

/// What is transparent is black.
fn colour(pixel: &[u8]) -> [u32; RGB] {
    let faded = |value: u8, alpha: u8| u32::from(value) * u32::from(alpha) / u32::from(u8::MAX);
    match *pixel {
        [red, green, blue] => [red.into(), green.into(), blue.into()],
        [red, green, blue, alpha] => [faded(red, alpha), faded(green, alpha), faded(blue, alpha)],
        [grey, alpha] => [faded(grey, alpha); RGB],
        _ => [pixel[0].into(); RGB],
    }
}
