//! The characters of a link: a version, a length, a CRC-32 and three deflated parts, in URL-safe Base64.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Deal;
use super::commands::Packed;

const VERSION: u8 = 1;
/// The version, and four bytes each of length and checksum.
const HEAD_BYTES: usize = 9;
const HEAD_LETTERS: usize = 12;
const MOST_PART_BYTES: usize = 4 << 20;
/// The longest link that is written. Browsers and chat programs all take so much.
pub const MOST_LINK_CHARACTERS: usize = 2000;

/// The deal with the kinds of commands, and then their choices and delays, each deflated.
type Parts<'a> = (&'a [u8], Option<(&'a [u8], &'a [u8])>);

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// Its end is missing.
    #[error("That link is cut short. Copy all of it, or ask for it again.")]
    Cut,
    /// It has been changed.
    #[error("That link has been edited or damaged. Ask for it again.")]
    Edited,
    /// A later release wrote it.
    #[error("That link is from a newer version of Arcade, or has been edited.")]
    Newer,
    /// It claims more than a record may hold.
    #[error("That link holds a run beyond the limits of a record.")]
    TooLong,
}

/// What follows `#KIND=` in a link or a bare code.
pub fn find_code<'a>(text: &'a str, kind: &str) -> Option<&'a str> {
    Some(text.split_once(&format!("#{kind}="))?.1)
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("numbers, strings and lists can be written")
}

/// Each part is compressed by itself, so that it gets codes that suit it.
fn deflate(value: &impl Serialize) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(&to_bytes(value), 9)
}

fn inflate<T: DeserializeOwned>(part: &[u8]) -> Result<T, LinkError> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(part, MOST_PART_BYTES);
    postcard::from_bytes(&bytes.map_err(|_| LinkError::TooLong)?).map_err(|_| LinkError::Edited)
}

pub fn write(deal: &Deal, packed: Option<&Packed>) -> String {
    let kinds = packed.map(|packed| &packed.kinds);
    let lists = packed.map(|packed| (deflate(&packed.choices), deflate(&packed.delays)));
    let body = to_bytes(&(deflate(&(deal, kinds)), lists));
    let (length, checksum) = ((body.len() as u32).to_le_bytes(), crc32fast::hash(&body).to_le_bytes());
    BASE64.encode([&[VERSION][..], &length, &checksum, &body].concat())
}

/// The bytes of the next so many letters.
fn take(letters: &mut impl Iterator<Item = char>, count: usize) -> Result<Vec<u8>, LinkError> {
    let taken: String = letters.take(count).collect();
    if taken.chars().count() < count {
        return Err(LinkError::Cut);
    }
    BASE64.decode(taken).map_err(|_| LinkError::Edited)
}

pub fn read(text: &str) -> Result<(Deal, Option<Packed>), LinkError> {
    // Mail programs wrap long lines, and chat programs end what they have shortened with dots.
    let mut letters =
        text.chars().filter(|letter| !letter.is_whitespace()).take_while(|letter| !".…".contains(*letter));
    let head: [u8; HEAD_BYTES] =
        take(&mut letters, HEAD_LETTERS)?.try_into().map_err(|_| LinkError::Edited)?;
    let number = |at: usize| u32::from_le_bytes([head[at], head[at + 1], head[at + 2], head[at + 3]]);
    let (length, checksum) = (number(1) as usize, number(5));
    if head[0] != VERSION {
        return Err(if head[0] > VERSION { LinkError::Newer } else { LinkError::Edited });
    }
    if length > MOST_PART_BYTES {
        return Err(LinkError::Edited);
    }
    let body = take(&mut letters, (4 * length).div_ceil(3))?;
    if crc32fast::hash(&body) != checksum {
        return Err(LinkError::Edited);
    }
    let (first, lists): Parts = postcard::from_bytes(&body).map_err(|_| LinkError::Edited)?;
    let (deal, kinds): (Deal, Option<Vec<String>>) = inflate(first)?;
    let Some((kinds, (choices, delays))) = kinds.zip(lists) else { return Ok((deal, None)) };
    Ok((deal, Some(Packed { kinds, choices: inflate(choices)?, delays: inflate(delays)? })))
}
