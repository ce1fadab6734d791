//! From bytes, however they were saved, to lines.

/// A line that is not blank.
pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    /// The spaces or tabs before `text`.
    pub indent: usize,
    /// With no space at either end, and every kind of space but a tab made a plain one.
    pub text: Vec<char>,
}

pub(super) fn lines(bytes: &[u8]) -> Vec<Line> {
    let text = utf_16(bytes).unwrap_or_else(|| eight_bit(bytes));
    let ended = text.split('\n');
    let lines = ended.flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).filter_map(line).collect()
}

fn line((number, text): (usize, &str)) -> Option<Line> {
    let seen = text.chars().filter(|&c| !is_invisible(c));
    let plain = |c: char| match c.is_whitespace() && c != '\t' {
        true => ' ',
        false => c,
    };
    let chars: Vec<_> = seen.map(plain).collect();
    let indent = chars.iter().position(|c| !c.is_whitespace())?;
    let end = chars.iter().rposition(|c| !c.is_whitespace())?;
    Some(Line {
        number,
        indent,
        text: chars[indent..=end].to_vec(),
    })
}

/// A byte order mark, a zero-width space, or the end-of-file mark of DOS.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Without a byte order mark, UTF-16 shows by the zero byte in each character of the drawing.
fn utf_16(bytes: &[u8]) -> Option<String> {
    let (pairs, _) = bytes.as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros(1) > zeros(0) + pairs.len() / 8 => u16::from_le_bytes,
        _ if zeros(0) > zeros(1) + pairs.len() / 8 => u16::from_be_bytes,
        _ => return None,
    };
    let units: Vec<_> = pairs.iter().map(|&pair| unit(pair)).collect();
    Some(String::from_utf16_lossy(&units))
}

/// UTF-8, with stray bytes taken as Latin-1: that is right for a no-break space in most code
/// pages, and the rest can only be in a title or notes.
fn eight_bit(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
    }
    text
}
