//! `tetris bot`: answers positions of the research benchmark, one a line.

use engine::FileError;
use engine::cli::{Failure, input_lines, print};

use super::perft::tetrominoes;
use crate::ai::research::{Network, ResearchBot};
use crate::rules::{Block, ClassicConfig, Field};

pub(super) const HELP: &str = "\
Each line of standard input is a question: PIECES, a space, and ROWS.
  PIECES  the block to drop and then any previews, as letters of IOTSZJL
  ROWS    the field's rows from the bottom, in hexadecimal with commas between;
          bit 0 is the leftmost column, and - is an empty field
The answer is the cells where the block rests, dropped straight from above, as x,y from the bottom left.

  $ echo 'IT 1ff,1ff,1ff,1ff' | tetris --width 10 --height 10 bot
  9,0 9,1 9,2 9,3";

pub(super) fn run(config: &ClassicConfig) -> Result<(), Failure> {
    let empty = config.field().map_err(|refusal| Failure::Usage(refusal.to_string()))?;
    let bot = ResearchBot { network: Network::trained(), foresees: true };
    for line in input_lines() {
        let (number, line) = line?;
        let (block, previews, field) = question(&line, empty)
            .map_err(|cause| FileError::new("standard input", cause).at_line(number))?;
        print(bot.choose(&field, block, &previews).cells_text() + "\n")?;
    }
    Ok(())
}

/// Reads `PIECES ROWS` as the block to drop, the previews and the field.
fn question(line: &str, mut field: Field) -> Result<(Block, Vec<Block>, Field), String> {
    let form = "expected the pieces and then the rows, as in \"TL 1f,3\" or \"T -\"";
    let (letters, rows) = line.split_once(char::is_whitespace).ok_or(form)?;
    let mut previews = tetrominoes(letters)?;
    if previews.is_empty() {
        return Err(form.into());
    }
    let rows: Vec<_> = if rows.trim() == "-" { Vec::new() } else { rows.split(',').map(str::trim).collect() };
    let (width, height) = (field.width(), field.height());
    if rows.len() > height as usize {
        return Err(format!("there are {} rows, and the field is {height} high", rows.len()));
    }
    for (y, text) in (0..).zip(rows) {
        let fault = |cause: &str| format!("row {} ({text:?}) {cause}", y + 1);
        if text.is_empty() || !text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(fault("is not a hexadecimal number"));
        }
        let cells = u32::from_str_radix(text, 16).ok().filter(|cells| cells >> width == 0);
        let cells = cells.ok_or_else(|| fault(&format!("is wider than the field's {width} columns")))?;
        if cells.count_ones() == width as u32 {
            return Err(fault("is full, and would have been cleared"));
        }
        for x in 0..width {
            if cells >> x & 1 == 1 {
                field.fill((x, y));
            }
        }
    }
    Ok((previews.remove(0), previews, field))
}
