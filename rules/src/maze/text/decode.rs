//! From text, however it was saved, to lines.

/// A line that is not blank.
pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    /// The spaces or tabs before `text`.
    pub indent: usize,
    /// With no space at either end, every kind of space but a tab made a plain one, and `█` a `#`.
    pub text: Vec<char>,
    /// Its columns, with the blanks at both ends.
    pub length: usize,
}

impl Line {
    /// The columns up to its last character.
    pub fn end(&self) -> usize {
        self.indent + self.text.len()
    }
}

pub(super) fn lines(text: &str) -> Vec<Line> {
    let text = text.replace(is_invisible, "");
    let ended = text.split('\n');
    let lines = ended.flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).filter_map(line).collect()
}

fn line((number, text): (usize, &str)) -> Option<Line> {
    let plain = |c| match c {
        '█' => '#',
        _ if is_space(c) => ' ',
        _ => c,
    };
    let chars: Vec<_> = text.chars().map(plain).collect();
    let indent = chars.iter().position(|c| !c.is_whitespace())?;
    let end = chars.iter().rposition(|c| !c.is_whitespace())?;
    Some(Line {
        number,
        indent,
        text: chars[indent..=end].to_vec(),
        length: chars.len(),
    })
}

/// A zero-width space of either kind, the end-of-file mark of DOS, or the NUL that follows each
/// character of a drawing in UTF-16 that has no byte order mark.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}' | '\0')
}

/// A byte that is not UTF-8 counts too: in a drawing it is some code page's no-break space.
fn is_space(c: char) -> bool {
    (c.is_whitespace() && c != '\t') || c == char::REPLACEMENT_CHARACTER
}
