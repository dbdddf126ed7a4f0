//! The OpenAPI description, which is gathered from the routes.

use serde_json::Value;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

#[derive(OpenApi)]
#[openapi(info(title = "fairseat", description = "Tables, games and cards. Every request is safe to repeat."))]
pub(super) struct Api;

/// The description as JSON, with what holds for every route.
pub(super) fn finish(mut api: utoipa::openapi::OpenApi) -> String {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("token", bearer);
    let mut api = serde_json::json!(api);
    let schemas = api["components"]["schemas"].clone();
    let paths = api["paths"].as_object_mut().expect("there are routes");
    let operations = paths.values_mut().filter_map(Value::as_object_mut).flat_map(|methods| methods.values_mut());
    for body in operations.filter_map(|operation| operation.get_mut("requestBody")) {
        let reference = body["content"]["application/json"]["schema"]["$ref"].as_str();
        let (_, name) = reference.and_then(|path| path.rsplit_once('/')).expect("each body has a named schema");
        // An empty body is read as an empty object.
        body["required"] = schemas[name].get("required").is_some().into();
    }
    api.to_string()
}
