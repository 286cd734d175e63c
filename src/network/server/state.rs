//! What all of a server's tasks share.

use super::{
    database::Database, metrics::Metrics, open_rooms::OpenRooms, push::PushSender,
    queue::RoomQueue, quotas::Quotas, settings::ServerSettings, uptime::Uptime,
};

pub struct ServerState {
    pub settings: ServerSettings,
    pub database: Database,
    pub open_rooms: OpenRooms,
    pub queue: RoomQueue,
    pub quotas: Quotas,
    pub metrics: Metrics,
    pub uptime: Uptime,
    pub push: PushSender,
}
