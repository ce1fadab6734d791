//! Splits a command into words, as the users of each system write them.

/// `None` if the text ends within quotes, or in the middle of an escape.
pub(super) fn split(text: &str) -> Option<Vec<String>> {
    match cfg!(windows) {
        true => split_for_windows(text),
        false => shlex::split(text),
    }
}

/// A backslash parts folders and escapes nothing. Single quotes are taken as well as double ones,
/// since the command is often within double quotes itself, but only at a word's ends or after `=`:
/// elsewhere they are apostrophes. Two double quotes in a row, within double quotes, stand for one.
fn split_for_windows(text: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let (mut word, mut quote) = (None::<String>, None);
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let begins = word.as_ref().is_none_or(|word| word.ends_with('='));
        let ends = chars.peek().is_none_or(|next| next.is_whitespace());
        match (quote, c) {
            (None, _) if c.is_whitespace() => {
                words.extend(word.take());
                continue;
            }
            (None, '"') => quote = Some(c),
            (None, '\'') if begins => quote = Some(c),
            (Some('"'), '"') if chars.next_if_eq(&'"').is_none() => quote = None,
            (Some('\''), '\'') if ends => quote = None,
            _ => word.get_or_insert_default().push(c),
        }
        // Quotes with nothing between them are a word too.
        word.get_or_insert_default();
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::split_for_windows;

    #[test]
    fn windows_paths_keep_their_backslashes_and_apostrophes() {
        let cases: [(&str, &[&str]); 9] = [
            (r"'C:\my bots\a.exe' -v", &[r"C:\my bots\a.exe", "-v"]),
            (r#""C:\my bots\a.exe""#, &[r"C:\my bots\a.exe"]),
            (r"py C:\O'Brien\a.py", &["py", r"C:\O'Brien\a.py"]),
            (r"'C:\Pat O'Brien\a.exe'", &[r"C:\Pat O'Brien\a.exe"]),
            (
                r"C:\Jones'\a \\nas\O'Day",
                &[r"C:\Jones'\a", r"\\nas\O'Day"],
            ),
            (r#"C:\"my bots"\a "D:\""#, &[r"C:\my bots\a", r"D:\"]),
            (r#"a --name='b, c' "" ''"#, &["a", "--name=b, c", "", ""]),
            (r#"a '"b"' """c"" d""#, &["a", r#""b""#, r#""c" d"#]),
            (" \t", &[]),
        ];
        for (text, words) in cases {
            assert_eq!(split_for_windows(text).unwrap(), words, "{text}");
        }
    }

    #[test]
    fn windows_quotes_must_be_closed() {
        for text in [r"'C:\my bots", r#"a "b"#, r"'C:\O'Brien", "'"] {
            assert_eq!(split_for_windows(text), None, "{text}");
        }
    }
}
