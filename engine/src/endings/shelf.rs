//! The tables that a process has at hand, and their copies on disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::ending::{Ending, MOST_PIECES};
use super::solve::solve;
use crate::evaluate::Pairing;

/// Each takes 5 MB. The smaller tables take 3 MB in all, and are all kept.
const LARGE_TABLES_KEPT: usize = 3;
/// Raise it when a table's numbering or codes change.
const FORMAT: u32 = 1;

static FOLDER: OnceLock<PathBuf> = OnceLock::new();
/// The most recently used last.
static AT_HAND: Mutex<Vec<Arc<Table>>> = Mutex::new(Vec::new());
/// Solving a large table takes 16 MB, so only one is solved at a time.
static SOLVING: Mutex<()> = Mutex::new(());

pub(crate) struct Table {
    pub(super) ending: Ending,
    pub(super) codes: Vec<u8>,
}

/// Keeps this process's tables in a folder, so that each is solved only once. The first call holds.
///
/// A file that is damaged is replaced, and a folder that cannot be written is done without.
pub fn keep_in(folder: PathBuf) {
    FOLDER.get_or_init(|| folder);
}

pub(super) fn table(ending: &Ending) -> Arc<Table> {
    if let Some(table) = at_hand(ending) {
        return table;
    }
    let is_large = |ending: &Ending| ending.pieces.len() == MOST_PIECES;
    let _turn = is_large(ending).then(|| SOLVING.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some(table) = at_hand(ending) {
        return table;
    }
    let codes = match FOLDER.get().filter(|_| is_large(ending)) {
        Some(folder) => read_or_solve(folder, ending),
        None => solve(ending),
    };
    let table = Arc::new(Table { ending: ending.clone(), codes });
    let mut tables = AT_HAND.lock().unwrap_or_else(PoisonError::into_inner);
    tables.push(table.clone());
    let large: Vec<_> = (0..tables.len()).filter(|&at| is_large(&tables[at].ending)).collect();
    if large.len() > LARGE_TABLES_KEPT {
        tables.remove(large[0]);
    }
    table
}

pub(super) fn at_hand(ending: &Ending) -> Option<Arc<Table>> {
    let mut tables = AT_HAND.lock().unwrap_or_else(PoisonError::into_inner);
    let index = tables.iter().position(|table| table.ending == *ending)?;
    tables[index..].rotate_left(1);
    tables.last().cloned()
}

/// A file is a zlib stream, whose checksum shows damage, of the codes and then the file's own name.
fn read_or_solve(folder: &Path, ending: &Ending) -> Vec<u8> {
    let name = format!("{}-{ending}.{FORMAT}", Pairing::of(ending.variant).name());
    let (path, size) = (folder.join(&name), ending.size());
    let packed = fs::read(&path).unwrap_or_default();
    let mut codes =
        decompress_to_vec_zlib_with_limit(&packed, size + name.len()).unwrap_or_default();
    if codes.get(size..) != Some(name.as_bytes()) {
        codes = solve(ending);
        codes.reserve_exact(name.len());
        codes.extend(name.bytes());
        // Half a file, from a crash or a second process, is only solved again.
        let packed = compress_to_vec_zlib(&codes, 1);
        let _ = fs::create_dir_all(folder).and_then(|()| fs::write(&path, packed));
    }
    codes.truncate(size);
    codes
}
