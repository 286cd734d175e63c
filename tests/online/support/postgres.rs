//! A PostgreSQL of the tests' own, on the loopback address.

use std::{
    env, fs,
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicU32, Ordering},
};

/// A free port below those that the system hands out, so that it stays free through a restart.
pub fn lasting_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(15_000..32_000));
    ports.find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok()).unwrap()
}

pub struct Postgres {
    pub folder: PathBuf,
    port: u16,
    databases: AtomicU32,
    /// Stops and deletes the cluster when its input closes, however this process ends.
    caretaker: Child,
}

impl Postgres {
    pub fn start() -> Self {
        let port = lasting_port();
        let folder =
            env::temp_dir().join(format!("connect4-postgres-{}-{port}", std::process::id()));
        let tidy = r#"trap '' INT; read _; pg_ctl -s -D "$0" -m immediate stop; rm -rf "$0""#;
        let mut caretaker = tool("sh");
        caretaker.args(["-c", tidy]).arg(&folder);
        caretaker.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let postgres =
            Self { caretaker: caretaker.spawn().unwrap(), folder, port, databases: 0.into() };
        let options = ["--no-sync", "--auth=trust", "--username=connect4", "--encoding=UTF8"];
        run(tool("initdb").args(options).arg("--locale=C").arg(&postgres.folder));
        postgres.resume();
        postgres
    }

    /// The URL of a new, empty database.
    pub fn new_database(&self) -> String {
        let name = format!("games{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let url = |name| format!("postgres://connect4@127.0.0.1:{}/{name}", self.port);
        run(tool("psql").args([&url("postgres"), "-Xc", &format!("CREATE DATABASE {name}")]));
        url(&name)
    }

    /// As in a crash, so that it has to recover from its log.
    pub fn crash(&self) {
        run(tool("pg_ctl").args(["stop", "-m", "immediate", "-D"]).arg(&self.folder));
    }

    pub fn resume(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        let mut start = tool("pg_ctl");
        start.args(["start", "-o", &options, "-D"]).arg(&self.folder);
        run(start.arg("-l").arg(self.folder.join("log")));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.caretaker.wait();
    }
}

/// Debian keeps the programs off `PATH`, and they refuse to run as root.
pub fn tool(name: &str) -> Command {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let debian = versions.map(|version| version.path().join("bin")).max();
    let usual = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(debian.into_iter().chain(env::split_paths(&usual))).unwrap();
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    let mut command = Command::new(if is_root { "setpriv" } else { "env" });
    if is_root {
        command.args(["--reuid=postgres", "--regid=postgres", "--init-groups"]);
    }
    command.arg(name).env("PATH", path).current_dir(env::temp_dir());
    command
}

pub fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "is PostgreSQL installed? {command:?}: {output:?}");
}
