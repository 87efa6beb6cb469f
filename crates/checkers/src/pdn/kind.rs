//! Telling which kind of draughts a game is, and where it starts.

use super::CAPTURING_TAG;
use super::fault::Cause;
use super::replay::play;
use super::tokens::Tokens;
use super::transcript::Transcript;
use crate::rules::{Capturing, Line, Position, Variant};

/// A file that does not name its rules is judged by this many of its games.
const SAMPLED_GAMES: usize = 50;
/// Those games are looked for in this much of its text.
pub(super) const SAMPLED_BYTES: usize = 2 << 20;

/// The rules that replay most of a text's first games. A tie goes to the earlier of [`Variant::ALL`].
pub fn guess_variant(text: &str) -> Variant {
    let mut tokens = Tokens::new(text, 0);
    let games: Vec<_> =
        std::iter::from_fn(|| Transcript::read(&mut tokens, SAMPLED_BYTES)).take(SAMPLED_GAMES).collect();
    let (mut best, mut most) = (Variant::American, 0);
    for variant in Variant::ALL {
        let count = games.iter().filter(|game| fits(game, variant)).count();
        if count > most {
            (best, most) = (variant, count);
        }
        if most == games.len() {
            break;
        }
    }
    best
}

/// Whether a game speaks for these rules: by its tags, by its squares, or by being legal.
fn fits(game: &Transcript, variant: Variant) -> bool {
    match named_variant(game) {
        Ok(Some(named)) => named == variant,
        Ok(None) if uses_squares(game, 33..=50) => variant == Variant::International,
        Ok(None) => start_of(game, variant).is_ok_and(|start| play(start, game).illegal.is_none()),
        Err(_) => false,
    }
}

/// The rules that a game's tags name, if any do; or the other game that they name, and where.
pub(super) fn named_variant(game: &Transcript) -> Result<Option<Variant>, (Cause, usize)> {
    if let Some((number, at)) = game.tag("GameType").and_then(|(value, at)| Some((game_type(value)?, at))) {
        let played = Variant::ALL.into_iter().find(|variant| variant.rules().game_type == number);
        return played.map(Some).ok_or_else(|| (other_game(number), at));
    }
    if let Some((_, at)) = game.tag("Bianco").or(game.tag("Nero")) {
        return Err((Cause::OtherGame("Italian draughts".into()), at));
    }
    // Playing sites say it in words, as in "American/English" or "American pool".
    let words = game.tag("Variant").map_or(String::new(), |(value, _)| value.to_lowercase());
    Ok(Variant::ALL.into_iter().rfind(|variant| words.contains(variant.rules().name)))
}

/// The number that a `GameType` tag starts with.
pub(super) fn game_type(value: &str) -> Option<u32> {
    value.split(',').next()?.trim().parse().ok()
}

fn other_game(game_type: u32) -> Cause {
    let name = match game_type {
        0 => "chess",
        22 => "Italian draughts",
        24 => "Spanish draughts",
        27 => "Canadian draughts on a 12x12 board",
        28 => "Portuguese draughts",
        29 => "Czech draughts",
        30 => "Turkish draughts",
        31 => "Thai draughts",
        40 => "Frisian draughts",
        41 => "Spantsiretti draughts",
        _ => "another kind of draughts",
    };
    Cause::OtherGame(format!("{name} (GameType {game_type})"))
}

/// Whether a game's moves and its FEN have squares in a range. One could be a slip of the pen, so it takes two.
fn uses_squares(game: &Transcript, range: std::ops::RangeInclusive<u32>) -> bool {
    let count = |text: &str| {
        let numbers = text.split(|other: char| !other.is_ascii_digit());
        numbers.filter(|number| number.parse().is_ok_and(|number| range.contains(&number))).count()
    };
    let moves = game.moves.iter().filter(|written| !written.is_on_small_board() && count(written.text) > 0);
    let fen = game.tag("FEN").map_or("", |(fen, _)| fen);
    moves.count() >= 2
        || fen.split(':').filter(|field| !field.starts_with(['H', 'F'])).map(count).sum::<usize>() >= 2
}

/// The line that a game's moves start from, by its own rules or else by `usual`; or what is wrong, and where.
pub(super) fn start_of(game: &Transcript, usual: Variant) -> Result<Line, (Cause, usize)> {
    let named = named_variant(game)?;
    let variant = named.unwrap_or(usual);
    if named.is_none() && uses_squares(game, 51..=72) {
        return Err((Cause::OtherGame("draughts on a board larger than 10x10".into()), game.start));
    } else if named.is_none() && variant.size() == 8 && uses_squares(game, 33..=50) {
        return Err((Cause::LargerBoard(variant), game.start));
    } else if game.moves.is_empty() && game.numbers >= 2 {
        return Err((Cause::OtherGame("a game in another notation, such as chess".into()), game.start));
    }
    let mut start = Position::start(variant);
    if let Some((fen, at)) = game.tag("FEN") {
        start = Position::from_fen(fen, variant).map_err(|error| (Cause::Fen(error), at))?;
        // Where the turn is left open, it is that of whoever owns the first piece to move.
        let mover = game.moves.first().and_then(|written| start.piece_at(written.route(variant)?.first()));
        if let (true, Some(piece)) = (fen.trim_start().starts_with('?'), mover) {
            start = start.with_turn(piece.side);
        }
    }
    let optional = game.tag(CAPTURING_TAG).is_some_and(|(value, _)| value == "optional");
    Ok(Line::new(start, if optional { Capturing::Optional } else { Capturing::Compulsory }))
}
