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

    /// In red, green and blue. Each new pixel is the mean of the corners of what it covers, so none takes colour from
    /// beyond that.
    pub fn scaled(&self, width: usize, height: usize) -> Self {
        let bytes = match self.channels {
            1 => self.resampled(width, height, |&[grey]| [grey.into(); RGB]),
            2 => self.resampled(width, height, |&[grey, alpha]| [faded(grey, alpha); RGB]),
            RGB => self.resampled(width, height, |pixel: &[u8; RGB]| pixel.map(u32::from)),
            _ => self
                .resampled(width, height, |&[red, green, blue, alpha]| [red, green, blue].map(|it| faded(it, alpha))),
        };
        Self { width, height, channels: RGB, bytes }
    }

    /// With black to its right and below it, up to this size.
    pub fn padded(&self, width: usize, height: usize) -> Self {
        let mut bytes = vec![0; width * height * self.channels];
        for (y, line) in bytes.chunks_exact_mut(width * self.channels).take(self.height).enumerate() {
            let row = self.row(y, &(0..self.width.min(width)));
            line[..row.len()].copy_from_slice(row);
        }
        Self { width, height, channels: self.channels, bytes }
    }

    /// This is compiled for each size of pixel, since a call has little time for millions of them.
    fn resampled<const CHANNELS: usize>(
        &self,
        width: usize,
        height: usize,
        colour: impl Fn(&[u8; CHANNELS]) -> [u32; RGB],
    ) -> Vec<u8> {
        let columns: Vec<[usize; 2]> = (0..width).map(|x| covered(x, width, self.width)).collect();
        let mut bytes = vec![0; width * height * RGB];
        for (y, line) in bytes.chunks_exact_mut(width * RGB).enumerate() {
            let [upper, lower] = covered(y, height, self.height).map(|y| self.row(y, &(0..self.width)).as_chunks().0);
            for (pixel, &[left, right]) in line.as_chunks_mut::<RGB>().0.iter_mut().zip(&columns) {
                let corners =
                    [colour(&upper[left]), colour(&upper[right]), colour(&lower[left]), colour(&lower[right])];
                *pixel = std::array::from_fn(|part| (corners.iter().map(|it| it[part]).sum::<u32>() / 4) as u8);
            }
        }
        bytes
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

/// The first and the last of `old` places that the one at `place` among `new` covers.
fn covered(place: usize, new: usize, old: usize) -> [usize; 2] {
    let first = place * old / new;
    [first, ((place + 1) * old / new).max(first + 1) - 1]
}

/// What is transparent is black.
fn faded(value: u8, alpha: u8) -> u32 {
    u32::from(value) * u32::from(alpha) / u32::from(u8::MAX)
}
