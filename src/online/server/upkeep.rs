//! What a server does by the clock.

use std::{sync::Arc, time::Duration};

use tokio::time;

use super::{
    Limits, Shared,
    database::{Cutoffs, MAX_BATCH, Outage},
};

pub async fn forget_addresses(shared: Arc<Shared>) {
    loop {
        time::sleep(Duration::from_mins(1)).await;
        shared.quotas.tidy();
    }
}

pub async fn expire_rooms(shared: Arc<Shared>) {
    let Limits { keep_rooms, keep_invitations, .. } = shared.settings.limits;
    let period = (keep_rooms.min(keep_invitations) / 4).min(Duration::from_hours(1));
    let mut outage = Outage::of("expiry");
    loop {
        let now = jiff::Timestamp::now().as_second();
        let [joined, unjoined] =
            [keep_rooms, keep_invitations].map(|keep| now - keep.as_secs().cast_signed());
        match sweep(&shared, Cutoffs { joined, unjoined }).await {
            Ok(()) => outage.end(),
            Err(error) => outage.begin(&error),
        }
        time::sleep(period).await;
    }
}

/// The search reads the whole table, and locks nothing. An index would cost every move a write.
async fn sweep(shared: &Shared, cutoffs: Cutoffs) -> sqlx::Result<()> {
    let mut connection = shared.database.connect().await?;
    for codes in connection.old_rooms(cutoffs).await?.chunks(MAX_BATCH) {
        shared.metrics.expired_rooms.inc_by(connection.delete(codes, cutoffs).await?);
        for code in codes.iter().filter_map(|code| code.parse().ok()) {
            shared.referee.tell(code, None);
        }
        // Moves get their turn at the lock.
        time::sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}
