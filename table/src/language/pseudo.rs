//! The pseudo-language.

use std::borrow::Cow;

const SMALL: &str = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/// Leaves no plain letter, and doubles enough of them to be 40% longer.
pub fn stretch(text: &str) -> Cow<'_, str> {
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let (mut stretched, mut seen) = (String::new(), 0);
    for sign in text.chars() {
        let accented = match sign {
            'a'..='z' => SMALL.chars().nth(sign as usize - 'a' as usize),
            'A'..='Z' => CAPITAL.chars().nth(sign as usize - 'A' as usize),
            _ => None,
        };
        stretched.push(accented.unwrap_or(sign));
        if let Some(accented) = accented {
            let copies = extra * (seen + 1) / letters - extra * seen / letters;
            stretched.extend(accented.to_lowercase().cycle().take(copies));
            seen += 1;
        }
    }
    stretched.into()
}
