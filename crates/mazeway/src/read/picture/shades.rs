//! A whole picture as lightness and hue, and the shades of its walls and its floor.

use super::pixels::Pixels;

/// Hues go round from red at 1, by green and blue, to this.
pub(super) const HUES: u8 = 60;
/// The bits of a hue that say that the colour is more than a tint, and that it is nearly pure.
pub(super) const STRONG: u8 = 64;
pub(super) const VIVID: u8 = 128;
/// By how much the channels of a pixel must differ for each.
const TINTED_CHROMA: i32 = 40;
const STRONG_CHROMA: i32 = 88;
const VIVID_CHROMA: i32 = 170;
/// Where a picture has pixels on both sides of it, this parts dark from light.
pub(super) const MID_GREY: u8 = 128;

pub(super) struct Shades {
    /// In reading order.
    pub(super) luma: Vec<u8>,
    /// Likewise, with 0 for no colour. Empty if no pixel has any.
    pub(super) hues: Vec<u8>,
    pub(super) size: [usize; 2],
}

/// The usual luma of walls and of floor, and one between them.
#[derive(Clone, Copy)]
pub(super) struct Levels {
    pub(super) wall: u8,
    pub(super) middle: u8,
    pub(super) floor: u8,
}

#[inline(always)]
pub(super) fn hue(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb.map(i32::from);
    let most = red.max(green).max(blue);
    let chroma = most - red.min(green).min(blue);
    if chroma < TINTED_CHROMA {
        return 0;
    }
    let (sixths, lean) = match most {
        _ if most == red => (6, green - blue),
        _ if most == green => (2, blue - red),
        _ => (4, red - green),
    };
    let hue = (sixths * chroma + lean) * i32::from(HUES) / (6 * chroma) % i32::from(HUES) + 1;
    match chroma {
        VIVID_CHROMA.. => hue as u8 | STRONG | VIVID,
        STRONG_CHROMA.. => hue as u8 | STRONG,
        _ => hue as u8,
    }
}

impl Levels {
    /// A threshold that takes in lines which have faded to a quarter of their strength.
    pub(super) fn generous(self) -> u8 {
        self.floor - (self.floor - self.wall) / 4
    }

    /// One that takes in whatever is visibly darker than the floor.
    pub(super) fn shaded(self) -> u8 {
        self.floor - (self.floor - self.wall) / 8
    }
}

impl Shades {
    /// Those darker than `threshold` are dark.
    pub(super) fn pixels(&self, threshold: u8) -> Pixels<'_> {
        Pixels::new(&self.luma, self.size, threshold)
    }

    pub(super) fn invert(&mut self) {
        self.luma.iter_mut().for_each(|luma| *luma = !*luma);
    }

    /// Leaves only black and white.
    pub(super) fn harden(&mut self, threshold: u8) {
        self.luma.iter_mut().for_each(|luma| *luma = if *luma < threshold { 0 } else { u8::MAX });
    }

    pub(super) fn histogram(&self) -> Histogram {
        // Four at a time, so that a run of one shade does not wait on one counter.
        let mut counts = [[0; 256]; 4];
        for (index, &luma) in self.luma.iter().enumerate() {
            counts[index % 4][usize::from(luma)] += 1;
        }
        Histogram(std::array::from_fn(|luma| counts.iter().map(|counts| counts[luma]).sum()))
    }
}

/// How many pixels have each luma.
pub(super) struct Histogram([u64; 256]);

impl Histogram {
    pub(super) fn count(&self, luma: u8) -> u64 {
        self.0[usize::from(luma)]
    }

    pub(super) fn darker_than(&self, threshold: u8) -> u64 {
        self.0[..threshold.into()].iter().sum()
    }

    /// Parted at mid grey, or else where the picture parts itself. `None` if it has one shade.
    pub(super) fn plain_levels(&self) -> Option<Levels> {
        self.parted_at(MID_GREY).or_else(|| self.natural_levels())
    }

    /// Parted where that leaves the two sides most unlike, by Otsu's method.
    pub(super) fn natural_levels(&self) -> Option<Levels> {
        let moments = |lumas: std::ops::Range<usize>| {
            let weighed =
                lumas.map(|luma| [self.0[luma] as f64, (self.0[luma] * luma as u64) as f64]);
            weighed.fold([0.0; 2], |sums, one| [sums[0] + one[0], sums[1] + one[1]])
        };
        let spread = |threshold: &u8| {
            let ([dark, dark_sum], [light, light_sum]) =
                (moments(0..usize::from(*threshold)), moments(usize::from(*threshold)..256));
            (dark_sum * light - light_sum * dark).powi(2) / (dark * light).max(1.0)
        };
        let thresholds = (1..=u8::MAX).filter(|&threshold| self.count(threshold) > 0);
        let best = thresholds
            .map(|threshold| (spread(&threshold), threshold))
            .max_by(|a, b| a.0.total_cmp(&b.0))?;
        let levels = self.parted_at(best.1)?;
        Some(Levels { middle: levels.wall.midpoint(levels.floor) + 1, ..levels })
    }

    fn parted_at(&self, middle: u8) -> Option<Levels> {
        let median = |lumas: std::ops::RangeInclusive<u8>| {
            let (all, mut passed) = (lumas.clone().map(|luma| self.count(luma)).sum::<u64>(), 0);
            lumas.into_iter().find(|&luma| {
                passed += self.count(luma);
                2 * passed > all
            })
        };
        Some(Levels { wall: median(0..=middle - 1)?, middle, floor: median(middle..=u8::MAX)? })
    }
}
