//! Making a stranger's text safe to show, and finding what a misspelt word meant.

/// The text with a space for each control character or direction mark. Line breaks stay.
pub fn clean(text: &str) -> String {
    let unsafe_to_show = |c: char| {
        c != '\n'
            && (c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'))
    };
    text.replace(unsafe_to_show, " ")
}

/// As [`clean`], on one line.
pub fn clean_line(text: &str) -> String {
    clean(text).replace('\n', " ")
}

/// The longest start of `text` that has whole characters and at most `bytes` bytes.
pub fn cut(text: &str, bytes: usize) -> &str {
    let end = (0..=bytes.min(text.len())).rev().find(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// Something that a user typed, short and clean, in backticks.
pub fn quoted(text: &str) -> String {
    let start = cut(text, 60);
    format!("`{}{}`", clean_line(start), if start.len() < text.len() { "…" } else { "" })
}

/// "did you mean `x`?" if one of `known` is near `word`, and otherwise the whole list.
pub fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word = cut(word, 60).to_lowercase();
    let known: Vec<&str> = known.into_iter().collect();
    let nearest = (known.iter())
        .map(|name| (strsim::damerau_levenshtein(&word, &name.to_lowercase()), name))
        .min_by_key(|&(distance, _)| distance);
    match nearest {
        Some((distance, name)) if distance <= 2 && distance < word.len() => {
            format!("did you mean `{name}`?")
        }
        _ => format!("use one of: {}", known.join(", ")),
    }
}
