//! Options that several commands share: threads, and content that is named by its key.

use super::Stop;
use crate::content::{Catalog, Content, Id, Item, Skill};

/// With no count, on all cores.
pub fn on_threads<T: Send>(count: Option<u16>, work: impl FnOnce() -> T + Send) -> Result<T, Stop> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build();
    Ok(threads
        .map_err(|error| Stop::Message(format!("threads can't be started: {error}")))?
        .install(work))
}

pub fn named<T: Item>(catalog: &Catalog<T>, key: &str) -> Result<Id<T>, Stop> {
    catalog.find(key).ok_or_else(|| unknown(T::NOUN, key, catalog.keys()))
}

pub fn weapon(content: &Content, key: &str) -> Result<Id<Skill>, Stop> {
    let weapons = || content.weapon_list().into_iter();
    let found = weapons().find(|id| content.skills.key(*id) == key);
    found.ok_or_else(|| unknown("weapon", key, weapons().map(|id| content.skills.key(id))))
}

pub fn unknown<'a>(noun: &str, key: &str, known: impl Iterator<Item = &'a str>) -> Stop {
    Stop::Message(format!(
        "no {noun} is named `{key}`; pick from {}",
        known.collect::<Vec<_>>().join(", ")
    ))
}
