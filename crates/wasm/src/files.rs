//! What only the playground needs: every kind of file that the command reads, and pictures to save.

use std::io;

use js_sys::{Map, Object, Uint8Array};
use mazeway::memory::{self, Buffer};
use mazeway::{Picture, Route};
use mazeway_front::{Given, locate};
use wasm_bindgen::prelude::*;

use crate::convert::restored;
use crate::failure::Outcome;
use crate::maze::Maze;
use crate::options;

#[wasm_bindgen]
impl Maze {
    /// `others` has the contents of the files that came with it, by their names without a folder.
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(contents: &[u8], options: &Object, others: &Map) -> Outcome<Self> {
        let mut open = |path: &str| {
            let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
            let contents = others.get(&name.into()).dyn_into::<Uint8Array>();
            contents
                .map(|bytes| bytes.to_vec())
                .map_err(|_| io::Error::other("open both files at once"))
        };
        Ok(Self(options::reading(options)?.read_with(contents, &mut open)?))
    }

    /// The x and y in the picture, as shares of its size, of each corner of each cell in reading order.
    #[wasm_bindgen(js_name = cornersInPicture)]
    pub fn corners_in_picture(&self) -> Outcome<Vec<f32>> {
        let (maze, grid) = (&self.0, self.0.grid());
        let corners =
            (0..=grid.rows()).flat_map(|row| (0..=grid.cols()).map(move |col| (row, col)));
        let points = corners.map_while(|(row, col)| maze.point_in_picture(row as f64, col as f64));
        Ok(memory::collect(points.flat_map(|(x, y)| [x as f32, y as f32]))?)
    }

    #[wasm_bindgen(js_name = levelCount)]
    pub fn level_count(&self) -> Option<usize> {
        self.0.level_count()
    }

    /// Marks the ends that a question would take, and gives any note on how they were chosen.
    #[wasm_bindgen(js_name = markEnds)]
    pub fn mark_ends(&mut self) -> Outcome<Option<String>> {
        let ends = self.0.ends(None, &[])?;
        self.0.set_marks(Some(ends.start()), ends.goals())?;
        Ok(ends.note().map(String::from))
    }

    /// As the command's `--draw` would write it.
    #[wasm_bindgen(js_name = drawFile)]
    pub fn draw_file(
        &self,
        route: Option<Vec<u8>>,
        rules: Option<Object>,
        is_svg: bool,
    ) -> Outcome<Vec<u8>> {
        let route: Option<Route> = route.as_deref().map(restored).transpose()?;
        let Given { blocked, rules, .. } = options::given(&[], &[], rules)?;
        let blocked = locate(self.0.grid(), &blocked, rules)?;
        let picture = Picture::from(&self.0).edge(rules.get_edge()).blocked(&blocked);
        let (picture, mut file) = (picture.route(route.as_ref()), Buffer::default());
        if is_svg {
            picture.write_svg(&mut file)?
        } else {
            picture.write_png(&mut file)?
        }
        Ok(file.0)
    }
}
