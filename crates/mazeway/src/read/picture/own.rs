//! The maze that a PNG file of ours carries as text. Marks can hide walls and the edge need not show, so
//! the pixels alone would not always give it back.

use std::io::Cursor;

use crate::draw::PNG_KEYWORD;
use crate::memory;

/// `None` unless there is one, and the pixels are still those that it was drawn as.
pub(super) fn maze_text(contents: &[u8]) -> Option<String> {
    let mut reader = png::Decoder::new(Cursor::new(contents)).read_info().ok()?;
    let (width, height) = reader.info().size();
    let mut chunk =
        reader.info().utf8_text.iter().find(|chunk| chunk.keyword == PNG_KEYWORD)?.clone();
    let mut checksum = crc32fast::Hasher::new();
    while let Some(row) = reader.next_row().ok()? {
        checksum.update(row.data());
    }
    // A cell takes at least half as many pixels as bytes of text, and a legend is short.
    let limit = (width as usize * height as usize)
        .saturating_mul(2)
        .saturating_add(1 << 16)
        .min(1032 * contents.len());
    memory::expect_room(3 * limit).ok()?;
    chunk.decompress_text_with_limit(limit).ok()?;
    let mut text = chunk.get_text().ok()?;
    let first_line = format!("{:08x}\n", checksum.finalize());
    text.starts_with(&first_line).then(|| text.split_off(first_line.len()))
}
