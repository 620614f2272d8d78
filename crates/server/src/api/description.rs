//! Generates the API's description from the handlers' annotations. The program embeds only the
//! generated `openapi.json`, so an ordinary build does not compile this module.

use super::{host, info, player, socket};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Letrado rooms",
        version = "1",
        description = "Class rooms. A refusal is a 4xx reply whose body is a Problem, and so is the 503 of a database that has failed."
    ),
    paths(
        info::info,
        info::health,
        info::qr,
        host::create,
        host::delete,
        host::update,
        host::end,
        host::rename,
        host::remove,
        host::release,
        host::reserve,
        host::report,
        host::report_csv,
        player::join,
        player::leave,
        player::view,
        player::begin,
        player::play,
        socket::live,
    ),
    components(schemas(crate::error::Problem))
)]
struct Description;

/// The text of `openapi.json`.
pub fn openapi() -> String {
    let mut description = Description::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    description.to_pretty_json().expect("strings and numbers always serialise") + "\n"
}
