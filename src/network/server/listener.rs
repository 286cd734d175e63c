//! TCP connections that cannot be held open for nothing.
//!
//! axum would wait for ever for a request, or for a download to be read. So a connection fails when
//! the server has been unable to write to it for too long. A WebSocket's pings keep it open.

use std::{
    io,
    net::SocketAddr,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{TcpListener, TcpSocket, TcpStream},
    time::{self, Instant, Sleep},
};

use super::settings::Limits;

/// Room for everyone to come back at once after a restart. The system may allow less.
const BACKLOG: u32 = 16_384;

pub struct Listener {
    tcp: TcpListener,
    until_first_write: Duration,
    between_writes: Duration,
}

impl Listener {
    pub fn bind(address: SocketAddr, limits: &Limits) -> io::Result<Self> {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let another program take the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        Ok(Self {
            tcp: socket.listen(BACKLOG)?,
            until_first_write: limits.hello_within,
            between_writes: limits.hello_within + 3 * limits.ping_every,
        })
    }
}

impl axum::serve::Listener for Listener {
    type Io = TimedStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TimedStream, SocketAddr) {
        let (tcp, peer) = axum::serve::Listener::accept(&mut self.tcp).await;
        let _ = tcp.set_nodelay(true);
        let deadline = Instant::now() + self.until_first_write;
        let alarm = Box::pin(time::sleep_until(deadline));
        (TimedStream { tcp, between_writes: self.between_writes, deadline, alarm }, peer)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.tcp.local_addr()
    }
}

pub struct TimedStream {
    tcp: TcpStream,
    between_writes: Duration,
    deadline: Instant,
    /// Moved on only when it rings, which is cheaper than at every write.
    alarm: Pin<Box<Sleep>>,
}

impl TimedStream {
    fn poll_overdue<T>(&mut self, context: &mut Context<'_>) -> Poll<io::Result<T>> {
        loop {
            ready!(self.alarm.as_mut().poll(context));
            if self.alarm.deadline() >= self.deadline {
                return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
            }
            self.alarm.as_mut().reset(self.deadline);
        }
    }
}

impl AsyncRead for TimedStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        match Pin::new(&mut self.tcp).poll_read(context, buffer) {
            Poll::Pending => self.poll_overdue(context),
            ready => ready,
        }
    }
}

impl AsyncWrite for TimedStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        match Pin::new(&mut self.tcp).poll_write(context, bytes) {
            Poll::Pending => self.poll_overdue(context),
            ready => {
                self.deadline = Instant::now() + self.between_writes;
                ready
            }
        }
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_shutdown(context)
    }
}
