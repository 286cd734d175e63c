//! The process under load, and what `/proc` says of it.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    process::{Child, Command, Stdio},
};

use crate::postgres::lasting_port;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Relay,
    Referee,
}

pub struct Target {
    pub address: SocketAddr,
    pub kind: Kind,
    command: Command,
    process: Option<Child>,
}

impl Target {
    pub fn relay() -> Self {
        Self::new(Kind::Relay, Command::new(env::current_exe().unwrap()), &["--relay"])
    }

    pub fn server(database: &str) -> Self {
        let flags = ["serve", "--database", database, "--listen"];
        Self::new(Kind::Referee, Command::new(env!("CARGO_BIN_EXE_connect4")), &flags)
    }

    fn new(kind: Kind, mut command: Command, flags: &[&str]) -> Self {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, lasting_port()));
        command.args(flags).arg(address.to_string()).stdout(Stdio::piped());
        let mut target = Self { address, kind, command, process: None };
        target.start();
        target
    }

    pub fn start(&mut self) {
        let process = self.process.insert(self.command.spawn().unwrap());
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        assert!(line.unwrap().unwrap().starts_with("Listening"));
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = process.kill();
            let _ = process.wait();
        }
    }

    pub fn usage(&self) -> Usage {
        let id = self.process.as_ref().unwrap().id().to_string();
        Usage {
            cpu_seconds: cpu_seconds(&id).unwrap(),
            megabytes: megabytes(&id, "status", "VmRSS:").unwrap(),
            peak_megabytes: megabytes(&id, "status", "VmHWM:").unwrap(),
        }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        self.kill();
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub megabytes: f64,
    pub peak_megabytes: f64,
}

impl Usage {
    /// All of its processes, with the memory that they share counted once.
    pub fn of_postgres(folder: &Path) -> Self {
        let lock = fs::read_to_string(folder.join("postmaster.pid")).unwrap();
        let parent = lock.lines().next().unwrap();
        let ids = fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .flat_map(|entry| entry.file_name().into_string());
        let family =
            ids.filter(|id| id == parent || stat(id).is_some_and(|fields| fields[1] == parent));
        family.fold(Self::default(), |sum, id| Self {
            cpu_seconds: sum.cpu_seconds + cpu_seconds(&id).unwrap_or_default(),
            megabytes: sum.megabytes + megabytes(&id, "smaps_rollup", "Pss:").unwrap_or_default(),
            ..sum
        })
    }
}

/// The fields after the name.
fn stat(id: &str) -> Option<Vec<String>> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    Some(stat.rsplit_once(") ")?.1.split(' ').map(str::to_owned).collect())
}

/// In user and kernel mode, which `/proc` gives in hundredths of a second.
fn cpu_seconds(id: &str) -> Option<f64> {
    Some(stat(id)?[11..13].iter().flat_map(|ticks| ticks.parse::<f64>()).sum::<f64>() / 100.0)
}

fn megabytes(id: &str, file: &str, label: &str) -> Option<f64> {
    let text = fs::read_to_string(format!("/proc/{id}/{file}")).ok()?;
    let kibibytes = text.lines().find_map(|line| line.strip_prefix(label))?;
    Some(kibibytes.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}
