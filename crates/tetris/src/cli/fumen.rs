//! `tetris fumen`: the pages of a fumen as lines of text.

use engine::cli::{Failure, print};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The fumen, or a link that has it
    text: String,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let pages = crate::fumen::read(&arguments.text).map_err(|error| Failure::Input(error.to_string()))?;
    for (number, page) in (1..).zip(pages) {
        let field = if page.well.rows().is_empty() { "_".repeat(10) } else { page.well.text() };
        let piece = page.piece.map_or("-".into(), |piece| {
            let (facing, (x, y)) =
                (["spawn", "right", "reverse", "left"][piece.facing as usize], piece.centre());
            format!("{},{facing},{x},{y}", piece.block.letter())
        });
        // A comment stays in its column and on its line, and sends the terminal no command.
        let comment = page.comment.replace(char::is_control, " ");
        print(format_args!("{number}\t{field}\t{piece}\t{comment}\n"))?;
    }
    Ok(())
}
