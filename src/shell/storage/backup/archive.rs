//! The file format of a backup.
//!
//! It is text, because a browser uploads and downloads it. The usual RON wrapper holds a checksum
//! and the files as Base64 of gzip. Unpacked, each file is its name and then its contents, and each
//! of those follows its length as a little-endian `u32`.

use std::{
    collections::HashSet,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
};

use data_encoding::BASE64;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::names::{BackupFileKind, fold_case};
use crate::{
    grid::level::{source::SourceText, text::printable},
    shell::storage::{
        files::MAX_STORED_BYTES,
        format::{self, ReadError, StoredFormat},
    },
};

/// The extension that the game suggests. A backup is recognised without it too.
pub(crate) const EXTENSION: &str = "duckbackup";
/// The error for a backup that is given where a level is expected.
pub(crate) const NOT_A_LEVEL: &str = "this is a backup; restore it with `duckman restore`";
/// Enough of a file's start for [`has_header`], in any encoding.
pub(crate) const HEADER_BYTES: usize = 256;
pub(super) const MAX_FILES: usize = 20_000;
pub(super) const MAX_UNPACKED_BYTES: usize = 128 << 20;
/// Room under the size limit for a byte-order mark and CRLF line ends that are added later.
const SPARE_BYTES: usize = 64;
const MAX_NAME_BYTES: usize = 2048;

/// One of the player's files.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct BackupFile {
    /// The path inside the player's folder, with `/` between its parts.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The data of a backup file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackedFiles {
    /// The XXH3 hash of `files`.
    checksum: String,
    files: String,
}

impl StoredFormat for PackedFiles {
    const FORMAT: &str = "backup";
    const VERSION: u32 = 1;
}

/// The reasons why a backup cannot be made or opened.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("this is not a Duck-Man backup")]
    NotABackup,
    #[error("the backup is from a newer Duck-Man (format version {0})")]
    Newer(u32),
    #[error("the backup is cut short; copy or download it again")]
    Truncated,
    #[error("the backup is damaged ({0}); copy or download it again")]
    Damaged(String),
    #[error("the backup is over the limit of 32 MiB")]
    TooLarge,
    #[error("the files in the backup are over the limit of 128 MiB in all, or 32 MiB each")]
    TooLargeUnpacked,
    #[error("the backup is over the limit of 20,000 files")]
    TooManyFiles,
    #[error("the backup holds a file named “{}”, which is not allowed", printable(.0))]
    ForbiddenName(String),
    #[error("the backup holds two files named “{}”", printable(.0))]
    RepeatedName(String),
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// Whether a file starts like a backup. It may still be damaged or cut.
pub(crate) fn has_header(bytes: &[u8]) -> bool {
    let start = SourceText::new("", &bytes[..bytes.len().min(HEADER_BYTES)]);
    let start: String = start.text.split_whitespace().collect();
    start.starts_with(&format!("(format:{:?}", PackedFiles::FORMAT))
}

/// Whether a file is meant as a backup, going by its first bytes or else by its name.
pub(crate) fn is_backup(name: &Path, bytes: &[u8]) -> bool {
    has_header(bytes) || name.extension().is_some_and(|found| found == EXTENSION)
}

/// Returns the text of a backup, unless [`decode`] would refuse it.
pub(super) fn encode(files: &[BackupFile]) -> Result<String, BackupError> {
    let mut limits = ArchiveLimits::default();
    for file in files {
        limits.admit(&file.name, file.bytes.len())?;
    }
    let text = pack(files)?;
    if text.len() > MAX_STORED_BYTES - SPARE_BYTES {
        return Err(BackupError::TooLarge);
    }
    Ok(text)
}

/// Works like [`encode`], but checks nothing.
pub(super) fn pack(files: &[BackupFile]) -> io::Result<String> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    for file in files {
        for field in [file.name.as_bytes(), &file.bytes] {
            packer.write_all(&(field.len() as u32).to_le_bytes())?;
            packer.write_all(field)?;
        }
    }
    let files = BASE64.encode(&packer.finish()?);
    Ok(format::encode(&PackedFiles {
        checksum: checksum_of(&files),
        files,
    }))
}

/// Checks a whole backup, and returns its files.
pub(super) fn decode(bytes: &[u8]) -> Result<Vec<BackupFile>, BackupError> {
    if !has_header(bytes) {
        return Err(BackupError::NotABackup);
    }
    if bytes.len() > MAX_STORED_BYTES {
        return Err(BackupError::TooLarge);
    }
    let source = SourceText::new("", bytes);
    let packed: PackedFiles = format::decode(&source).map_err(|error| match error {
        ReadError::Newer(_, version) => BackupError::Newer(version),
        _ if !source.text.trim_end().ends_with(')') => BackupError::Truncated,
        other => {
            // The other lines of a parse error only quote the file.
            let cause = other.to_string();
            let cause = cause.lines().next().unwrap_or_default();
            BackupError::Damaged(format!("at {}", cause.trim_start_matches(':')))
        }
    })?;
    if checksum_of(&packed.files) != packed.checksum {
        let cause = "its checksum does not match";
        return Err(BackupError::Damaged(cause.to_owned()));
    }
    let compressed = BASE64
        .decode(packed.files.as_bytes())
        .map_err(|error| BackupError::Damaged(error.to_string()))?;
    unpack(BufReader::new(GzDecoder::new(&compressed[..])))
}

fn unpack(mut stream: impl BufRead) -> Result<Vec<BackupFile>, BackupError> {
    let mut limits = ArchiveLimits::default();
    let mut files = Vec::new();
    while !stream.fill_buf()?.is_empty() {
        let name_length = read_length(&mut stream)?;
        if name_length > MAX_NAME_BYTES {
            return Err(BackupError::Damaged("a name is too long".to_owned()));
        }
        let name = String::from_utf8(read_bytes(&mut stream, name_length)?)
            .map_err(|_| BackupError::Damaged("a name is not UTF-8".to_owned()))?;
        // The limits are checked first, so that a small file cannot unpack into a huge one.
        let length = read_length(&mut stream)?;
        limits.admit(&name, length)?;
        let bytes = read_bytes(&mut stream, length)?;
        files.push(BackupFile { name, bytes });
    }
    Ok(files)
}

fn read_length(stream: &mut impl Read) -> io::Result<usize> {
    let mut bytes = [0; 4];
    stream.read_exact(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes) as usize)
}

fn read_bytes(stream: &mut impl Read, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length];
    stream.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn checksum_of(text: &str) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))
}

/// The rules for a backup's files, which writing and reading share.
#[derive(Default)]
struct ArchiveLimits {
    names: HashSet<String>,
    total_bytes: usize,
}

impl ArchiveLimits {
    /// Counts one more file, unless it breaks a rule.
    fn admit(&mut self, name: &str, length: usize) -> Result<(), BackupError> {
        if BackupFileKind::of(name).is_none() {
            return Err(BackupError::ForbiddenName(name.to_owned()));
        }
        if !self.names.insert(fold_case(name)) {
            return Err(BackupError::RepeatedName(name.to_owned()));
        }
        if self.names.len() > MAX_FILES {
            return Err(BackupError::TooManyFiles);
        }
        if length > MAX_STORED_BYTES || self.total_bytes + length > MAX_UNPACKED_BYTES {
            return Err(BackupError::TooLargeUnpacked);
        }
        self.total_bytes += length;
        Ok(())
    }
}
