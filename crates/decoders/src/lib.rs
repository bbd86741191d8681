//! The calls to other crates' decoders. Those are generic, so they compile with their caller: in a crate of
//! their own they do that on another core, beside the engine. The interface is private to mazeway.

use std::io::Cursor;

use image::{ImageDecoder, ImageFormat, ImageReader, ImageResult};

/// A decoder that has read just the header.
pub fn picture(contents: &[u8], format: ImageFormat) -> ImageResult<Box<dyn ImageDecoder + '_>> {
    Ok(Box::new(ImageReader::with_format(Cursor::new(contents), format).into_decoder()?))
}

/// How many pixels the first frame of a GIF file paints, which may be fewer than the file claims.
pub fn first_gif_frame(contents: &[u8]) -> Option<u64> {
    let mut decoder = gif::Decoder::new(contents).ok()?;
    decoder.next_frame_info().ok()?.map(|frame| u64::from(frame.width) * u64::from(frame.height))
}

/// The keys at the top of a YAML file that have one plain value, or what is wrong with the file.
#[cfg(feature = "yaml")]
pub fn yaml_settings(text: &str) -> Result<std::collections::BTreeMap<String, String>, String> {
    use saphyr_parser::{Event, Parser};

    let (mut settings, mut depth, mut key) = (std::collections::BTreeMap::new(), 0, None);
    for event in Parser::new_from_str(text) {
        match event.map_err(|error| format!("is not valid YAML: {error}"))?.0 {
            Event::MappingStart(..) | Event::SequenceStart(..) => (depth, key) = (depth + 1, None),
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Scalar(word, ..) if depth == 1 => match key.take() {
                Some(key) => _ = settings.insert(key, word.into_owned()),
                None => key = Some(word.into_owned()),
            },
            Event::Alias(_) => return Err("has an alias: write its value out".into()),
            _ => {}
        }
    }
    Ok(settings)
}
