//! A bad network between clients and the tests' own servers.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Cut,
    /// Nothing passes, and neither end is told.
    Stall,
    /// Requests pass, and replies are lost.
    Deafen,
    /// One end reads the end of the stream, and can still write.
    HalfCloseToServer,
    HalfCloseToClient,
}

impl Fault {
    pub const ALL: [Self; 5] =
        [Self::Cut, Self::Stall, Self::Deafen, Self::HalfCloseToServer, Self::HalfCloseToClient];
}

const CLIENT: usize = 0;
const SERVER: usize = 1;

struct Pipe {
    ends: [TcpStream; 2],
    /// Whether what each end sends is lost.
    lost: [AtomicBool; 2],
}

#[derive(Default)]
struct State {
    pipes: Mutex<Vec<Weak<Pipe>>>,
    down: AtomicBool,
}

pub struct Proxy {
    pub address: SocketAddr,
    state: Arc<State>,
}

impl Proxy {
    /// New connections go to each of the servers in turn.
    pub fn to(servers: Vec<SocketAddr>) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = proxy.state.clone();
        thread::spawn(move || {
            for (client, server) in listener.incoming().flatten().zip(servers.iter().cycle()) {
                if !state.down.load(Relaxed)
                    && let Ok(server) = TcpStream::connect(server)
                {
                    let pipe = Arc::new(Pipe { ends: [client, server], lost: Default::default() });
                    state.pipes.lock().unwrap().push(Arc::downgrade(&pipe));
                    for from in [CLIENT, SERVER] {
                        let pipe = pipe.clone();
                        thread::spawn(move || pipe.carry(from));
                    }
                }
            }
        });
        proxy
    }

    /// Afflicts those of the open connections that are chosen.
    pub fn afflict(&self, fault: Fault, mut chosen: impl FnMut() -> bool) {
        let mut pipes = self.state.pipes.lock().unwrap();
        pipes.retain(|pipe| pipe.strong_count() > 0);
        for pipe in pipes.iter().filter_map(Weak::upgrade).filter(|_| chosen()) {
            match fault {
                Fault::Cut => pipe.ends.iter().for_each(|end| drop(end.shutdown(Shutdown::Both))),
                Fault::Stall => pipe.lost.iter().for_each(|lost| lost.store(true, Relaxed)),
                Fault::Deafen => pipe.lost[SERVER].store(true, Relaxed),
                Fault::HalfCloseToServer => drop(pipe.ends[SERVER].shutdown(Shutdown::Write)),
                Fault::HalfCloseToClient => drop(pipe.ends[CLIENT].shutdown(Shutdown::Write)),
            }
        }
    }

    pub fn go_down(&self) {
        self.state.down.store(true, Relaxed);
        self.afflict(Fault::Cut, || true);
    }

    pub fn come_up(&self) {
        self.state.down.store(false, Relaxed);
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.go_down();
    }
}

impl Pipe {
    fn carry(&self, from: usize) {
        let (mut source, mut sink) = (&self.ends[from], &self.ends[1 - from]);
        let _ = sink.set_nodelay(true);
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = source.read(&mut buffer) {
            if !self.lost[from].load(Relaxed) {
                let _ = sink.write_all(&buffer[..length]);
            }
        }
        if !self.lost[from].load(Relaxed) {
            let _ = sink.shutdown(Shutdown::Write);
        }
    }
}
