//! From a file to dark and light pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    ColorType, DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Pixel,
    Rgb,
};

use crate::{Error, Grid, memory};

/// The picture the right way up, with 1 for a dark pixel and 0 for a light or transparent one.
pub(super) fn dark_pixels(contents: &[u8], format: ImageFormat) -> Result<GrayImage, Error> {
    let damaged = |error: ImageError| Error::input(format!("cannot read the picture: {error}"));
    let reader = ImageReader::with_format(Cursor::new(contents), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Grid::check_size(height as usize, width as usize)?;
    let pixels = height as usize * width as usize;
    if !could_hold(contents, format, pixels, decoder.original_color_type().bits_per_pixel()) {
        return Err(Error::input(format!(
            "the picture is cut short: its header promises {height} rows of {width} pixels, which \
             these {} bytes do not hold",
            contents.len()
        )));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let colour = decoder.color_type();
    let size = usize::from(colour.bytes_per_pixel());
    let mut bytes = memory::zeroed(pixels.saturating_mul(size))?;
    decoder.read_image(&mut bytes).map_err(damaged)?;
    for index in 0..pixels {
        bytes[index] = is_dark(&bytes[index * size..][..size], colour).into();
    }
    bytes.truncate(pixels);
    let image = GrayImage::from_raw(width, height, bytes).expect("there is a byte for each pixel");
    let mut image = DynamicImage::from(image);
    image.apply_orientation(orientation);
    Ok(image.into_luma8())
}

/// Whether the format's best compression could fit so many pixels into the file.
fn could_hold(contents: &[u8], format: ImageFormat, pixels: usize, bits_a_pixel: u16) -> bool {
    let (file_bits, pixels) = (8 * contents.len() as u64, pixels as u64);
    let last_marker = |code| contents.windows(2).rposition(|pair| pair == [0xff, code]);
    match format {
        // Deflate spends at least two bits on 258 bytes.
        ImageFormat::Png => pixels * u64::from(bits_a_pixel) <= 1032 * file_bits,
        // A block of 8×8 takes a bit at least. The decoder would paint a missing part grey, so the
        // marker that ends the image must follow the one that starts the last scan.
        ImageFormat::Jpeg => pixels <= 64 * file_bits && last_marker(0xd9) > last_marker(0xda),
        _ => pixels * u64::from(bits_a_pixel) <= file_bits,
    }
}

/// Whether the pixel's luma, on white paper, is under 128.
#[inline(always)]
fn is_dark(pixel: &[u8], colour: ColorType) -> bool {
    let channels = usize::from(colour.channel_count());
    let channel = |index: usize| match pixel.len() == channels {
        true => pixel[index],
        false => (u16::from_ne_bytes([pixel[2 * index], pixel[2 * index + 1]]) >> 8) as u8,
    };
    let luma = if channels < 3 { channel(0) } else { Rgb([0, 1, 2].map(channel)).to_luma().0[0] };
    let opacity = if colour.has_alpha() { channel(channels - 1) } else { u8::MAX };
    u32::from(u8::MAX - luma) * u32::from(opacity) > 127 * 255
}
