//! Finding tags in a text, and their values.

/// Tags that are recognised even without quotes round their values.
const WELL_KNOWN: [&str; 9] =
    ["Event", "Site", "Date", "Round", "Black", "White", "Result", "FEN", "GameType"];
/// A value may go on over this many more lines, if a quote and a bracket then close it.
const MOST_FURTHER_LINES: usize = 8;

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„')
}

pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\u{a0}'])
}

/// The value of the tag with a name in any case, or nothing.
pub(super) fn value<'a>(tags: &'a [(String, String)], wanted: &str) -> &'a str {
    tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map_or("", |(_, value)| value)
}

/// If the text starts like a tag, the tag's name and what follows it.
pub(super) fn tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = skip_spaces(text.strip_prefix('[')?);
    let length = inside.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count();
    let (name, rest) = (&inside[..length], skip_spaces(&inside[length..]));
    (length > 0 && rest.starts_with(is_quote) || WELL_KNOWN.contains(&name)).then_some((name, rest))
}

/// Where in the text a line first begins with a tag.
pub(super) fn next_tag_line(text: &str) -> Option<usize> {
    let mut line_ends = text.match_indices('\n').map(|(index, _)| index);
    line_ends.find(|index| tag_name(skip_spaces(&text[index + 1..])).is_some())
}

/// Splits what follows a tag's name into its value and the text after the tag. People leave quotes in
/// names unescaped, so only one that a bracket follows ends the value; failing that, its first line does.
pub(super) fn tag_value(text: &str) -> (&str, &str) {
    let quoted = text.strip_prefix(is_quote);
    let (body, mut escaped) = (quoted.unwrap_or(text), false);
    let closes = |character| character == '"' || (is_quote(character) && !text.starts_with('"'));
    let (mut first_line, mut lines) = (body.len(), 0);
    for (index, character) in body.char_indices() {
        let after = &body[index + character.len_utf8()..];
        match character {
            '\n' => {
                (first_line, lines) = (first_line.min(index), lines + 1);
                let looks_closed = body[..index].trim_end().ends_with([']', '"']);
                if quoted.is_none() || looks_closed || lines > MOST_FURTHER_LINES {
                    break;
                }
            }
            '[' | '{' if lines > 0 => break,
            ']' if quoted.is_none() => return (body[..index].trim(), after),
            _ if closes(character) && !escaped => {
                if let Some(after) = skip_spaces(after).strip_prefix(']') {
                    return (&body[..index], after);
                }
            }
            _ => {}
        }
        escaped = character == '\\' && !escaped;
    }
    (body[..first_line].trim_end().trim_end_matches(']').trim_end_matches(is_quote), &body[first_line..])
}

/// If the text starts with PDN's set-up command, `/FEN "…"/`, its position and the text after it.
pub(super) fn setup(text: &str) -> Option<(&str, &str)> {
    let inside = skip_spaces(text.strip_prefix('/')?).strip_prefix("FEN")?;
    let end = inside.find(['/', '\n']).unwrap_or(inside.len());
    let (fen, after) = inside.split_at(end);
    Some((fen.trim().trim_matches(is_quote), after.strip_prefix('/').unwrap_or(after)))
}

/// A value without its backslashes, and on one line.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut characters) = (String::with_capacity(value.len()), value.chars().peekable());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && matches!(next, '\\' | '"'));
        text.push(if character == '\n' { ' ' } else { escaped.unwrap_or(character) });
    }
    text
}
