//! Where a browser wants to be told that it is the player's turn.

use serde::{Deserialize, Serialize};

/// As a browser's `PushSubscription.toJSON()` gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: PushKeys,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// A subscription is good only for the server whose public key it was made with.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Alerts {
    pub subscription: PushSubscription,
    pub key: String,
}
