//! Tells a grid of tiles from damaged block art, which has the same characters.

use super::find::commonest;
use crate::Cell;

/// Even the smallest block art may have this many slips. A larger drawing may have more.
const FEW_SLIPS: usize = 2;
const CHARACTERS_A_SLIP: usize = 20;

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
        let solid = |x: usize| row.get(x) == Some(&'#');
        let walls_round = |x: usize| {
            let beside = [
                (x.wrapping_sub(1), y),
                (x + 1, y),
                (x, y.wrapping_sub(1)),
                (x, y + 1),
            ];
            let is_wall =
                |(x, y): &(usize, usize)| rows.get(*y).and_then(|row| row.get(*x)) == Some(&'#');
            beside.into_iter().filter(is_wall).count()
        };
        let lost_posts = (margin..end)
            .step_by(2)
            .filter(|&x| !solid(x) && walls_round(x) > 0);
        let bare_rocks = (margin + 1..end)
            .step_by(2)
            .filter(|&x| solid(x) && walls_round(x) < 4);
        // A character too many or too few moves all those after it.
        let most = if row.len() == end { usize::MAX } else { 1 };
        (posts, cells) = (
            cells.min(posts + 1) + lost_posts.count().min(most),
            posts.min(cells + 1) + bare_rocks.count().min(most),
        );
    }
    posts.min(cells + 1) + usize::from(end.saturating_sub(margin).is_multiple_of(2))
}
