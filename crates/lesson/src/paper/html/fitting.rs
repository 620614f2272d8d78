//! Fitting text and boxes to a page. Lengths are in the page's own unit of 4 mm.
//!
//! A page served with a strict security policy may have no inline styles. So sizes come from one
//! scale, and `paper.css` has a rule for each step of it.

/// The width of a page, and the height that is left under its heading.
pub const WIDTH: f32 = 46.0;
pub const HEIGHT: f32 = 53.0;
/// The height of a line, and the side of a picture, as multiples of their type size.
pub const LINE: f32 = 1.25;
pub const PICTURE: f32 = 3.0;

/// A type size, in tenths of the unit. 10 is about 11 points.
pub type Size = u8;

const SCALE: [Size; 15] = [34, 30, 26, 23, 20, 18, 16, 14, 12, 11, 10, 9, 8, 7, 6];
pub const SMALLEST: Size = 6;

/// A width and a height.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    pub width: f32,
    pub height: f32,
}

pub fn units(size: Size) -> f32 {
    f32::from(size) / 10.0
}

/// The largest size, up to `most`, that `fits`. It is the smallest of all if none does.
pub fn largest(most: Size, fits: impl Fn(f32) -> bool) -> Size {
    SCALE.into_iter().find(|&size| size <= most && fits(units(size))).unwrap_or(SMALLEST)
}

/// About how wide `text` is at a size of one unit. The estimate errs on the wide side.
pub fn width_of(text: &str) -> f32 {
    let width = |c: char| match c {
        ' ' | 'i' | 'l' | 'I' | 'í' | 'Í' | '.' | ',' | '\'' => 0.32,
        'm' | 'w' | 'M' | 'W' => 0.95,
        '\u{2e80}'.. | '\u{b80}'..='\u{d7f}' => 1.05,
        _ if c.is_lowercase() => 0.56,
        _ => 0.72,
    };
    text.chars().map(width).sum()
}

/// How many lines these words take in `width`, with `space` between them. A word that is wider
/// than a line is broken.
pub fn lines(words: impl Iterator<Item = f32>, space: f32, width: f32) -> f32 {
    let (mut lines, mut used) = (0.0, f32::INFINITY);
    for word in words {
        used += space + word;
        if used > width {
            lines += (word / width).ceil().max(1.0);
            used = word % width;
        }
    }
    lines
}

/// The height of `text`, wrapped in `width` at a size of `size` units.
pub fn height_of(text: &str, size: f32, width: f32) -> f32 {
    lines(text.split_whitespace().map(width_of), width_of(" "), width / size) * LINE * size
}

/// The largest size, up to `most`, at which `text` fits `room` with no word broken.
pub fn text_size(text: &str, room: Room, most: Size) -> Size {
    // A script that has no spaces may be broken anywhere.
    let words = text.split([' ', '-']).filter(|word| !word.contains(|c| c >= '\u{2e80}'));
    let widest = words.map(width_of).fold(0.0, f32::max);
    largest(most, |size| {
        widest * size <= room.width && height_of(text, size, room.width) <= room.height
    })
}

/// The size of a picture that is at most `side` across.
pub fn picture_size(side: f32) -> Size {
    largest(Size::MAX, |size| size * PICTURE <= side)
}

/// The size that most of `sizes` can have. One long text then shrinks alone, and the rest match.
pub fn usual_size(sizes: impl Iterator<Item = Size>) -> Size {
    let mut sizes = Vec::from_iter(sizes);
    sizes.sort_unstable();
    sizes.get(sizes.len() / 4).copied().unwrap_or(SMALLEST)
}

/// Boxes of one size, in rows and columns that fill each page.
#[derive(Debug, Clone, Copy)]
pub struct Boxes {
    pub columns: usize,
    pub rows: usize,
    /// The room inside each box.
    pub room: Room,
}

impl Boxes {
    /// The tallest that a box gets, however few there are.
    const TALLEST: f32 = 18.0;
    /// What a box loses in each direction to its border, its padding and the gap beside it.
    const FRAME: f32 = 1.5;

    /// Lays `count` boxes out on pages that have `height` for them. Each of the `shapes` is a
    /// number of columns and the most rows. Of those whose boxes are `roomy`, it takes the first
    /// that needs the fewest pages. If none is, it takes the last.
    pub fn new(
        count: usize,
        height: f32,
        shapes: &[(usize, usize)],
        roomy: impl Fn(Room) -> bool,
    ) -> Self {
        let shaped = |&(columns, most_rows): &(usize, usize)| {
            let all_rows = count.max(1).div_ceil(columns);
            let rows = all_rows.div_ceil(all_rows.div_ceil(most_rows));
            let height = (height / rows as f32).min(Self::TALLEST) - Self::FRAME;
            Self {
                columns,
                rows,
                room: Room { width: WIDTH / columns as f32 - Self::FRAME - 0.5, height },
            }
        };
        let fitting = shapes.iter().map(shaped).filter(|boxes| roomy(boxes.room));
        let best = fitting.min_by_key(|boxes| count.div_ceil(boxes.per_page()));
        best.unwrap_or_else(|| shaped(&shapes[shapes.len() - 1]))
    }

    pub fn per_page(&self) -> usize {
        self.columns * self.rows
    }
}
