//! The data files as text: those built into the binary, and the operator's on top of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::{decode, limits, yaml};
use crate::content::{Fault, Item};

const LARGEST_KIB: u64 = 256;
/// Deep enough to find files that are in the wrong folder. It also ends a link that leads back to its own.
const DEEPEST_FOLDER: usize = 8;

#[derive(rust_embed::Embed)]
#[folder = "data/"]
struct BuiltIn;

#[derive(Debug, Clone)]
pub struct File {
    /// Where an operator would look for it.
    pub location: String,
    pub text: String,
    pub is_built_in: bool,
}

impl File {
    /// Puts this file's name on a cause.
    pub(super) fn blame<T>(&self, outcome: Result<T, String>) -> Result<T, Fault> {
        outcome.map_err(|cause| Fault::new(&self.location, cause))
    }
}

/// Files by their path under `data/`, with `/` between folders.
#[derive(Debug, Clone, Default)]
pub struct Files(BTreeMap<String, File>);

impl Files {
    pub fn built_in() -> Self {
        let files = BuiltIn::iter().filter_map(|path| {
            let text = String::from_utf8_lossy(&BuiltIn::get(&path)?.data).into_owned();
            let file = File { location: format!("data/{path}"), text, is_built_in: true };
            Some((path.to_string(), file))
        });
        Self(files.collect())
    }

    /// Lays the files of `directory` over these. Hidden files and other kinds of file are left alone.
    pub fn with_directory(mut self, directory: &Path) -> Result<Self, Fault> {
        self.read_directory(directory, "")?;
        Ok(self)
    }

    fn read_directory(&mut self, directory: &Path, prefix: &str) -> Result<(), Fault> {
        let unreadable = |error| Fault::new(directory.display(), format!("can't be read: {error}"));
        for entry in fs::read_dir(directory).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let (place, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
            let fault = |cause: &str| Fault::new(place.display(), cause);
            let name =
                name.strip_suffix(".yaml").map_or(name.clone(), |stem| format!("{stem}.yml"));
            let path = format!("{prefix}{name}");
            if name.starts_with('.') {
                continue;
            } else if place.is_dir() && prefix.matches('/').count() < DEEPEST_FOLDER {
                self.read_directory(&place, &format!("{path}/"))?;
            } else if [".yml.txt", ".yaml.txt", ".ftl.txt"].iter().any(|end| name.ends_with(end)) {
                return Err(fault("an editor has added .txt to its name: rename it"));
            } else if name.ends_with(".yml") || name.ends_with(".ftl") {
                if let Some(first) = self.0.get(&path).filter(|file| !file.is_built_in) {
                    let cause = format!("stands for the same file as {}: keep one", first.location);
                    return Err(fault(&cause));
                }
                let unreadable = |error| fault(&format!("can't be read: {error}"));
                let about = fs::metadata(&place).map_err(unreadable)?;
                if !about.is_file() || about.len() > LARGEST_KIB * 1024 {
                    let cause = format!("is no plain file, or is larger than {LARGEST_KIB} KiB");
                    return Err(fault(&cause));
                }
                let text = decode(&fs::read(&place).map_err(unreadable)?).map_err(fault)?;
                self.put(&path, &place.display().to_string(), &text)?;
            }
        }
        Ok(())
    }

    pub fn put(&mut self, path: &str, location: &str, text: &str) -> Result<(), Fault> {
        let text = if path.ends_with(".yml") {
            // French keyboards and word processors slip these in, and YAML reads them as letters.
            yaml::quote_decimal_commas(&text.replace(['\u{a0}', '\u{202f}'], " "))
        } else {
            limits::check_fluent(text).map_err(|cause| Fault::new(location, cause))?;
            text.to_owned()
        };
        let file = File { location: location.to_owned(), text, is_built_in: false };
        self.0.insert(path.to_owned(), file);
        Ok(())
    }

    /// With `None`, the path no longer has a file.
    pub(super) fn set(&mut self, path: &str, file: Option<&File>) {
        self.0.remove(path);
        self.0.extend(file.map(|file| (path.to_owned(), file.clone())));
    }

    pub fn get(&self, path: &str) -> Result<&File, Fault> {
        self.0.get(path).ok_or_else(|| Fault::new(path, "is missing"))
    }

    pub(super) fn item<T: Item>(&self, key: &str) -> Option<&File> {
        self.0.get(&format!("{}/{key}.yml", T::FOLDER))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &File)> {
        self.0.iter().map(|(path, file)| (path.as_str(), file))
    }

    /// The files directly in `folder` that end in `extension`, by their bare name, sorted.
    pub fn in_folder(&self, folder: &str, extension: &str) -> Vec<(&str, &File)> {
        let mut found: Vec<_> = self
            .iter()
            .filter_map(|(path, file)| {
                let name = path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(extension)?;
                (!name.contains('/')).then_some((name, file))
            })
            .collect();
        found.sort_by_key(|(name, _)| *name);
        found
    }
}
