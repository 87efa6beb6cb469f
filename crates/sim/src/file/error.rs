//! What is wrong with a file.

use std::io;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct FileError {
    /// The file's name, as the user gave it.
    pub file: String,
    /// The line, counted from 1, if the fault has one.
    pub line: Option<usize>,
    /// What is wrong, as a phrase.
    pub cause: String,
    /// What is wrong, for a program to act on.
    pub kind: FileErrorKind,
}

/// The ways in which a file can be of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// Its contents are mistaken or damaged.
    Invalid,
    /// It may be sound, but a later release wrote it.
    Newer,
    /// It is longer than its limit.
    TooLarge,
    /// The system could not read it.
    Unreadable,
}

impl FileError {
    /// A fault in the contents of the file as a whole.
    pub fn new(file: impl ToString, cause: impl ToString) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.to_string(), kind: FileErrorKind::Invalid }
    }

    /// The same fault, at a line counted from 1.
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The refusal of a file that is longer than `limit` bytes.
    pub fn too_large(file: impl ToString, limit: usize) -> Self {
        let size =
            if limit >= 1 << 20 { format!("{} MB", limit >> 20) } else { format!("{} KB", limit >> 10) };
        Self { kind: FileErrorKind::TooLarge, ..Self::new(file, format!("larger than the limit of {size}")) }
    }

    /// The refusal of a file that a later release wrote, as `detail` shows.
    #[doc(hidden)]
    pub fn newer(file: &str, detail: &str) -> Self {
        Self { kind: FileErrorKind::Newer, ..Self::new(file, format!("from a newer version ({detail})")) }
    }

    /// Why a file could not be read under a limit of `limit` bytes.
    #[doc(hidden)]
    pub fn unreadable(file: impl ToString, error: &io::Error, limit: usize) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::too_large(file, limit),
            _ => Self { kind: FileErrorKind::Unreadable, ..Self::new(file, error) },
        }
    }
}
