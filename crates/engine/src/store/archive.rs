//! The form of a backup: a line that names it, and then many files as one zlib stream.
//!
//! Within the stream each file is a line with its length and name, and then its bytes. The stream's own
//! checksum shows any cut or change.

use std::collections::BTreeMap;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::FileError;

const TITLE: &str = "Arcade backup, version: ";
const VERSION: u32 = 1;
/// The most that a backup may unpack to, and so also the most that is read of one.
pub(crate) const MOST_BACKUP_BYTES: usize = 512 << 20;
/// Higher levels take several times as long, for a few percent.
const COMPRESSION: u8 = 3;

/// Files by their names in the data folder.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// Whether these bytes claim to be a backup.
pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(TITLE.as_bytes())
}

pub(crate) fn pack(files: &Files) -> Vec<u8> {
    let mut stream = Vec::new();
    for (name, bytes) in files {
        stream.extend(format!("{} {name}\n", bytes.len()).bytes());
        stream.extend(bytes);
    }
    let mut archive = format!("{TITLE}{VERSION}\n").into_bytes();
    archive.extend(miniz_oxide::deflate::compress_to_vec_zlib(&stream, COMPRESSION));
    archive
}

/// The files in a backup. A damaged or newer one is refused, with `file` and the cause.
pub(crate) fn unpack(file: &str, mut bytes: &[u8]) -> Result<Files, FileError> {
    let version = take_line(&mut bytes).and_then(|line| line.strip_prefix(TITLE)?.trim().parse::<u32>().ok());
    match version {
        Some(VERSION) => {}
        Some(later) if later > VERSION => {
            return Err(FileError::newer(file, &format!("backup format {later}; this reads {VERSION}")));
        }
        _ => return Err(FileError::new(file, "not a backup of Arcade, or damaged in its first line")),
    }
    let stream =
        decompress_to_vec_zlib_with_limit(bytes, MOST_BACKUP_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => FileError::too_large(file, MOST_BACKUP_BYTES),
            TINFLStatus::FailedCannotMakeProgress => FileError::new(file, "damaged: it is cut short"),
            _ => FileError::new(file, "damaged: it does not match its checksum"),
        })?;
    let (mut files, mut rest) = (Files::new(), &stream[..]);
    while !rest.is_empty() {
        let (name, bytes) = take_file(&mut rest)
            .ok_or_else(|| FileError::new(file, "damaged: its list of files is broken"))?;
        files.insert(name.to_owned(), bytes.to_owned());
    }
    Ok(files)
}

fn take_line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let line = bytes.split_off(..=memchr::memchr(b'\n', bytes)?)?;
    str::from_utf8(line).ok()?.strip_suffix('\n')
}

fn take_file<'a>(stream: &mut &'a [u8]) -> Option<(&'a str, &'a [u8])> {
    let (length, name) = take_line(stream)?.split_once(' ')?;
    Some((name, stream.split_off(..length.parse().ok()?)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::FileErrorKind;

    fn files() -> Files {
        Files::from([("a b.ron".into(), b"(1,\n2)\n".to_vec()), ("c/empty".into(), Vec::new())])
    }

    #[test]
    fn no_cut_or_changed_backup_unpacks_to_other_files() {
        let archive = pack(&files());
        assert_eq!(unpack("backup", &archive), Ok(files()));
        for index in 0..archive.len() {
            assert!(unpack("backup", &archive[..index]).is_err(), "cut at {index}");
            let mut changed = archive.clone();
            changed[index] ^= 0x10;
            assert!(unpack("backup", &changed).ok().is_none_or(|read| read == files()), "byte {index}");
        }
    }

    #[test]
    fn a_later_format_is_named_as_such() {
        let error = unpack("backup", format!("{TITLE}2\nanything").as_bytes()).unwrap_err();
        assert_eq!(error.kind, FileErrorKind::Newer);
    }
}
