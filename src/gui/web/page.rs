//! Everything that the game asks of the page: the object that `assets/web/js/main.js` sets up.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = connect4)]
extern "C" {
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = utcOffsetSeconds)]
    pub fn utc_offset_seconds(unix_milliseconds: f64) -> i32;

    /// `wake` is called whenever there is a new event or answer to take.
    #[wasm_bindgen(js_name = onActivity)]
    pub fn on_activity(wake: JsValue);
    /// `is_ours` says whether a key means something to the game. The browser keeps the others.
    #[wasm_bindgen(js_name = onKey)]
    pub fn on_key(is_ours: JsValue);
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events() -> Vec<String>;
    pub fn show(screen: &str);

    /// The game on the first board.
    #[wasm_bindgen(js_name = earlyGame)]
    pub fn early_game() -> String;
    /// Whether the first board has gone. It stays while a disc is falling or a finger is down.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over() -> bool;

    #[wasm_bindgen(js_name = hasEngine)]
    pub fn has_engine() -> bool;
    pub fn think(questions: Vec<String>);
    #[wasm_bindgen(js_name = takeAnswers)]
    pub fn take_answers() -> Vec<String>;

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32, gain: f32);
    pub fn vibrate(milliseconds: u32);
    #[wasm_bindgen(js_name = hasVoice)]
    pub fn has_voice(language: &str) -> bool;
    #[wasm_bindgen(js_name = readAloud)]
    pub fn read_aloud(words: &str, language: &str);
    #[wasm_bindgen(js_name = shareResult)]
    pub fn share_result(text: &str, query: &str);
    #[wasm_bindgen(js_name = shareLink)]
    pub fn share_link(query: &str);
    #[wasm_bindgen(js_name = shareText)]
    pub fn share_text(text: &str);
    #[wasm_bindgen(js_name = readClipboard)]
    pub fn read_clipboard();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(most_bytes: usize);

    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
    pub fn install();
    #[wasm_bindgen(catch, js_name = readStored)]
    pub fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeStored)]
    pub fn write_stored(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeStored)]
    pub fn remove_stored(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = listStored)]
    pub fn list_stored(folder: &str) -> Result<Vec<String>, JsValue>;
}
