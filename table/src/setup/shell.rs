//! Writes a user's text as one word for this system's shell, which must not obey any of it.

/// `None` if there is no safe way to write it.
pub(super) fn quoted(text: &str) -> Option<String> {
    match cfg!(windows) {
        true => for_windows(text),
        false => for_posix(text),
    }
}

/// Control characters are spelt out, since a terminal obeys those pasted into it.
fn for_posix(text: &str) -> Option<String> {
    let plain = shlex::try_quote(text).ok()?;
    if !text.contains(char::is_control) {
        return Some(plain.into());
    }
    let spell = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("\\{byte:03o}"),
    };
    let spelt: String = text.bytes().map(spell).collect();
    Some(format!("$'{spelt}'"))
}

/// It may be pasted into cmd or PowerShell. They agree on double quotes, but on no escape for the
/// few characters that one of them still obeys there.
fn for_windows(text: &str) -> Option<String> {
    let obeyed = |c: char| c.is_control() || "\"“”„%$`".contains(c);
    if text.is_empty() || text.contains(obeyed) || text.ends_with('\\') {
        return None;
    }
    Some(match text.chars().all(|c| c.is_ascii_alphanumeric()) {
        true => text.to_owned(),
        false => format!("\"{text}\""),
    })
}

#[cfg(test)]
mod tests {
    use super::for_windows;

    #[test]
    fn windows_gets_double_quotes_or_nothing() {
        assert_eq!(for_windows("09af").unwrap(), "09af");
        for text in ["two words", "O'Brien", r"a\b", "a&b|c;(d)^>e", "Zoë"] {
            assert_eq!(for_windows(text).unwrap(), format!("\"{text}\""));
        }
        for text in ["\"&a", "”;a", "%PATH%", "$(a)", "`n", "a\nb", r"a\", ""] {
            assert_eq!(for_windows(text), None, "{text}");
        }
    }
}
