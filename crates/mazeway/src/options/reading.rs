//! What the symbols of a maze mean, and how its file is laid out.

use std::fmt::Display;

use super::Effect::{Choice, Meanings, Number, Switch, Symbol, Symbols, Text, Whole, YesOrNo};
use super::picture_area::{self, Crop};
use super::{Real, settings};

settings! { READING of ReadOptions:
    /// More symbols that are walls, besides # % * @ X 1 █ ▓. Naming 0 also makes 1 floor, and `others` names all the rest. In a picture, colours such as #1e90ff
    WALL("wall", "CHARS") = Symbols(|options, symbols| options.wall(symbols));
    /// More symbols that are floor, besides . 0 ░ and space; `others` names all the rest
    FLOOR("floor", "CHARS") = Symbols(|options, symbols| options.floor(symbols));
    /// The symbol of the start, in place of S A P
    START_MARK("start_mark", "CHAR") = Symbol(ReadOptions::start_mark);
    /// The symbols of goals, in place of G E B F
    GOAL_MARK("goal_mark", "CHARS") = Symbols(|options, symbols| options.goal_mark(symbols));
    /// What symbols are: wall, floor, start, goal, a cost, ground, pit, spike-D, one-way-D, arrow-D, portal, gate, coin, key, breakable, box, target or void
    TILES("tiles", "SYMBOLS=KIND") = Meanings(|options, symbols, kind| options.tile(symbols, kind));
    /// Sokoban collections: the level to read, counted from 1
    LEVEL("level", "N") = Whole("from 1 up", ReadOptions::level);
    /// Skip so many lines at the top, whatever they hold
    SKIP("skip", "N") = Whole("from 0 up", ReadOptions::skip);
    /// Whether the first line is a size or a heading; needed only where it could be cells too
    HEADER("header") = YesOrNo(ReadOptions::header);
    /// Whether the first column numbers the rows; needed only where it could be cells too
    INDEX("index") = YesOrNo(ReadOptions::index);
    /// The numbers are terrain: 1 to 65535 is the cost of entering a cell, and 0 is a wall
    COSTS("costs") = Switch(ReadOptions::costs);
    /// The numbers are terrain with fractions, each rounded to a multiple of this
    COST_STEP("cost_step", "STEP") = Number("above 0", ReadOptions::cost_step);
    /// Pictures: every pixel is a cell, and nothing is cropped
    PIXELS("pixels") = Switch(ReadOptions::pixels);
    /// Pictures: how many rows and columns of cells there are, such as 12x20 [default: found from the picture]
    CELLS("cells", "ROWSxCOLS") = Text(|options, size| picture_area::parse_cells(size).map(|[rows, cols]| options.cells(rows, cols)));
    /// Pictures: read only this part, in pixels; or give the X,Y of four corners, clockwise from the top left
    CROP("crop", "X,Y,WIDTH,HEIGHT") = Text(|options, area| Ok(options.crop(area.parse()?)));
    /// Pictures: what is darker than this is wall, from 1 to 255 [default: chosen from the picture]
    THRESHOLD("threshold", "N") = Whole("from 1 to 255", ReadOptions::threshold);
    /// Pictures: light is wall and dark is floor
    INVERT("invert") = Switch(ReadOptions::invert);
    /// Tiled maps: the layer of tiles to read, if there are several, as NAME or GROUP/NAME
    LAYER("layer", "NAME") = Text(|options, name| Ok(options.layer(name)));
    /// ROS maps: what an unknown cell is [default: wall]
    UNKNOWN("unknown") = Choice(&[
        ("wall", |options| options.unknown(UnknownCells::Wall)),
        ("floor", |options| options.unknown(UnknownCells::Floor)),
    ]);
}

/// How to read a maze: what its symbols mean, where the defaults do not fit.
///
/// By default walls are `# % * @ X 1 █ ▓`, floor is `. 0 ░` and space, the start is `S`, `A` or `P`,
/// and a goal is `G`, `E`, `B` or `F`. Letters may be in either case.
///
/// ```
/// let maze = mazeway::ReadOptions::new().wall("0").read("[[1, 0], [1, 1]]")?;
/// assert_eq!(maze.grid().to_string(), ".#\n..\n");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct ReadOptions {
    pub(crate) wall: Vec<String>,
    pub(crate) floor: Vec<String>,
    pub(crate) start_mark: Option<char>,
    pub(crate) goal_mark: Vec<String>,
    /// Symbols with the name of a kind: from the options, and from a file's legend.
    pub(crate) tiles: Vec<[String; 2]>,
    pub(crate) legend: Vec<[String; 2]>,
    pub(crate) header: Option<bool>,
    pub(crate) index: Option<bool>,
    pub(crate) costs: bool,
    pub(crate) cost_step: Option<Real>,
    pub(crate) skip: u64,
    pub(crate) level: Option<u64>,
    pub(crate) pixels: bool,
    pub(crate) cells: Option<[usize; 2]>,
    pub(crate) crop: Option<Crop>,
    pub(crate) threshold: Option<u64>,
    pub(crate) invert: bool,
    pub(crate) layer: Option<String>,
    pub(crate) unknown: Option<UnknownCells>,
}

/// What a cell of a robot's map is, if no sensor has seen it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnknownCells {
    /// No route enters it.
    #[default]
    Wall,
    /// It is taken to be free.
    Floor,
}

impl ReadOptions {
    /// The default symbols.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes each of `symbols`, which may be text, a `char` or a number, a wall. Naming `0` also makes `1` floor.
    ///
    /// This, [`floor`](Self::floor) and [`goal_mark`](Self::goal_mark) add to earlier calls. Where
    /// the cells are separate values, a number such as `255` or `-1` names that value, not its digits.
    /// Commas may part several numbers. The word `others` names every value that nothing else does. In a
    /// picture the symbols are colours, such as `#1e90ff`, and only those that are named are then walls.
    pub fn wall(mut self, symbols: impl Display) -> Self {
        self.wall.push(symbols.to_string());
        self
    }

    /// Makes each of `symbols` floor.
    pub fn floor(mut self, symbols: impl Display) -> Self {
        self.floor.push(symbols.to_string());
        self
    }

    /// Makes `symbol` the start, in place of the default letters.
    pub fn start_mark(self, symbol: char) -> Self {
        Self { start_mark: Some(symbol), ..self }
    }

    /// Makes each of `symbols` a goal, in place of the default letters.
    pub fn goal_mark(mut self, symbols: impl Display) -> Self {
        self.goal_mark.push(symbols.to_string());
        self
    }

    /// Gives each of `symbols`, in just that letter case, a `kind`: `wall`, `floor`, `start`, `goal`, a
    /// cost from 1 to 65535, or a [`Tile`](crate::Tile) or its name. A `key` makes its capital a door.
    /// This wins over the legend of a file, whose lines above the maze say the same as `o = coin`.
    ///
    /// ```
    /// let options = mazeway::ReadOptions::new().tile("T", "portal").tile('o', mazeway::Tile::Coin);
    /// let maze = options.read("ST#To")?;
    /// assert_eq!(maze.solve(mazeway::Rules::walk())?.unwrap().to_string(), "rr");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn tile(mut self, symbols: impl Display, kind: impl Display) -> Self {
        self.tiles.push([symbols.to_string(), kind.to_string()]);
        self
    }

    /// Says whether the first column of a table numbers its rows. Needed only where it could be cells too.
    pub fn index(self, index: bool) -> Self {
        Self { index: Some(index), ..self }
    }

    /// Says whether the first line is `rows cols` or a table's heading. Needed only where it could be cells too.
    pub fn header(self, header: bool) -> Self {
        Self { header: Some(header), ..self }
    }

    /// Reads the grid's numbers as terrain: 1 to 65535 is the cost of entering a cell, and 0 is a
    /// wall. Marks and other floor cost 1.
    pub fn costs(self, costs: bool) -> Self {
        Self { costs: costs || self.cost_step.is_some(), ..self }
    }

    /// Reads the numbers as terrain with fractions, as
    /// [`Grid::from_fractional_costs`](crate::Grid::from_fractional_costs) takes them.
    pub fn cost_step(self, step: f64) -> Self {
        Self { cost_step: Some(Real::new(step)), costs: true, ..self }
    }

    /// Makes every pixel of a picture a cell. Otherwise a margin is cropped, and scaled blocks or thin
    /// lines are read as the cells that they show.
    pub fn pixels(self, pixels: bool) -> Self {
        Self { pixels, ..self }
    }

    /// Says how many cells a picture shows.
    pub fn cells(self, rows: usize, cols: usize) -> Self {
        Self { cells: Some([rows, cols]), ..self }
    }

    /// Reads only a part of a picture. If that part is whole cells, all of them belong to the maze.
    pub fn crop(self, crop: Crop) -> Self {
        Self { crop: Some(crop), ..self }
    }

    /// Makes a wall of what is darker than `luma` in a picture, from 1 to 255, and of nothing else.
    pub fn threshold(self, luma: u64) -> Self {
        Self { threshold: Some(luma), ..self }
    }

    /// Swaps wall and floor in a picture, so that light is wall.
    pub fn invert(self, invert: bool) -> Self {
        Self { invert, ..self }
    }

    /// Skips so many `lines` at the top of a text.
    pub fn skip(self, lines: u64) -> Self {
        Self { skip: lines, ..self }
    }

    /// Picks a level of a Sokoban collection, counted from 1.
    pub fn level(self, number: u64) -> Self {
        Self { level: Some(number), ..self }
    }

    /// Picks a layer of a Tiled map by its name, or as `group/name`.
    pub fn layer(self, name: &str) -> Self {
        Self { layer: Some(name.into()), ..self }
    }

    /// Sets what the unknown cells of a ROS map are.
    pub fn unknown(self, unknown: UnknownCells) -> Self {
        Self { unknown: Some(unknown), ..self }
    }
}
