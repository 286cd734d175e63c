//! The page's way to the network. The other half is `assets/web/js/network.js`.

use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::{
    gui::{idle::Waker, requests::SiteServer},
    network::{Wire, WireEvent},
    session::online::Address,
};

pub const HAS_SOCKETS: bool = true;
pub const CAN_HOST: bool = false;

#[wasm_bindgen(js_namespace = ["connect4", "network"])]
extern "C" {
    #[wasm_bindgen(js_name = newWire)]
    fn new_wire() -> u32;
    #[wasm_bindgen(js_name = dropWire)]
    fn drop_wire(wire: u32);
    #[wasm_bindgen(js_name = open)]
    fn open_socket(wire: u32, url: &str);
    #[wasm_bindgen(js_name = send)]
    fn send_text(wire: u32, text: &str);
    #[wasm_bindgen(js_name = close)]
    fn close_socket(wire: u32);
    #[wasm_bindgen(js_name = nextEvent)]
    fn take_event(wire: u32) -> Option<String>;
    #[wasm_bindgen(js_name = wakeAfter)]
    fn set_alarm(wire: u32, milliseconds: f64);

    #[wasm_bindgen(js_name = address)]
    fn page_address() -> String;
    #[wasm_bindgen(js_name = siteServer)]
    fn site_server_name() -> String;
    #[wasm_bindgen(js_name = lookForServer)]
    pub fn look_for_server(is_wanted: bool);

    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = whileHidden)]
    fn set_keep_up(keep_up: JsValue);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
}

struct PageWire(u32);

impl Wire for PageWire {
    fn open(&mut self, url: &str) {
        open_socket(self.0, url);
    }

    fn send(&mut self, text: String) {
        send_text(self.0, &text);
    }

    fn close(&mut self) {
        close_socket(self.0);
    }

    fn next_event(&mut self) -> Option<WireEvent> {
        let event = take_event(self.0)?;
        Some(match event.split_once(' ') {
            Some(("text", text)) => WireEvent::Text(text.to_owned()),
            _ if event == "opened" => WireEvent::Opened,
            _ => WireEvent::Closed(String::new()),
        })
    }

    fn wake_after(&mut self, delay: Duration) {
        set_alarm(self.0, delay.as_secs_f64() * 1000.0);
    }
}

impl Drop for PageWire {
    fn drop(&mut self) {
        drop_wire(self.0);
    }
}

/// The page wakes the game itself.
pub fn wire(_: Waker) -> Option<Box<dyn Wire>> {
    Some(Box::new(PageWire(new_wire())))
}

pub fn site() -> Option<Address> {
    page_address().parse().ok()
}

pub fn site_server() -> SiteServer {
    match site_server_name().as_str() {
        "present" => SiteServer::Present,
        "absent" => SiteServer::Absent,
        "away" => SiteServer::Away,
        _ => SiteServer::Unknown,
    }
}

/// `keep_up` is called at each event while the tab is hidden, and gives the tab's title.
pub fn while_hidden(keep_up: impl Fn() -> String + 'static) {
    set_keep_up(Closure::<dyn Fn() -> String>::new(keep_up).into_js_value());
}

/// A page cannot listen.
#[derive(Resource, Default)]
pub struct Hosting;

impl Hosting {
    pub fn start(&mut self) -> Option<Address> {
        None
    }

    pub fn address_for_others(&self) -> Option<Address> {
        None
    }

    pub fn has_failed(&self) -> bool {
        false
    }
}
