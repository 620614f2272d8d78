//! Writes `openapi.json` from the handlers' annotations. The program carries only that file, which
//! spares every build the generator.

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

#[test]
fn the_openapi_file_is_fresh() {
    let mut description = Description::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    let text = description.to_pretty_json().unwrap() + "\n";
    expect_test::expect_file!["./openapi.json"].assert_eq(&text);
}
