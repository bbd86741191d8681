//! Maps of the Tiled editor. A cell's value is its global tile id, or 0 if it is empty, so no tileset is
//! needed. The crate for this format wants those, and hides the ids.

use std::io::{self, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use mazeway_text::abbreviate;
use roxmltree::{Document, Node, ParsingOptions};

use crate::memory::{self, Buffer};
use crate::message::message;
use crate::options::reading::LAYER;
use crate::{Error, ErrorKind, Grid, Maze, ReadOptions};

/// The bits above these say how a tile is flipped or turned.
const ID_BITS: u32 = 0x0fff_ffff;
/// The parser compares each attribute of a tag with all the others.
const MOST_ATTRIBUTES: usize = 1000;

pub(super) fn begins(text: &str) -> bool {
    let mut tags = text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!']));
    tags.next().is_some_and(|tag| {
        tag.strip_prefix("map").is_some_and(|rest| rest.starts_with(char::is_whitespace))
    })
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    if text.split('<').any(|tag| tag.matches('=').count() > MOST_ATTRIBUTES) {
        let message = format!("a tag may have {MOST_ATTRIBUTES} attributes at most");
        return Err(Error::new(ErrorKind::Limit, message));
    }
    memory::expect_room(text.len().saturating_mul(2) + 200 * text.matches(['<', '=']).count())?;
    // Older maps name a DTD, which is not fetched.
    let parsing =
        ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), parsing)
        .map_err(|error| Error::input(format!("this Tiled map is damaged: {error}")))?;
    let map = document.root_element();
    if let Some(shape @ ("hexagonal" | "staggered")) = map.attribute("orientation") {
        return Err(Error::input(format!(
            "the cells of a {shape} Tiled map have other neighbours than squares do: only orthogonal and isometric maps are read"
        )));
    }
    if map.attribute("infinite") == Some("1") {
        return Err(Error::input(
            "this Tiled map is infinite: untick that in its properties, and save it again",
        ));
    }
    let layer = chosen_layer(map, options.layer.as_deref())?;
    let side =
        |name| layer.attribute(name).or(map.attribute(name)).and_then(|side| side.parse().ok());
    let (Some(rows), Some(cols), Some(data)) =
        (side("height"), side("width"), layer.children().find(|node| node.has_tag_name("data")))
    else {
        return Err(Error::input("the layer of this Tiled map has no width, height or data"));
    };
    Grid::check_size(rows, cols)?;
    let ids = ids(data, rows * cols)?;
    let mut table = Buffer::default();
    let written = (1..).zip(&ids).try_for_each(|(count, id)| {
        write!(table, "{}{}", id & ID_BITS, if count % cols == 0 { '\n' } else { ',' })
    });
    written.map_err(|_| Error::out_of_memory(table.0.len()))?;
    options.read_table(&String::from_utf8_lossy(&table.0))
}

fn chosen_layer<'a>(map: Node<'a, 'a>, name: Option<&str>) -> Result<Node<'a, 'a>, Error> {
    let layers = || map.descendants().filter(|node| node.has_tag_name("layer"));
    let mut fitting = layers().filter(|layer| name.is_none() || layer.attribute("name") == name);
    let fault = match (fitting.next(), fitting.next(), name) {
        (Some(only), None, _) => return Ok(only),
        (None, _, None) => return Err(Error::input("this Tiled map has no layer of tiles")),
        (Some(_), _, None) => "this Tiled map has several layers",
        (None, _, Some(_)) => "this Tiled map has no such layer of tiles",
        (Some(_), _, Some(_)) => "several layers have that name, so rename one",
    };
    let names = Vec::from_iter(
        layers()
            .take(20)
            .map(|layer| format!("`{}`", abbreviate(layer.attribute("name").unwrap_or("")))),
    );
    Err(Error::new(
        ErrorKind::Options,
        message!(fault, ": give ", LAYER, " with one of ", names.join(", ")),
    ))
}

/// There must be just so many `cells`.
fn ids(data: Node, cells: usize) -> Result<Vec<u32>, Error> {
    let text = data.text().unwrap_or("").trim();
    let numbers = |words: &mut dyn Iterator<Item = &str>| {
        let mut ids = Vec::new();
        for word in words.map(str::trim) {
            let id = word
                .parse()
                .map_err(|_| Error::input(format!("`{}` is not a tile id", abbreviate(word))))?;
            memory::push(&mut ids, id)?;
        }
        Ok::<_, Error>(ids)
    };
    let ids = match data.attribute("encoding") {
        Some("csv") => numbers(&mut text.split_terminator(','))?,
        Some("base64") => unpacked(text, data.attribute("compression").unwrap_or(""), cells)?,
        None => numbers(
            &mut data
                .children()
                .filter(|node| node.has_tag_name("tile"))
                .map(|tile| tile.attribute("gid").unwrap_or("0")),
        )?,
        Some(other) => return Err(unsupported(other)),
    };
    if ids.len() == cells { Ok(ids) } else { Err(broken_promise(cells)) }
}

fn unpacked(text: &str, compression: &str, cells: usize) -> Result<Vec<u32>, Error> {
    let damaged = |error: &dyn std::fmt::Display| {
        Error::input(format!("the layer of this Tiled map is damaged: {error}"))
    };
    memory::expect_room(2 * text.len())?;
    let packed = STANDARD
        .decode(String::from_iter(text.split_whitespace()))
        .map_err(|error| damaged(&error))?;
    let open = || -> Result<Box<dyn Read>, Error> {
        match compression {
            "" => Ok(Box::new(&packed[..])),
            "zlib" => Ok(Box::new(ZlibDecoder::new(&packed[..]))),
            "gzip" => Ok(Box::new(GzDecoder::new(&packed[..]))),
            other => Err(unsupported(other)),
        }
    };
    // Measured first, so that a false size takes no memory. Deflate packs at most 1032 bytes into one.
    let bytes = 4 * cells as u64;
    let measure = |reader: Box<dyn Read>| {
        io::copy(&mut reader.take(bytes + 1), &mut io::sink()).map_err(|error| damaged(&error))
    };
    if bytes > 1032 * packed.len() as u64 || measure(open()?)? != bytes {
        return Err(broken_promise(cells));
    }
    let mut ids = memory::zeroed::<u32>(cells)?;
    open()?.read_exact(bytemuck::cast_slice_mut(&mut ids)).map_err(|error| damaged(&error))?;
    ids.iter_mut().for_each(|id| *id = u32::from_le(*id));
    Ok(ids)
}

fn unsupported(format: &str) -> Error {
    Error::input(format!(
        "a layer in `{}` is not read: set the map's tile layer format to CSV or zlib",
        abbreviate(format)
    ))
}

fn broken_promise(cells: usize) -> Error {
    Error::input(format!(
        "the header promises {cells} cells, but the layer holds another number: save the map again"
    ))
}
