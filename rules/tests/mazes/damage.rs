//! Damaged text is refused or read, and never panics or passes for a smaller maze.

use proptest::sample::{Index, select};

use super::*;

const SYMBOLS: &[u8] = b"#### +-|oSEGKDL.x\t\n\r\0\xa0\xff";

fn any_text() -> impl Strategy<Value = (Maze, String)> {
    (any_maze(8), any::<bool>()).prop_map(|(maze, dashes)| {
        let text = match dashes && maze.key().is_none() {
            true => in_dashes(&maze.to_string(), '+', 3),
            false => maze.to_string(),
        };
        (maze, text)
    })
}

/// Overwrites, inserts or removes a byte.
fn any_slip() -> impl Strategy<Value = (u8, Index, u8)> {
    (0..3_u8, any::<Index>(), select(SYMBOLS))
}

fn slip(bytes: &mut Vec<u8>, (kind, place, symbol): (u8, Index, u8)) {
    let at = place.index(bytes.len());
    match kind {
        0 => bytes[at] = symbol,
        1 => bytes.insert(at, symbol),
        _ => drop(bytes.remove(at)),
    }
}

fn assert_sound(bytes: &[u8]) {
    match Maze::read(bytes) {
        Ok(read) => assert_eq!(Maze::read(read.maze.to_string()), Ok(read.maze.into())),
        Err(BadText::Line(line, _)) => {
            let lines = bytes.split(|byte| b"\r\n".contains(byte)).count();
            assert!((1..=lines).contains(&line));
        }
        Err(_) => {}
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn one_slip_never_changes_the_size_unnoticed((maze, text) in any_text(), damage in any_slip()) {
        let mut bytes = text.into_bytes();
        slip(&mut bytes, damage);
        if let Ok(read) = Maze::read(&bytes) {
            let shown = String::from_utf8_lossy(&bytes);
            prop_assert_eq!(read.maze.size(), maze.size(), "\n{}", shown);
        }
    }

    #[test]
    fn a_drawing_cut_short_is_refused_or_noted((maze, text) in any_text(), cut: Index) {
        let text = &text[..cut.index(text.len())];
        if let Ok(read) = Maze::read(text) {
            let same_walls = read.maze.edges() == maze.edges();
            // A cut at the end of a row, or in the rock below a solid one, can leave a whole maze.
            let rows: Vec<_> = text.lines().collect();
            let looks_whole = rows[rows.len() - 1].len() == rows[0].len() || rows[1..].contains(&rows[0]);
            prop_assert!(same_walls || looks_whole || !read.notices.is_empty(), "\n{}", text);
        }
    }

    #[test]
    fn heavy_damage_is_survived((_, text) in any_text(), damage in prop::collection::vec(any_slip(), 1..12)) {
        let mut bytes = text.into_bytes();
        damage.into_iter().for_each(|damage| slip(&mut bytes, damage));
        assert_sound(&bytes);
    }

    #[test]
    fn noise_is_survived(rows in prop::collection::vec(prop::collection::vec(select(&SYMBOLS[..13]), 0..9), 0..12)) {
        assert_sound(&rows.join(&b'\n'));
    }
}
