//! Words about playing a friend far away.
