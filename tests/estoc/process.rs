//! Running the binary in a folder of its own, with nothing from the tester's environment.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The numbered folders of `tests/fixtures/stored` or `released`, oldest first.
pub fn fixtures(kind: &str) -> Vec<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(kind);
    let count = folder.read_dir().unwrap().count();
    (1..=count).map(|number| folder.join(number.to_string())).collect()
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    /// The API's address is a closed port unless a test sets it, so that no mistake can reach Discord.
    pub fn command(&self, arguments: &str, settings: &[(&str, &str)]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_estoc"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_clear();
        command
            .env("DISCORD_API_URL", format!("http://{}", closed_address()))
            .envs(settings.iter().copied());
        command
    }

    pub fn run(&self, arguments: &str, settings: &[(&str, &str)]) -> Run {
        self.run_with_input(arguments, settings, "")
    }

    pub fn run_with_input(&self, arguments: &str, settings: &[(&str, &str)], input: &str) -> Run {
        let mut command = self.command(arguments, settings);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().replace(['\u{a0}', '\u{202f}'], " ");
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// A loopback address that was ours a moment ago, and on which nothing listens now.
pub fn closed_address() -> std::net::SocketAddr {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds()).unwrap()
    }

    /// One message, which holds all of `words`.
    #[track_caller]
    pub fn stops(self, code: i32, words: &[&str]) -> String {
        assert_eq!(
            (self.code, self.err.lines().filter(|line| line.starts_with("error: ")).count()),
            (code, 1),
            "{self:?}"
        );
        assert!(
            self.err.starts_with("error: ") && words.iter().all(|word| self.err.contains(word)),
            "{self:?}"
        );
        self.err
    }
}
