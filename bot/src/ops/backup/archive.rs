//! The backup file: a gzipped tar, whose checksum covers all of it. Later releases must read it.
//!
//! | entry | content |
//! |---|---|
//! | `chaughts-backup.json` | The [`Manifest`]. It comes first. |
//! | `tables/NAME/N` | Some whole rows of a table, in the text format of `COPY`. |
//! | `matrix/PATH` | A file of the Matrix folder. |

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use chaughts_club::core::Time;
use chaughts_club::upkeep::{Contents, newest_migration};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const MANIFEST: &str = "chaughts-backup.json";
/// Rises only with a change that an older release would misread.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u64,
    release: String,
    pub made_at: Time,
    pub database: Contents,
    /// Whether a bot was using the Matrix keys, so that they have changed since.
    pub matrix_in_use: bool,
}

impl Manifest {
    pub fn new(database: Contents, matrix_in_use: bool) -> Manifest {
        let release = env!("CARGO_PKG_VERSION").to_owned();
        Manifest { format: FORMAT, release, made_at: chrono::Utc::now(), database, matrix_in_use }
    }
}

/// Writes beside the file's place, so that an unfinished backup never has its name.
pub struct Writer {
    tar: tar::Builder<GzEncoder<NamedTempFile>>,
    folder: PathBuf,
    made_at: u64,
    entries: usize,
}

impl Writer {
    pub fn begin(folder: &Path, manifest: &Manifest) -> anyhow::Result<Writer> {
        // Only its owner can read a temporary file.
        let file = tempfile::Builder::new().prefix(".unfinished-backup-").tempfile_in(folder)?;
        let mut writer = Writer {
            tar: tar::Builder::new(GzEncoder::new(file, Compression::default())),
            folder: folder.to_owned(),
            made_at: manifest.made_at.timestamp().try_into()?,
            entries: 0,
        };
        writer.add(Path::new(MANIFEST), &serde_json::to_vec_pretty(manifest)?)?;
        Ok(writer)
    }

    pub fn add_rows(&mut self, table: &str, rows: &[u8]) -> io::Result<()> {
        // Whatever another program has called its table, the name makes one step of a path.
        let table = table.replace(['/', '.'], "-");
        self.add(Path::new(&format!("tables/{table}/{}", self.entries)), rows)
    }

    pub fn add_matrix_file(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.add(&Path::new("matrix").join(name), bytes)
    }

    fn add(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o600);
        header.set_mtime(self.made_at);
        self.entries += 1;
        self.tar.append_data(&mut header, path, bytes)
    }

    pub fn finish(self, path: &Path) -> io::Result<()> {
        let file = self.tar.into_inner()?.finish()?;
        file.as_file().sync_all()?;
        file.persist_noclobber(path)?;
        File::open(self.folder)?.sync_all()
    }
}

pub enum Part {
    Rows { table: String },
    MatrixFile { name: PathBuf },
}

/// Hands over each part with its bytes. Damage may come to light only after the last.
pub async fn read(
    path: &Path,
    mut take: impl AsyncFnMut(Part, Vec<u8>) -> anyhow::Result<()>,
) -> anyhow::Result<Manifest> {
    let shown = path.display();
    let damaged = |why: io::Error| {
        anyhow!("{shown} is damaged or cut short ({why}). Copy it again, or use another backup")
    };
    let file = File::open(path).with_context(|| format!("cannot read {shown}"))?;
    let mut tar = tar::Archive::new(GzDecoder::new(file));
    let mut entries = tar.entries()?.map(|entry| {
        let mut entry = entry?;
        let mut bytes = Vec::new();
        let name = entry.path()?.into_owned();
        ensure_known(&name, entry.header().entry_type())?;
        entry.read_to_end(&mut bytes)?;
        Ok((name, bytes))
    });
    let manifest = match entries.next() {
        Some(Ok((name, bytes))) if name == Path::new(MANIFEST) => bytes,
        _ => bail!("{shown} is not a file that `chaughts backup` wrote, or its start is damaged"),
    };
    let manifest = serde_json::from_slice(&manifest).map_err(|why| damaged(why.into()))?;
    ensure_readable(&manifest)?;
    for entry in entries {
        let (name, bytes) = entry.map_err(damaged)?;
        take(part(&name).map_err(damaged)?, bytes).await?;
    }
    // The checksum comes after the end of the tar.
    io::copy(&mut tar.into_inner(), &mut io::sink()).map_err(damaged)?;
    serde_json::from_value(manifest).map_err(|why| damaged(why.into()))
}

/// Looks only at what every format will have.
fn ensure_readable(manifest: &serde_json::Value) -> anyhow::Result<()> {
    ensure!(
        manifest["format"].as_u64() <= Some(FORMAT)
            && manifest["database"]["migration"].as_i64() <= Some(newest_migration()),
        "the backup is from a newer release of Chaughts, so upgrade this one ({}). It was written by {}",
        env!("CARGO_PKG_VERSION"),
        manifest["release"].as_str().unwrap_or("an unknown release"),
    );
    Ok(())
}

fn ensure_known(name: &Path, kind: tar::EntryType) -> io::Result<()> {
    if kind.is_file() && name.components().all(|step| matches!(step, Component::Normal(_))) {
        Ok(())
    } else {
        Err(unexpected(name))
    }
}

fn part(name: &Path) -> io::Result<Part> {
    if let Ok(name) = name.strip_prefix("matrix") {
        return Ok(Part::MatrixFile { name: name.to_owned() });
    }
    let table = name.strip_prefix("tables").ok().and_then(|rest| rest.parent()?.to_str());
    table.map(|table| Part::Rows { table: table.to_owned() }).ok_or_else(|| unexpected(name))
}

fn unexpected(name: &Path) -> io::Error {
    io::Error::other(format!("it holds {name:?}"))
}
