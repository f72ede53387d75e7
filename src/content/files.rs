//! The data files as text: those built into the binary, and the operator's on top of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::Fault;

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

/// Files by their path under `data/`, with `/` between folders.
#[derive(Debug, Clone)]
pub struct Files(BTreeMap<String, File>);

impl Files {
    pub fn built_in() -> Self {
        let files = BuiltIn::iter().filter_map(|path| {
            let text = String::from_utf8_lossy(&BuiltIn::get(&path)?.data).into_owned();
            Some((
                path.to_string(),
                File { location: format!("data/{path}"), text, is_built_in: true },
            ))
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
            let (place, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            let fault = |cause: &str| Fault::new(place.display(), cause);
            if name.starts_with('.') {
                continue;
            } else if place.is_dir() {
                self.read_directory(&place, &format!("{prefix}{name}/"))?;
                continue;
            }
            let name = name.to_lowercase();
            if name.ends_with(".yaml") {
                return Err(fault("data files end in .yml: rename it"));
            } else if name.ends_with(".yml") || name.ends_with(".ftl") {
                let bytes = fs::read(&place).map_err(|e| fault(&format!("can't be read: {e}")))?;
                let text = String::from_utf8(bytes).map_err(|_| fault("save it as UTF-8"))?;
                self.put(&format!("{prefix}{name}"), &place.display().to_string(), &text);
            }
        }
        Ok(())
    }

    pub fn put(&mut self, path: &str, location: &str, text: &str) {
        let mut text = text.trim_start_matches('\u{feff}').to_owned();
        if path.ends_with(".yml") {
            // French keyboards and word processors slip these in, and YAML reads them as letters.
            text = text.replace(['\u{a0}', '\u{202f}'], " ");
        }
        self.0.insert(
            path.to_owned(),
            File { location: location.to_owned(), text, is_built_in: false },
        );
    }

    pub fn get(&self, path: &str) -> Result<&File, Fault> {
        self.0.get(path).ok_or_else(|| Fault::new(path, "is missing"))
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
