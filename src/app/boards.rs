//! The pieces of a game: boards, the gallows and the keyboard, each as large as its area allows.

use super::{
    Action,
    canvas::{Canvas, middle, row},
    play::Play,
};
use crate::wording::drawing;
use letrado_rules::{GridView, HangmanView, Mark, Status, View};
use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
};

const GUTTER: u16 = 2;

pub fn grid(canvas: &mut Canvas, area: Rect, play: &Play, grid: &GridView) {
    let (boards, length, attempts) =
        (grid.boards.len() as u16, grid.length as u16, grid.attempts as u16);
    // A size is the width of a tile and the width of the gap after it.
    let width_of = |(tile, gap): (u16, u16)| (tile + gap) * length - gap;
    let fits = |&size: &(u16, u16)| (width_of(size) + GUTTER) * boards - GUTTER <= area.width;
    let pitch =
        ((area.height + 1) / attempts).clamp(1, if area.height >= 3 * attempts { 3 } else { 2 });
    let sizes = [(5, 1), (3, 1), (3, 0), (2, 0), (1, 0)].into_iter().skip(usize::from(pitch < 3));
    let (tile, gap) = sizes.into_iter().find(fits).unwrap_or((1, 0));
    let board_width = width_of((tile, gap));
    let gutter = ((area.width - (board_width * boards).min(area.width)) / boards).clamp(1, 6);
    let area = middle(
        area,
        (board_width + gutter) * boards - gutter,
        pitch * attempts - u16::from(pitch == 2),
    );

    let turned =
        play.revealing().map_or(grid.length, |(part, _)| (part * f32::from(length)) as usize);
    for (b, board) in (0..).zip(&grid.boards) {
        for (r, place) in
            (0..grid.attempts).flat_map(|r| (0..grid.length).map(move |place| (r, place)))
        {
            let column =
                if play.view.board.right_to_left { grid.length - 1 - place } else { place };
            let x = area.x + b * (board_width + gutter) + column as u16 * (tile + gap);
            let spot = Rect::new(x, area.y + r as u16 * pitch + u16::from(pitch == 3), tile, 1);
            let current = r == play.view.board.moves
                && play.view.board.status == Status::Playing
                && !board.solved;
            let (top, bottom, style) = match board.rows.get(r).map(|row| &row[place]) {
                Some(judged) if r + 1 < play.view.board.moves || place < turned => {
                    canvas.tile(spot, &judged.letter, judged.mark);
                    let fill = canvas.style(judged.mark).bg;
                    fill.map_or((" ", " ", Style::new()), |fill| ("▄", "▀", Style::new().fg(fill)))
                }
                Some(judged) => {
                    canvas.draw(spot, Line::from(&*judged.letter).centered().bold());
                    continue;
                }
                None if current => {
                    let letter =
                        Line::from(play.view.row.letters[place].unwrap_or('_').to_string())
                            .centered()
                            .bold();
                    let at_cursor = place == play.view.row.cursor;
                    canvas.draw(spot, if at_cursor { letter.reversed() } else { letter });
                    canvas.clickable(spot, Action::Cursor(place));
                    if at_cursor { ("▄", "▀", Style::new()) } else { continue }
                }
                None => {
                    canvas.draw(spot, Line::from(if board.solved { "" } else { "·" }).centered());
                    continue;
                }
            };
            for (edge, y) in [(top, spot.y.saturating_sub(1)), (bottom, spot.y + 1)]
                .into_iter()
                .filter(|_| pitch == 3)
            {
                canvas.draw(Rect { y, ..spot }, Line::styled(edge.repeat(tile.into()), style));
            }
        }
    }
}

pub fn gallows(canvas: &mut Canvas, area: Rect, play: &Play, view: &HangmanView) {
    let area = middle(area, area.width, 15);
    for (index, line) in drawing::gallows(view.stage).into_iter().enumerate() {
        canvas.draw(middle(row(area, index), 15, 1), Line::from(line));
    }
    let hearts = "♥ ".repeat((view.lives - view.misses).into()) + &"· ".repeat(view.misses.into());
    let hearts = Line::from(hearts.trim_end()).centered();
    canvas.draw(row(area, 10), if canvas.colour { hearts.red() } else { hearts });

    let board = &play.view.board;
    let cell = |(place, cell): (usize, &Option<String>)| match (cell, board.secrets.first()) {
        (Some(shown), _) => Span::from(shown.clone()).bold(),
        (None, Some(secret)) => Span::from(secret.cells[place].to_lowercase()).underlined(),
        (None, None) => Span::from("_"),
    };
    let cells: Vec<Span> = view.cells.iter().enumerate().map(cell).collect();
    for (index, line) in wrapped(&cells, usize::from(area.width / 2)).into_iter().enumerate() {
        let spaced = line.iter().flat_map(|cell| [Span::from(" "), cell.clone()]).skip(1);
        let mut line = Line::from_iter(spaced).centered();
        if board.right_to_left {
            line.spans.reverse();
        }
        canvas.draw(row(area, 12 + index), line);
    }
}

/// Breaks a phrase between its words, or else where the line is full.
fn wrapped<'a, 't>(mut cells: &'a [Span<'t>], width: usize) -> Vec<&'a [Span<'t>]> {
    let mut lines = Vec::new();
    while cells.len() > width {
        let space = cells[..=width].iter().rposition(|cell| cell.content == " ");
        lines.push(&cells[..space.unwrap_or(width)]);
        cells = &cells[space.map_or(width, |space| space + 1)..];
    }
    lines.push(cells);
    lines
}

/// Draws the keyboard. With several boards, each key has a coloured stripe for each board. When
/// colour alone does not show the marks, a row of signs below the key takes the stripes' place.
pub fn keyboard(canvas: &mut Canvas, area: Rect, view: &View) {
    let marks = |letter: char| -> Vec<Option<Mark>> {
        let tried = view.hangman.iter().map(|hangman| {
            let found = hangman.tried.iter().find(|&&(tried, _)| tried == letter);
            found.map(|&(_, hit)| if hit { Mark::Correct } else { Mark::Absent })
        });
        let boards = view.grid.iter().flat_map(|grid| &grid.boards);
        tried
            .chain(boards.map(|board| board.keys.get(&letter).copied().filter(|_| !board.solved)))
            .collect()
    };
    let pitch = if usize::from(area.height) + usize::from(canvas.plain_tiles())
        >= 2 * view.keyboard.len()
    {
        2
    } else {
        1
    };
    let split = (pitch == 2 || canvas.plain_tiles()) && view.setup.mode.secrets() > 1;
    let (key, step) = if split { (4, 5) } else { (3, 4) };
    for (index, letters) in view.keyboard.iter().enumerate() {
        let mut keys: Vec<(char, Action)> =
            letters.chars().map(|letter| (letter, Action::Type(letter.into()))).collect();
        if view.grid.is_some() && index + 1 == view.keyboard.len() {
            keys.insert(0, ('↵', Action::Confirm));
            keys.push(('←', Action::Erase));
        }
        let line = middle(row(area, index * pitch), keys.len() as u16 * step - 1, 1);
        for (place, (letter, action)) in (0..).zip(keys) {
            let spot = Rect::new(line.x + place * step, line.y, key, line.height);
            let marks = marks(letter);
            match marks.iter().copied().max().flatten() {
                Some(mark) if !split || mark == Mark::Absent => {
                    canvas.tile(spot, &letter.to_string(), mark)
                }
                best => {
                    canvas.draw(spot, Line::from(letter.to_string()).centered().bold());
                    if best.is_some() {
                        stripes(canvas, spot, &marks);
                    }
                }
            }
            canvas.clickable(Rect { height: pitch as u16, ..spot }, action);
        }
    }
}

fn stripes(canvas: &mut Canvas, key: Rect, marks: &[Option<Mark>]) {
    let width = key.width / marks.len() as u16;
    for (board, mark) in (0..).zip(marks) {
        let mark = mark.unwrap_or(Mark::Absent);
        let (stripe, style) = (Rect { x: key.x + board * width, width, ..key }, canvas.style(mark));
        if canvas.plain_tiles() {
            // Some terminals draw bold black as grey.
            canvas.buffer.set_style(stripe, style.not_bold());
        } else {
            let signs = mark.symbol().to_string().repeat(width.into());
            canvas.draw(Rect { y: key.y + 1, ..stripe }, Line::styled(signs, style));
        }
    }
}
