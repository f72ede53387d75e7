//! `estoc backup` and `estoc restore`.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;

use super::{Done, Settings, Stop, print};
use crate::db::Db;
use crate::db::backup::{BackupError, is_backup, verify_backup};

fn open(path: &Path) -> std::io::Result<BufReader<File>> {
    File::open(path).map(BufReader::new)
}

/// The file appears only once it is whole, so a failure leaves the last backup as it was.
pub async fn back_up(settings: &Settings, path: &Path) -> Done {
    if path.metadata().is_ok_and(|it| it.len() > 0) && !open(path).is_ok_and(is_backup) {
        return Err(Stop::Message(format!(
            "{} exists and is no backup: pick another name",
            path.display()
        )));
    }
    let db = Db::open_as_is(&settings.database_url).await?;
    let written = async {
        let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let mut out = BufWriter::new(tempfile::NamedTempFile::new_in(folder)?);
        let rows = db.back_up(&mut out).await?;
        let file = out.into_inner().map_err(|error| error.into_error())?;
        file.as_file().sync_all()?;
        file.persist(path).map_err(|error| error.error)?;
        Ok::<_, BackupError>(rows)
    };
    let written = written.await;
    db.close().await;
    let rows = written.map_err(|error| Stop::unwritable(path, error))?;
    print(format_args!("Saved {rows} rows to {}.", path.display()))
}

pub async fn restore(settings: &Settings, path: &Path) -> Done {
    let refused =
        |error: BackupError| Stop::Message(format!("{} was not restored: {error}", path.display()));
    let read = || open(path).map_err(|error| refused(error.into()));
    verify_backup(read()?).map_err(refused)?;
    let db = Db::open_unmigrated(&settings.database_url).await?;
    let restored = db.restore(read()?).await;
    db.close().await;
    print(format_args!("Restored {} rows from {}.", restored.map_err(refused)?, path.display()))
}
