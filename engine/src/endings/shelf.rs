//! The tables that a process has at hand, and their copies on disk.

use std::fs;
use std::path::PathBuf;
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
    if !is_large(ending) {
        return shelve(ending, solve(ending));
    }
    // Read before the queue, so that a table on disk never waits while another is solved.
    if let Some(codes) = read(ending) {
        return shelve(ending, codes);
    }
    let _turn = SOLVING.lock().unwrap_or_else(PoisonError::into_inner);
    at_hand(ending).unwrap_or_else(|| shelve(ending, write(ending, solve(ending))))
}

fn is_large(ending: &Ending) -> bool {
    ending.pieces.len() == MOST_PIECES
}

fn shelve(ending: &Ending, codes: Vec<u8>) -> Arc<Table> {
    let table = Arc::new(Table { ending: ending.clone(), codes });
    let mut tables = AT_HAND.lock().unwrap_or_else(PoisonError::into_inner);
    // Two threads may have read it at once.
    tables.retain(|other| other.ending != *ending);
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

fn file_name(ending: &Ending) -> String {
    format!("{}-{ending}.{FORMAT}", Pairing::of(ending.variant).name())
}

/// A file is a zlib stream, whose checksum shows damage, of the codes and then the file's own name.
fn read(ending: &Ending) -> Option<Vec<u8>> {
    let name = file_name(ending);
    let packed = fs::read(FOLDER.get()?.join(&name)).ok()?;
    let mut codes = decompress_to_vec_zlib_with_limit(&packed, ending.size() + name.len()).ok()?;
    if codes.get(ending.size()..) != Some(name.as_bytes()) {
        return None;
    }
    codes.truncate(ending.size());
    Some(codes)
}

/// Gives the codes back. Half a file, from a crash or a second process, is only solved again.
fn write(ending: &Ending, mut codes: Vec<u8>) -> Vec<u8> {
    let Some(folder) = FOLDER.get() else { return codes };
    let name = file_name(ending);
    codes.reserve_exact(name.len());
    codes.extend(name.bytes());
    let packed = compress_to_vec_zlib(&codes, 1);
    let _ = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(name), packed));
    codes.truncate(ending.size());
    codes
}
