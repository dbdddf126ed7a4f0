//! An error as the API gives it.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use crate::base::error::{Error, ErrorKind, printable};

pub(super) type Answer<T> = Result<T, Refusal>;

/// Why a request was refused. It changed nothing.
#[derive(Clone, Serialize, ToSchema)]
pub(super) struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    /// A stable name, such as `stage` or `name_taken`.
    code: &'static str,
    message: String,
    hint: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Refused {
    error: Refusal,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, code: &'static str, message: impl AsRef<str>) -> Self {
        Self { status, code, message: printable(message.as_ref()), hint: None }
    }

    pub(super) fn not_found(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", format!("there is no such {what}"))
    }

    pub(super) fn forbidden(message: &str) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", message)
    }

    pub(super) fn conflict(code: &'static str, message: impl AsRef<str>) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub(super) fn too_many(message: &str) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "too_many", message)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Input | ErrorKind::Malformed | ErrorKind::Typo | ErrorKind::Invalid => StatusCode::BAD_REQUEST,
            ErrorKind::Stage | ErrorKind::Conflict => StatusCode::CONFLICT,
            ErrorKind::System => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self { status, code: error.kind().code(), message: error.to_string(), hint: error.hint().map(str::to_owned) }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let extra = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        let mut response = (self.status, Json(Refused { error: self })).into_response();
        response.headers_mut().extend(extra.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

/// A request's JSON. It is read only once the caller is known, and an empty body is an empty object.
pub(super) fn parse<T: DeserializeOwned>(body: &[u8]) -> Answer<T> {
    let text = str::from_utf8(body).map_err(|_| crate::base::error::error!(Input, "the body is not UTF-8"))?;
    Ok(crate::base::json::parse(if text.trim().is_empty() { "{}" } else { text })
        .map_err(|error| error.with_kind(ErrorKind::Input))?)
}
