//! Replies and refusals.

use collider_build::__private::Problem;
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Response, StatusCode};
use serde::Serialize;

pub type Reply = Response<Full<Bytes>>;

pub fn of_type(content_type: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut reply = Response::new(Full::new(body.into()));
    reply.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    reply
}

pub fn json(value: &impl Serialize) -> Reply {
    of_type("application/json", serde_json::to_vec(value).expect("every key is a string"))
}

/// Why a request was refused: the cause, then the remedy.
#[derive(Debug)]
pub struct Fault {
    status: StatusCode,
    message: String,
}

impl Fault {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    }

    pub fn busy() -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "the server is busy; try again in a moment")
    }

    pub fn into_reply(self) -> Reply {
        let mut reply = json(&serde_json::json!({ "errorMessage": self.message }));
        *reply.status_mut() = self.status;
        reply
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::bad_request(problem.to_string())
    }
}
