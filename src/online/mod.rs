//! Play over a network: the protocol, the client and the server.
