//! The bot's process. What it uses is read on Linux only.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::{Discord, payloads};

pub struct Bot(Child);

impl Bot {
    /// Returns once it is connected.
    pub async fn start(binary: &Path, folder: &Path, database: &str, discord: &Discord) -> Self {
        discord.gateway.lock().unwrap().take();
        let mut command = Command::new(binary);
        command
            .current_dir(folder)
            .env_clear()
            .envs([("DISCORD_TOKEN", payloads::TOKEN), ("RUST_LOG", "estoc=warn")])
            .env("DISCORD_API_URL", format!("http://{}", discord.address))
            .env("DATABASE_URL", database)
            .stdin(Stdio::null());
        let mut bot = Self(command.spawn().unwrap());
        while discord.gateway.lock().unwrap().is_none() {
            assert!(bot.0.try_wait().unwrap().is_none(), "the bot has stopped");
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        bot
    }

    pub fn peak_megabytes(&self) -> f64 {
        self.figure("status", "VmHWM:") / 1024.0
    }

    /// The milliseconds of processor time that it has used, and the KiB that it has written.
    pub fn effort(&self) -> [f64; 2] {
        let stat = self.read("stat");
        // Its own time and the kernel's, in hundredths of a second.
        let ticks = stat.split(' ').skip(13).take(2).map(|field| field.parse().unwrap_or(f64::NAN));
        [ticks.sum::<f64>() * 10.0, self.figure("io", "wchar:") / 1024.0]
    }

    fn figure(&self, file: &str, label: &str) -> f64 {
        let number = |line: &str| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok();
        self.read(file).lines().find_map(number).unwrap_or(f64::NAN)
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).unwrap_or_default()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
