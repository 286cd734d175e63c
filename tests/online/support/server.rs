//! `connect4 serve`, as a process that can be killed.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, SqliteConnection};

use super::postgres::{Postgres, lasting_port};

pub static POSTGRES: LazyLock<Postgres> = LazyLock::new(Postgres::start);

pub fn on_postgres() -> bool {
    env::var("TEST_DATABASE").is_ok_and(|kind| kind == "postgres")
}

/// A new database of the kind that this run is testing.
pub fn new_database() -> String {
    if on_postgres() {
        return POSTGRES.new_database();
    }
    format!("sqlite:{}", super::directory().join("games.sqlite").display())
}

/// Runs statements behind the server's back, and gives the first column of what they select.
pub fn sql(database: &str, statements: &str) -> Vec<String> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let query = sqlx::raw_sql(AssertSqlSafe(statements));
    runtime.block_on(async {
        if database.starts_with("postgres") {
            let mut connection = PgConnection::connect(database).await.unwrap();
            query.fetch_all(&mut connection).await.unwrap().iter().map(|row| row.get(0)).collect()
        } else {
            let mut connection = SqliteConnection::connect(database).await.unwrap();
            query.fetch_all(&mut connection).await.unwrap().iter().map(|row| row.get(0)).collect()
        }
    })
}

pub fn connect4(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect4"));
    command.args(arguments.split_whitespace()).env("CONNECT4_DATA_DIR", super::directory());
    command.env_remove("CLICOLOR_FORCE").stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command that must fail, and gives its complaint.
#[track_caller]
pub fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// The names in a folder, in order.
pub fn files_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

pub struct Server {
    pub address: SocketAddr,
    pub database: String,
    command: Command,
    process: Child,
    log: PathBuf,
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::on(&new_database(), flags)
    }

    pub fn on(database: &str, flags: &str) -> Self {
        let mut command = connect4(&format!("serve --listen {} {flags}", lasting_port()));
        command.args(["--database", database]);
        let mut server = Self::from_command(command);
        database.clone_into(&mut server.database);
        server
    }

    /// On SQLite, whichever database this run is testing.
    pub fn on_file(path: &Path) -> Self {
        Self::on(&format!("sqlite:{}", path.display()), "--message-rate 10000")
    }

    pub fn from_command(mut command: Command) -> Self {
        let log = super::directory().join("log");
        command.stderr(File::create(&log).unwrap());
        let (process, address) = launch(&mut command, &log);
        Self { address, database: String::new(), command, process, log }
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    pub fn kill(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }

    /// Asks it to stop as systemd would, and says whether it ended well.
    pub fn terminate(&mut self) -> bool {
        let signal = format!("kill -TERM {}", self.process.id());
        Command::new("sh").args(["-c", &signal]).status().unwrap();
        self.process.wait().unwrap().success()
    }

    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.address) = launch(&mut self.command, &self.log);
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The whole response, with its head. `headers` is lines that each end in CRLF.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(super::PATIENCE)).unwrap();
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{headers}\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// The HTTP status of `/health`, and the word in its body.
    pub fn health(&self) -> (u16, String) {
        let response = self.get("/health", "");
        let body = response.split_once("\r\n\r\n").unwrap().1;
        let body: serde_json::Value = serde_json::from_str(body).unwrap();
        (response[9..12].parse().unwrap(), body["status"].as_str().unwrap().to_owned())
    }

    /// Zero if it has not been counted yet.
    pub fn metric(&self, name: &str) -> u64 {
        let (report, start) = (self.get("/metrics", ""), format!("connect4_{name} "));
        report.lines().find_map(|line| line.strip_prefix(&start)).map_or(0, |n| n.parse().unwrap())
    }
}

fn launch(command: &mut Command, log: &Path) -> (Child, SocketAddr) {
    let mut process = command.spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let address = line.trim_end().strip_prefix("Listening on http://");
    let address = address.unwrap_or_else(|| panic!("{line:?}, {:?}", fs::read_to_string(log)));
    (process, address.parse().unwrap())
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        assert!(std::thread::panicking() || !self.log().contains("panicked"), "{}", self.log());
    }
}
