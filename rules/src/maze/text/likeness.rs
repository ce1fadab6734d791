//! Tells a grid of tiles from damaged block art, which has the same characters.

use super::find::commonest;
use crate::Cell;

/// Even the smallest block art may have this many slips. A larger drawing may have more.
const FEW_SLIPS: usize = 2;
const CHARACTERS_A_SLIP: usize = 20;

const SIDES: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const CORNERS: [(isize, isize); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// Whether the rows are likelier block art with slips in it. `entrances` are the ends in the rim.
pub(super) fn may_be_block_art(rows: &[Vec<char>], entrances: &[Cell]) -> bool {
    let area: usize = rows.iter().map(Vec::len).sum();
    has_rows_of_posts(rows)
        && slips(rows) <= FEW_SLIPS.max(area / CHARACTERS_A_SLIP)
        && !is_entered_by_a_post(rows, entrances)
}

/// In block art, every second row has a post at both ends of each of its walls.
fn has_rows_of_posts(rows: &[Vec<char>]) -> bool {
    let may_hold_posts = |row: &Vec<char>| {
        let mut walls = (1..row.len()).step_by(2).filter(|&x| row[x] == '#');
        walls.all(|x| row[x - 1] == '#' && row.get(x + 1).is_none_or(|&c| c == '#'))
    };
    let fitting = rows
        .windows(2)
        .filter(|pair| pair.iter().any(may_hold_posts));
    2 * fitting.count() >= rows.len() - 1
}

/// An entrance where block art has a post was meant, if all else is flawless.
fn is_entered_by_a_post(rows: &[Vec<char>], entrances: &[Cell]) -> bool {
    let mut closed = rows.to_vec();
    for entrance in entrances {
        let (row, x) = (
            &mut closed[usize::from(entrance.y)],
            usize::from(entrance.x),
        );
        row.resize(row.len().max(x + 1), ' ');
        row[x] = '#';
    }
    let is_post = |cell: &Cell| cell.x.is_multiple_of(2) && cell.y.is_multiple_of(2);
    let is_square = closed.iter().all(|row| row.len() == closed[0].len());
    entrances.iter().any(is_post) && is_square && slips(&closed) == 0
}

/// The fewest slips that would make these rows out of block art. A character that is out of place
/// is one, and so is a row that is lost, doubled or of another length.
fn slips(rows: &[Vec<char>]) -> usize {
    let indent = |row: &Vec<char>| row.iter().take_while(|&&c| c == ' ').count();
    let margin = commonest(rows.iter().map(indent)).unwrap_or(0);
    let end = commonest(rows.iter().map(Vec::len)).unwrap_or(0);
    // The least so far, if the latest row was one of posts, and if it was one of cells.
    let (mut posts, mut cells) = (1, 0);
    for (y, row) in rows.iter().enumerate() {
        let rock = |x: usize, (dx, dy): (isize, isize)| {
            let at = || {
                rows.get(y.checked_add_signed(dy)?)?
                    .get(x.checked_add_signed(dx)?)
            };
            at() == Some(&'#')
        };
        // A post may be left out where nothing touches it, and rock is walled in.
        let lost_post =
            |&x: &usize| !rock(x, (0, 0)) && SIDES.iter().chain(&CORNERS).any(|&way| rock(x, way));
        let bare_rock = |&x: &usize| rock(x, (0, 0)) && !SIDES.iter().all(|&way| rock(x, way));
        let as_posts = (margin..end).step_by(2).filter(lost_post).count();
        let as_cells = (margin + 1..end).step_by(2).filter(bare_rock).count();
        // One slip explains all of a row that has another length.
        let most = if row.len() == end { usize::MAX } else { 1 };
        let least = |in_turn: usize, out_of_turn: usize, misplaced: usize| {
            (in_turn + misplaced.min(most)).min(out_of_turn + (misplaced + 1).min(most))
        };
        (posts, cells) = (least(cells, posts, as_posts), least(posts, cells, as_cells));
    }
    posts.min(cells + 1) + usize::from(end.saturating_sub(margin).is_multiple_of(2))
}
