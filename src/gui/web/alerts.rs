//! Notifications, and the installed app's badge. The other half is `assets/web/js/alerts.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::gui::{requests::SetAlerts, rules::Rules};

#[wasm_bindgen(js_namespace = ["connect4", "alerts"])]
extern "C" {
    #[wasm_bindgen(js_name = canAlert)]
    pub fn can_alert() -> bool;
    #[wasm_bindgen(js_name = askForAlerts)]
    fn ask_for_alerts(key: &str);
    #[wasm_bindgen(js_name = stopAlerts)]
    fn stop_alerts();
    #[wasm_bindgen(js_name = setBadge)]
    fn set_badge(games: usize);
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (set_alerts, show_badge));
}

fn set_alerts(mut requests: MessageReader<SetAlerts>) {
    match requests.read().last() {
        Some(SetAlerts::On { server_key }) => ask_for_alerts(server_key),
        Some(SetAlerts::Off) => stop_alerts(),
        None => {}
    }
}

fn show_badge(rules: Res<Rules>, mut shown: Local<Option<usize>>) {
    let waiting = rules.online_games().waiting();
    if shown.replace(waiting) != Some(waiting) {
        set_badge(waiting);
    }
}
