//! The work in flight, which a stop waits for.

use tokio::sync::watch;

/// Each errand holds a receiver of a channel on which nothing is ever sent.
#[derive(Default)]
pub(super) struct Errands(watch::Sender<()>);

impl Errands {
    /// It lasts until the value is dropped.
    pub fn start(&self) -> watch::Receiver<()> {
        self.0.subscribe()
    }

    pub async fn finished(&self) {
        self.0.closed().await;
    }
}
