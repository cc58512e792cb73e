//! Finds the server's programs.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::account::Account;
use crate::error::Problem;
use crate::folder::Folder;
use crate::{cluster, download};

/// The oldest major version of Postgres that Chaughts runs on.
pub const OLDEST_MAJOR: u32 = 13;

/// Where packages put Postgres: a folder, and how the names of its installations start.
const PACKAGE_FOLDERS: [(&str, &str); 6] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/usr/local", "pgsql"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/home/linuxbrew/.linuxbrew/opt", "postgresql"),
];

/// Where the programs may come from.
#[derive(Debug)]
pub(crate) enum Sources {
    /// The operator's folder and nothing else.
    Named(PathBuf),
    /// These folders and an earlier download or, failing those, the site if there is one.
    Search { folders: Vec<PathBuf>, site: Option<String> },
}

pub(crate) enum Found<'a> {
    Installed(Binaries),
    /// From this site.
    ToFetch(&'a str),
}

impl Sources {
    pub(crate) fn from_env() -> Result<Self, Problem> {
        if let Some(folder) = env::var_os("CHAUGHTS_POSTGRES_BIN").filter(|name| !name.is_empty()) {
            let folder = PathBuf::from(folder);
            return Ok(Self::Named(match (folder.strip_prefix("~"), env::home_dir()) {
                (Ok(inside), Some(home)) if !folder.exists() => home.join(inside),
                _ => folder,
            }));
        }
        let setting = env::var_os("CHAUGHTS_POSTGRES_DOWNLOAD").unwrap_or_default();
        Ok(Self::Search {
            folders: installation_folders(),
            site: download::site(&setting.to_string_lossy())?,
        })
    }

    pub(crate) fn without_download(self) -> Self {
        match self {
            Self::Search { folders, .. } => Self::Search { folders, site: None },
            named => named,
        }
    }

    pub(crate) fn choose(&self, folder: &Folder) -> Result<Binaries, Problem> {
        match self.find(folder)? {
            Found::Installed(binaries) => Ok(binaries),
            Found::ToFetch(site) => download::install(site, folder),
        }
    }

    /// The programs of the cluster's major version or, for a new cluster, the newest.
    pub(crate) fn find(&self, folder: &Folder) -> Result<Found<'_>, Problem> {
        let wanted = cluster::major_version(folder)?;
        let suits = |major: u32| wanted.as_ref().is_none_or(|it| *it == major.to_string());
        let available = self.available(folder)?;
        let suitable = available.iter().filter(|found| suits(found.major));
        // Of equals `max_by_key` takes the last, and the first in PATH should win.
        if let Some(newest) = suitable.rev().max_by_key(|found| found.major) {
            return Ok(Found::Installed(newest.clone()));
        }
        match (self.site(), &wanted) {
            (Some(site), _) if suits(download::MAJOR) => Ok(Found::ToFetch(site)),
            (_, Some(wanted)) => Err(Problem::OtherMajor {
                path: folder.cluster(),
                wanted: wanted.clone(),
                available: list_versions(&available),
            }),
            (_, None) => Err(Problem::NotInstalled),
        }
    }

    fn available(&self, folder: &Folder) -> Result<Vec<Binaries>, Problem> {
        let inspect = |bin: &PathBuf| Binaries::inspect(bin, &folder.account);
        match self {
            Self::Named(bin) => match inspect(bin) {
                Ok(binaries) => Ok(vec![binaries]),
                Err(cause) => Err(Problem::WrongBinFolder { path: bin.clone(), cause }),
            },
            Self::Search { folders, .. } => {
                let downloaded = [folder.binaries().join("bin")];
                let folders = folders.iter().chain(&downloaded);
                Ok(folders.filter_map(|bin| inspect(bin).ok()).collect())
            }
        }
    }

    fn site(&self) -> Option<&str> {
        match self {
            Self::Named(_) => None,
            Self::Search { site, .. } => site.as_deref(),
        }
    }
}

/// A working installation that is new enough.
#[derive(Clone, Debug)]
pub(crate) struct Binaries {
    pub(crate) postgres: PathBuf,
    pub(crate) initdb: PathBuf,
    pub(crate) major: u32,
}

impl Binaries {
    /// The error is in the system's own words, such as the loader's for a missing library.
    pub(crate) fn inspect(bin: &Path, account: &Account) -> Result<Self, String> {
        let find =
            |name| fs::canonicalize(bin.join(name)).map_err(|cause| format!("{name}: {cause}"));
        let postgres = find("postgres")?;
        let initdb = find("initdb")?;
        let output = account.command(&postgres).arg("--version").output();
        let output = output.map_err(|cause| format!("postgres: {cause}"))?;
        match parse_major(&String::from_utf8_lossy(&output.stdout)) {
            Some(major) if major >= OLDEST_MAJOR => Ok(Self { postgres, initdb, major }),
            Some(major) => Err(format!("it is version {major}")),
            None => Err(format!(
                "{}, {}",
                String::from_utf8_lossy(&output.stderr).trim(),
                output.status
            )),
        }
    }
}

/// Reads the 15 in `postgres (PostgreSQL) 15.4 (Debian 15.4-1)`.
fn parse_major(version: &str) -> Option<u32> {
    let number = version.split_whitespace().nth(2)?;
    let major = number.split(|c: char| !c.is_ascii_digit()).next()?;
    major.parse().ok()
}

fn list_versions(available: &[Binaries]) -> String {
    let mut majors: Vec<_> = available.iter().map(|it| it.major.to_string()).collect();
    majors.sort();
    majors.dedup();
    if majors.is_empty() {
        return "none".to_owned();
    }
    format!("Postgres {}", majors.join(" or "))
}

fn installation_folders() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders: Vec<_> = env::split_paths(&path).collect();
    folders.retain(|folder| folder.is_absolute());
    for (parent, prefix) in PACKAGE_FOLDERS {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(prefix) {
                folders.push(entry.path().join("bin"));
            }
        }
    }
    folders
}
