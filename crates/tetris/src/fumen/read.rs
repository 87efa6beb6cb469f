//! Reading a fumen, bare or in a link.

use super::{BLOCKS, COMMENT_BASE, DIGITS, FACINGS, GARBAGE, Grid, Page, Quiz, ROWS, WIDTH, centre_offset};
use crate::rules::Piece;

/// The longest text that is read. A whole game, a page a block, takes a few kilobytes.
pub const MOST_BYTES: usize = 256 << 10;
const MOST_PAGES: usize = 2000;

/// Why a text is not a fumen. Pages count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("this is no fumen: one begins with v115@, or is a link that has it")]
    NotFumen,
    #[error("this fumen is of version {0}; only 115 and 110 can be read")]
    Version(String),
    #[error("the fumen is larger than the limit of {} KB", MOST_BYTES >> 10)]
    TooLarge,
    #[error("the fumen has more than the limit of {MOST_PAGES} pages")]
    TooManyPages,
    #[error("the fumen is cut short in page {0}")]
    CutShort(usize),
    #[error("page {0} of the fumen is damaged: {1}")]
    Damaged(usize, &'static str),
}

/// Whether a text is meant as a fumen, however damaged.
pub fn is_fumen(text: &str) -> bool {
    find_data(text).is_some()
}

/// The version's three digits, and all that follows the `@`, which a link may write as `%40`.
fn find_data(text: &str) -> Option<(&str, &str)> {
    text.match_indices(['@', '%']).find_map(|(index, _)| {
        let data = text[index..].strip_prefix('@').or(text[index..].strip_prefix("%40"))?;
        let version = text.get(index.checked_sub(4)?..index)?.strip_prefix(['v', 'm', 'd', 'D', 'V', 'M'])?;
        version.bytes().all(|digit| digit.is_ascii_digit()).then_some((version, data))
    })
}

/// The values of the digits, up to the end of the fumen.
fn digits(data: &str) -> Vec<u8> {
    let mut data = data.to_owned();
    for (escape, sign) in [("%3F", ""), ("%2B", "+"), ("%2F", "/"), ("%0A", "")] {
        data = data.replace(escape, sign).replace(&escape.to_lowercase(), sign);
    }
    let kept = data.bytes().filter(|&byte| byte != b'?' && !byte.is_ascii_whitespace());
    kept.map_while(|byte| Some(DIGITS.iter().position(|&digit| digit == byte)? as u8)).collect()
}

/// The pages of a fumen, of which there is at least one.
pub fn read(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > MOST_BYTES {
        return Err(FumenError::TooLarge);
    }
    let (version, data) = find_data(text).ok_or(FumenError::NotFumen)?;
    let rows = match version {
        "115" => ROWS,
        "110" => ROWS - 2,
        _ => return Err(FumenError::Version(version.to_owned())),
    };
    // Mail and chat break long lines, so white space is passed over. But words may also follow a fumen.
    let unbroken: String = data.split('?').map(str::trim).collect();
    let first_word = unbroken.split_whitespace().next().unwrap_or_default();
    let pages = |data| {
        Reader { digits: digits(data).into_iter(), grid: Grid::empty(rows), unchanged: 0, page: 1 }.pages()
    };
    pages(data).or_else(|error| pages(first_word).map_err(|_| error))
}

struct Reader {
    digits: std::vec::IntoIter<u8>,
    grid: Grid,
    /// How many more pages leave their field out.
    unchanged: u32,
    page: usize,
}

impl Reader {
    fn pages(mut self) -> Result<Vec<Page>, FumenError> {
        let (mut pages, mut comment) = (Vec::new(), String::new());
        while pages.is_empty() || self.digits.len() > 0 || self.unchanged > 0 {
            if pages.len() == MOST_PAGES {
                return Err(FumenError::TooManyPages);
            }
            self.field()?;
            let mut action = self.number(3)?;
            let mut take = |count: usize| {
                let value = action as usize % count;
                action /= count as u32;
                value
            };
            let (code, facing, cell) = (take(8), FACINGS[take(4)], take(self.grid.0.len() * WIDTH));
            let [rises, mirrors, _is_coloured, has_comment, stays] = [(); 5].map(|()| take(2) == 1);
            let piece = code.checked_sub(1).map(|index| {
                let (right, up) = centre_offset(BLOCKS[index], facing);
                let (x, y) = ((cell % WIDTH) as i8, self.grid.0.len() as i8 - 2 - (cell / WIDTH) as i8);
                Piece::around(BLOCKS[index], facing, (x + right, y + up))
            });
            if piece.is_some_and(|piece| !self.grid.holds(piece)) {
                return Err(FumenError::Damaged(self.page, "its piece is outside the field"));
            }
            if has_comment {
                comment = self.comment()?;
            }
            pages.push(Page { well: self.grid.well(), piece, comment: comment.clone() });
            if !stays {
                self.lock(piece, rises, mirrors);
                if let (Some(quiz), Some(piece)) = (Quiz::read(&comment), piece) {
                    comment = quiz.after(piece.block);
                }
            }
            self.page += 1;
        }
        Ok(pages)
    }

    fn number(&mut self, digits: u32) -> Result<u32, FumenError> {
        let mut number = 0;
        for place in 0..digits {
            number += u32::from(self.digits.next().ok_or(FumenError::CutShort(self.page))?) << (6 * place);
        }
        Ok(number)
    }

    /// Applies the runs of changes to the field.
    fn field(&mut self) -> Result<(), FumenError> {
        if self.unchanged > 0 {
            self.unchanged -= 1;
            return Ok(());
        }
        let (cells, mut done) = (self.grid.0.len() * WIDTH, 0);
        while done < cells {
            let run = self.number(2)? as usize;
            let (change, length) = ((run / cells) as i8 - GARBAGE as i8, run % cells + 1);
            let damaged = FumenError::Damaged(self.page, "its field makes no sense");
            for code in self.grid.0.as_flattened_mut().get_mut(done..done + length).ok_or(damaged.clone())? {
                *code =
                    code.checked_add_signed(change).filter(|&code| code <= GARBAGE).ok_or(damaged.clone())?;
            }
            done += length;
            if change == 0 && length == cells {
                self.unchanged = self.number(1)?;
            }
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let length = self.number(2)? as usize;
        let mut escaped = Vec::new();
        while escaped.len() < length {
            let number = self.number(5)?;
            escaped
                .extend((0..4).map(|place| b' ' + (number / COMMENT_BASE.pow(place) % COMMENT_BASE) as u8));
        }
        Ok(unescape(&escaped[..length]))
    }

    fn lock(&mut self, piece: Option<Piece>, rises: bool, mirrors: bool) {
        self.grid.lock(piece);
        let rows = &mut self.grid.0;
        if rises {
            rows.remove(0);
            rows.push([0; WIDTH]);
        }
        if mirrors && let Some((_, field)) = rows.split_last_mut() {
            for row in field {
                row.reverse();
            }
        }
    }
}

/// Undoes JavaScript's `escape`, in which `%XX` and `%uXXXX` are each one unit of UTF-16.
fn unescape(mut text: &[u8]) -> String {
    let hex = |digits: Option<&[u8]>| u16::from_str_radix(str::from_utf8(digits?).ok()?, 16).ok();
    let mut units = Vec::new();
    while let Some(&first) = text.first() {
        let (unit, length) = match (first, text.get(1), hex(text.get(2..6)), hex(text.get(1..3))) {
            (b'%', Some(b'u'), Some(unit), _) => (unit, 6),
            (b'%', _, _, Some(unit)) => (unit, 3),
            _ => (first.into(), 1),
        };
        units.push(unit);
        text = &text[length..];
    }
    String::from_utf16_lossy(&units)
}
