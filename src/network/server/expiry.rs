//! What a server forgets as time passes.

use std::{sync::Arc, time::Duration};

use tokio::time;

use super::{
    database::MAX_BATCH, log::Outage, settings::Limits, state::ServerState, stored_room::Cutoffs,
};

pub async fn expire_quotas(state: Arc<ServerState>) {
    loop {
        time::sleep(Duration::from_mins(1)).await;
        state.quotas.start_next_minute();
    }
}

pub async fn expire_rooms(state: Arc<ServerState>) {
    let Limits { keep_rooms, keep_invitations, .. } = state.settings.limits;
    let period = (keep_rooms.min(keep_invitations) / 4).min(Duration::from_hours(1));
    let mut outage = Outage::of("expiry");
    loop {
        let now = jiff::Timestamp::now().as_second();
        let [joined, unjoined] =
            [keep_rooms, keep_invitations].map(|keep| now - keep.as_secs().cast_signed());
        match delete_old_rooms(&state, Cutoffs { joined, unjoined }).await {
            Ok(()) => outage.end(),
            Err(error) => outage.begin(&error),
        }
        time::sleep(period).await;
    }
}

/// The search reads the whole table, and locks nothing. An index would cost every move a write.
async fn delete_old_rooms(state: &ServerState, cutoffs: Cutoffs) -> sqlx::Result<()> {
    let mut connection = state.database.connect().await?;
    for codes in connection.old_rooms(cutoffs).await?.chunks(MAX_BATCH) {
        state.metrics.expired_rooms.inc_by(connection.delete(codes, cutoffs).await?);
        for code in codes.iter().filter_map(|code| code.parse().ok()) {
            state.queue.refresh(code, None);
        }
        // Moves get their turn at the lock.
        time::sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}
