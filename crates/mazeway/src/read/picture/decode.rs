//! From a file to dark and light pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Pixel, Rgb,
};

use super::pixels::{DARK, GREY, LIGHT};
use crate::{Error, Grid, memory};

/// The picture the right way up with a shade for each pixel, and whether it had bright colours.
pub(super) fn shades(contents: &[u8], format: ImageFormat) -> Result<(GrayImage, bool), Error> {
    let damaged = |error: ImageError| Error::input(format!("cannot read the picture: {error}"));
    // The decoder for JPEG takes a copy of the file, and may keep two bytes for each channel.
    let jpeg_needs =
        |bytes| memory::expect_room(if format == ImageFormat::Jpeg { bytes } else { 0 });
    jpeg_needs(contents.len())?;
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
    jpeg_needs(bytes.len().saturating_mul(2))?;
    decoder.read_image(&mut bytes).map_err(damaged)?;
    let (mut is_coloured, channels) = (false, usize::from(colour.channel_count()));
    for index in 0..pixels {
        let (shade, is_bright) = shade(&bytes[index * size..][..size], channels);
        bytes[index] = shade;
        is_coloured |= is_bright;
    }
    bytes.truncate(pixels);
    let image = GrayImage::from_raw(width, height, bytes).expect("there is a byte for each pixel");
    let mut image = DynamicImage::from(image);
    if orientation != Orientation::NoTransforms {
        memory::expect_room(pixels)?;
    }
    image.apply_orientation(orientation);
    Ok((image.into_luma8(), is_coloured))
}

/// Whether the format's best compression could fit so many pixels into the file.
fn could_hold(contents: &[u8], format: ImageFormat, pixels: usize, bits_a_pixel: u16) -> bool {
    let (file_bits, pixels) = (8 * contents.len() as u64, pixels as u64);
    match format {
        // Deflate spends at least two bits on 258 bytes. The decoder reports a pixel as it is once
        // unpacked, so its stored depth comes from the header.
        ImageFormat::Png => {
            contents.get(24).is_some_and(|&depth| pixels * u64::from(depth) <= 1032 * file_bits)
        }
        // A block of 8×8 takes a bit at least.
        ImageFormat::Jpeg => pixels <= 64 * file_bits && is_whole_jpeg(contents),
        _ => pixels * u64::from(bits_a_pixel) <= file_bits,
    }
}

/// Whether the marker that ends the image is there. The decoder would paint a missing part grey.
fn is_whole_jpeg(contents: &[u8]) -> bool {
    // Past the segments before the first scan, one of which may hold a whole thumbnail.
    let mut rest = &contents[2..];
    while let [0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|marker| marker == [0xff, 0xd9])
}

/// The pixel's shade on white paper, and whether it has a bright colour.
#[inline(always)]
fn shade(pixel: &[u8], channels: usize) -> (u8, bool) {
    let channel = |index: usize| match pixel.len() == channels {
        true => pixel[index],
        false => (u16::from_ne_bytes([pixel[2 * index], pixel[2 * index + 1]]) >> 8) as u8,
    };
    let rgb @ [red, green, blue] =
        if channels < 3 { [channel(0); 3] } else { [0, 1, 2].map(channel) };
    let luma = if channels < 3 { red } else { Rgb(rgb).to_luma().0[0] };
    let has_alpha = channels.is_multiple_of(2);
    let opacity = if has_alpha { channel(channels - 1) } else { u8::MAX };
    let shade = match 255 - (u32::from(u8::MAX - luma) * u32::from(opacity)).div_ceil(255) {
        ..128 => DARK,
        128..192 => GREY,
        _ => LIGHT,
    };
    (shade, opacity > 0 && red.max(green).max(blue) - red.min(green).min(blue) >= 128)
}
