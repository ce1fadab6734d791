//! A file as people save or type it gives the same maze as the clean one.

use super::*;

const PLAIN: &str = "\
#########
#S  #   #
### # # #
#   #K# #
# #L### #
#      E#
#########
";

const UNMARKED: &str = "\
#######
#   # #
### # #
#     #
# #####
#     #
#######
";

fn read(text: &str) -> NotedMaze {
    Maze::read(text).unwrap_or_else(|why| panic!("{why}\n{text}"))
}

/// The start and the exits by name, and the notices.
fn ends(text: &str) -> (String, Vec<Notice>) {
    let NotedMaze { maze, notices, .. } = read(text);
    let exits: Vec<_> = maze.exits().iter().map(Cell::to_string).collect();
    (format!("{} to {}", maze.start(), exits.join(" ")), notices)
}

/// Overwrites characters, by column and row from 0.
fn with(text: &str, changes: &[(usize, usize, char)]) -> String {
    let mut rows: Vec<Vec<_>> = text.lines().map(|row| row.chars().collect()).collect();
    changes.iter().for_each(|&(x, y, c)| rows[y][x] = c);
    let row = |row: &Vec<char>| String::from_iter(row) + "\n";
    rows.iter().map(row).collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let width = text.lines().next().unwrap().len();
    let rule = "#".repeat(width);
    let indented = each_line(text, |line| format!("    {line}"));
    let mut texts = vec![
        text.to_lowercase(),
        text.to_uppercase(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', "\n\n"),
        text.replace('\n', " \t \n"),
        text.replace(' ', "\u{a0}"),
        text.trim_end().to_owned(),
        format!("\u{feff}{text}\u{1a}"),
        each_line(text, |line| line.trim_end().to_owned()),
        each_line(text, |line| format!("\t{line}")),
        indented.trim().to_owned(),
        indented,
    ];
    let notes = [
        "Sunday's maze",
        "# Maze 3",
        "### Level 2 ###",
        "## 2 ##",
        "Лабиринт 迷路",
        "S = start, E = exit, # = wall",
        "good to go on",
        "```",
        "Title\n-----",
        "| a | b |",
        "+++",
        "##########\n# Easy 1 #\n##########",
        &format!("{}\n", "-".repeat(width)),
    ];
    for note in notes {
        texts.extend([
            format!("{note}\n{text}"),
            format!("{note}\n\n{text}\n{note}"),
        ]);
    }
    if text.starts_with(&rule) {
        texts.push(format!("{rule}\nThe crypt\n{rule}\n\nBy night\n{text}"));
    }

    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let latin_1 = |text: String| text.chars().map(|c| c as u8).collect();
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    for text in [text, &format!("\u{feff}Ré\r\n{text}")] {
        files.extend([wide(text, u16::to_le_bytes), wide(text, u16::to_be_bytes)]);
    }
    files.push(latin_1(format!("Château\n{}", text.replace(' ', "\u{a0}"))));
    files.push([b"\x96\xc0\x98\x48\n", text.as_bytes(), b"\xcb\xe0\xe1"].concat());
    files
}

fn assert_same_however_saved(text: &str) {
    let clean = read(text);
    for file in as_saved(text) {
        let shown = String::from_utf8_lossy(&file);
        assert_eq!(Maze::read(&file).as_ref(), Ok(&clean), "\n{shown}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn how_it_was_saved_changes_nothing(maze in any_maze(10), post in prop::sample::select(&['+', 'o']), cell in 2..=3_usize) {
        let blocks = maze.to_string();
        assert_same_however_saved(&blocks);
        if maze.key().is_none() {
            let dashes = in_dashes(&blocks, post, cell);
            prop_assert_eq!(read(&dashes).maze, maze);
            assert_same_however_saved(&dashes);
        }
    }
}

#[test]
fn block_art_is_read_piece_by_piece() {
    let maze = read(PLAIN).maze;
    let board = maze.board();
    assert_eq!(board.size, Size::new(4, 3).unwrap());
    assert_eq!(board.key, Some(Cell::new(2, 1)));
    assert_eq!(
        maze.side(Cell::new(1, 1), Direction::South),
        EdgeKind::LockedDoor
    );
    assert_eq!((maze.walls().count(), maze.shortest()), (5, 7));
    assert_eq!(maze.to_string(), PLAIN);
}

#[test]
fn a_line_ruled_against_the_rim_is_no_row() {
    let rule = "#########";
    assert_eq!(read(&format!("{rule}\n{PLAIN}{rule}\n")), read(PLAIN));
}

#[test]
fn a_block_in_a_cell_is_rock_and_a_free_post_may_be_left_out() {
    let drawn = "#######\n#S   ##\n#   # #\n#     #\n# # # #\n#    E#\n#######";
    let walled = with(drawn, &[(5, 1, ' '), (4, 1, '#'), (5, 2, '#'), (2, 2, '#')]);
    assert_eq!(read(drawn).maze.to_string(), walled);
}

#[test]
fn two_gaps_in_the_rim_are_the_start_and_the_exit() {
    let cases = [
        ([(5, 0), (1, 6)], "C1 to A3"),
        ([(6, 1), (0, 5)], "C1 to A3"),
        ([(0, 1), (6, 5)], "A1 to C3"),
        ([(0, 3), (6, 3)], "A2 to C2"),
    ];
    for (gaps, wanted) in cases {
        let blocks = with(UNMARKED, &gaps.map(|(x, y)| (x, y, ' ')));
        for text in [in_dashes(&blocks, '+', 2), blocks] {
            assert_eq!(ends(&text), (wanted.to_owned(), vec![]), "\n{text}");
            let stripped = each_line(&text, |line| line.trim_end().to_owned());
            assert_eq!(read(&stripped), read(&text));
        }
    }
    assert_same_however_saved(&with(UNMARKED, &[(5, 0, ' '), (6, 5, ' ')]));
}

#[test]
fn ends_that_are_left_out_are_settled() {
    use Notice::{ExitChosen, RimClosed, StartChosen};
    let [a1, b2, c1, c3] = [[0, 0], [1, 1], [2, 0], [2, 2]].map(Cell::from);
    let cases: [(&[_], _, &[_]); 8] = [
        (&[], "A1 to C3", &[StartChosen(a1), ExitChosen(c3)]),
        (
            &[(3, 0, ' ')],
            "A1 to C3",
            &[StartChosen(a1), ExitChosen(c3), RimClosed],
        ),
        (&[(5, 0, 's'), (0, 5, 'e')], "C1 to A3", &[]),
        (&[(3, 3, 'S')], "B2 to C3", &[ExitChosen(c3)]),
        (&[(3, 3, 'S'), (5, 0, ' ')], "B2 to C1", &[ExitChosen(c1)]),
        (
            &[(3, 3, 'G'), (5, 1, 'G')],
            "A1 to C1 B2",
            &[StartChosen(a1)],
        ),
        (
            &[(1, 4, '#')],
            "C1 to A1",
            &[StartChosen(c1), ExitChosen(a1)],
        ),
        (
            &[(1, 1, 'S'), (2, 3, '#'), (4, 3, '#')],
            "A1 to B2",
            &[ExitChosen(b2)],
        ),
    ];
    for (changes, wanted, notices) in cases {
        let text = with(UNMARKED, changes);
        assert_eq!(ends(&text), (wanted.into(), notices.into()), "\n{text}");
    }
}

#[test]
fn a_locked_door_gets_a_key_halfway_to_it_and_before_any_exit() {
    let key = |changes: &[_]| {
        let noted = read(&with(UNMARKED, changes));
        let key = noted.maze.key().unwrap();
        assert_eq!(noted.notices.last(), Some(&Notice::KeyChosen(key)));
        key.to_string()
    };
    assert_eq!(key(&[(1, 1, 'S'), (5, 5, 'E'), (5, 4, 'L')]), "B1");
    assert_eq!(key(&[(5, 5, 'S'), (1, 1, 'E'), (4, 1, 'L')]), "A3");
    assert_eq!(key(&[(1, 1, 'S'), (5, 5, 'E'), (1, 2, 'L')]), "B1");
    assert_eq!(key(&[(5, 5, 'S'), (1, 5, 'E'), (4, 1, 'L')]), "B3");
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let row = |old, new| PLAIN.replacen(old, new, 1);
    let changed = |changes: &[_]| with(PLAIN, changes);
    let dashes = in_dashes(UNMARKED, '+', 3);
    let wide = format!("{0}\n#{1}#\n{0}", "#".repeat(131), " ".repeat(129));
    let cases = [
        (row("#S  #", "#S #"), "line 2: the row is ragged"),
        (row("#K# #", "#K#"), "line 4: the row is ragged"),
        (row("#K# #", "#K#  #"), "line 4: the row is ragged"),
        (
            row("#K# #", "#K# #  <- the key"),
            "line 4: the row is ragged",
        ),
        (row("#########", "########"), "line 1: the row is ragged"),
        (
            row("E#\n#########", "E#\n##########"),
            "line 7: the row is ragged",
        ),
        (row("#S  #", "#S\t#"), "line 2: there is a tab in column 3"),
        (
            changed(&[(4, 0, '?')]),
            "line 1: unknown character '?' in column 5",
        ),
        (
            changed(&[(4, 6, 'é')]),
            "line 7: unknown character 'é' in column 5",
        ),
        (
            row("#      E#", "#outside#"),
            "line 6: unknown character 'o'",
        ),
        (
            with(&in_dashes(UNMARKED, '+', 2), &[(3, 3, '.')]),
            "line 4: '.' in column 4 marks an unknown wall",
        ),
        (
            changed(&[(1, 5, 's')]),
            "line 6: there are several starts (another is on line 2)",
        ),
        (
            format!("{PLAIN}\n{PLAIN}"),
            "line 10: there are several starts",
        ),
        (changed(&[(1, 5, 'K')]), "line 6: there are several keys"),
        (
            changed(&[(1, 5, 'D')]),
            "line 6: 'D' in column 2 stands where a space",
        ),
        (
            changed(&[(2, 2, ' ')]),
            "line 3: ' ' in column 3 stands where a post",
        ),
        (
            changed(&[(6, 5, '#')]),
            "line 6: the exit at D3 cannot be reached",
        ),
        (
            changed(&[(5, 2, '#')]),
            "line 4: the key at C2 cannot be reached",
        ),
        (
            row("### # # #\n", ""),
            "line 3: rows of posts and rows of cells",
        ),
        (row("#########\n", ""), "line 1: the rim should be here"),
        (row("E#\n#########", "E#"), "line 6: the rim should be here"),
        (
            "#####\n#S  #\n### #\n#E  #\n#####".into(),
            "line 1: the maze is 2x2",
        ),
        (wide, "line 1: the maze is 65x1"),
        (
            "########\n#S    E#\n########".into(),
            "line 1: a row 8 characters wide",
        ),
        ("#######\n".repeat(7), "line 2: there is no room"),
        (
            with(&dashes, &[(2, 2, ' ')]),
            "line 3: ' ' in column 3 stands where a wall",
        ),
        (
            with(&dashes, &[(3, 3, '|')]),
            "line 4: '|' in column 4 stands where a space",
        ),
        (
            format!("Title\n\n{}", changed(&[(1, 3, 'x')])),
            "line 6: unknown character",
        ),
        (String::new(), "it holds no maze"),
        ("Dear diary,\nno maze today.".into(), "it holds no maze"),
        (
            PLAIN.to_owned() + &" ".repeat(Maze::MOST_TEXT),
            "it is over 1 MiB",
        ),
    ];
    for (text, wanted) in cases {
        let refusal = Maze::read(&text).expect_err(wanted).to_string();
        assert!(refusal.starts_with(wanted), "{refusal}\n{text}");
    }
}

#[test]
fn two_mazes_in_one_file_are_never_read_as_one_in_silence() {
    let dashes = |text| in_dashes(text, '+', 3);
    let wide = read(PLAIN).maze.to_string().replace(['K', 'L'], " ");
    let drawings = [PLAIN, UNMARKED, &dashes(UNMARKED), &dashes(&wide)].map(str::to_owned);
    for (one, other) in drawings
        .iter()
        .flat_map(|a| drawings.iter().map(move |b| (a, b)))
    {
        for between in ["", "\n", "\nLevel two\n"] {
            let text = format!("{one}{between}{other}");
            let Ok(noted) = Maze::read(&text) else {
                assert!(!between.contains("Level"), "refused:\n{text}");
                continue;
            };
            let Some(&Notice::SeveralMazes(line)) = noted.notices.first() else {
                panic!("no notice:\n{text}");
            };
            let named = if line == 1 { one } else { other };
            assert_eq!(noted.maze, read(named).maze, "\n{text}");
        }
    }
}

#[test]
fn dots_solid_blocks_and_other_letters_draw_the_same_maze() {
    let lettered = PLAIN.replace('S', "A").replace('E', "B");
    for text in [PLAIN.replace(' ', "."), PLAIN.replace('#', "█"), lettered] {
        assert_eq!(read(&text), read(PLAIN), "{text}");
    }
}

#[test]
fn an_entrance_may_take_a_corner_post_away() {
    let (near, far) = ([(0, 0), (1, 0), (0, 1)], [(6, 6), (5, 6), (6, 5)]);
    for gaps in [[&near[..], &far[1..2]], [&near[1..2], &far], [&near, &far]] {
        let gaps: Vec<_> = gaps.concat().iter().map(|&(x, y)| (x, y, ' ')).collect();
        assert_eq!(read(&with(UNMARKED, &gaps)), read(UNMARKED).maze.into());
    }
}

#[test]
fn one_character_a_cell_is_read_with_a_notice() {
    let text = "A crypt\n##B###\n#    #\n## # #\n   #  \nA#####\n";
    assert_eq!(ends(text), ("A5 to C1".into(), vec![Notice::Tiles]));
    let maze = read(text).maze;
    assert_eq!(
        (maze.size().to_string(), maze.shortest()),
        ("6x5".into(), 6)
    );
}

/// The text, mirrored and turned in all eight ways.
fn every_way_round(text: &str) -> Vec<String> {
    let mut rows: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
    let turn = |turn: usize| {
        match turn % 2 {
            0 => rows.reverse(),
            _ => {
                rows = Vec::from_iter(
                    (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()),
                )
            }
        }
        rows.iter()
            .map(|row| String::from_iter(row) + "\n")
            .collect()
    };
    (0..8).map(turn).collect()
}

#[test]
fn tiles_are_read_whichever_way_round_they_are_and_with_gaps_for_ends() {
    let gap_on_a_post = "## ######\n#     # #\n### # # #\n#   #    \n#########";
    let unmarked = "######\n   ###\n##  ##\n###  #\n####  \n######";
    let open_rim = "#######\n#    E#\n# #####\n#      \n###   #\n####   \n######S";
    for (text, area, steps) in [
        (gap_on_a_post, 45, 9),
        (unmarked, 36, 8),
        (open_rim, 49, 14),
    ] {
        for text in every_way_round(text) {
            let noted = read(&text);
            assert_eq!(noted.notices, [Notice::Tiles], "\n{text}");
            assert_eq!(
                (noted.maze.size().area(), noted.maze.shortest()),
                (area, steps)
            );
            assert_eq!(read(&each_line(&text, |row| row.trim_end().into())), noted);
        }
    }
    assert_eq!(ends(unmarked).0, "A2 to F5");
}

#[test]
fn damaged_block_art_with_two_entrances_is_never_taken_for_tiles() {
    for text in every_way_round(&with(UNMARKED, &[(1, 0, ' '), (6, 5, ' ')])) {
        for at in 0..text.len() {
            let (head, tail) = text.split_at(at);
            for slip in ["", " ", "#", "\n"] {
                for text in [
                    [head, slip, tail].concat(),
                    [head, slip, &tail[1..]].concat(),
                ] {
                    let notices = Maze::read(&text).map_or(Vec::new(), |noted| noted.notices);
                    assert!(!notices.contains(&Notice::Tiles), "\n{text}");
                }
            }
        }
    }
}

#[test]
fn a_row_that_is_as_wide_as_the_others_is_never_called_ragged() {
    for (x, y) in (0..9).flat_map(|x| (0..7).map(move |y| (x, y))) {
        for blanks in [&[(x, y, ' ')][..], &[(x, y, ' '), (8 - x, y, ' ')]] {
            let text = with(PLAIN, blanks);
            let refusal = Maze::read(&text).err().map(|why| why.to_string());
            assert!(
                !refusal.is_some_and(|why| why.contains("ragged")),
                "\n{text}"
            );
        }
    }
    let refusal = Maze::read(with(PLAIN, &[(0, 2, ' ')]))
        .unwrap_err()
        .to_string();
    assert!(refusal.starts_with("line 3: the row begins or ends in blanks"));
}
