//! How an assignment travels: as a link, or in a request for a room.

use super::JsAssignment;
use crate::values::{from_js, thrown, to_js};
use letrado_lesson::{Assignment, room::NewRoom};
use qrcode::{Color, EcLevel, QrCode};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type JsNewRoom;
}

/// The assignment in a link.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(token: &str) -> Result<JsAssignment, JsValue> {
    Assignment::from_token(token).map(to_js).map_err(thrown)
}

/// A name that is the same for every copy of an assignment.
#[wasm_bindgen(js_name = assignmentId)]
pub fn assignment_id(assignment: &JsAssignment) -> Result<String, JsValue> {
    Ok(from_js::<Assignment>(assignment)?.id())
}

/// A link's QR code, row by row with 1 for black; nothing if the link is too long for one.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(link: &str) -> Option<Vec<u8>> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok();
    let colors = code.filter(|_| link.len() <= Assignment::SAFE_LINK)?.into_colors();
    Some(colors.into_iter().map(|color| u8::from(color == Color::Dark)).collect())
}

/// The body of the request for a live room that plays an assignment.
#[wasm_bindgen(js_name = roomRequest)]
pub fn room_request(assignment: &JsAssignment, seed: u64) -> Result<JsNewRoom, JsValue> {
    Ok(to_js(NewRoom::of(&from_js(assignment)?, seed)))
}
