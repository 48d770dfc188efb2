//! Reads a multipart form, within the limits.

use std::collections::HashMap;
use std::sync::Arc;

use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::CONTENT_TYPE;
use hyper::{Request, StatusCode};
use serde::de::DeserializeOwned;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::limits;
use super::reply::Fault;

pub struct Form {
    fields: HashMap<String, Field>,
    /// Its share of [`limits::HELD_BYTES`].
    _room: OwnedSemaphorePermit,
}

pub struct Field {
    pub file_name: Option<String>,
    pub bytes: Bytes,
}

impl Form {
    /// `room` has a permit for each byte that may still be held.
    pub async fn read(request: Request<Incoming>, room: &Arc<Semaphore>) -> Result<Self, Fault> {
        let content_type = request.headers().get(CONTENT_TYPE).and_then(|text| text.to_str().ok());
        let boundary = multer::parse_boundary(content_type.unwrap_or_default()).map_err(|_| {
            Fault::bad_request(
                "the body is no form; send multipart/form-data, with the picture under the key `image`",
            )
        })?;
        let too_slow = |_| {
            let seconds = limits::BODY_TIME.as_secs();
            let why = format!("the upload took over {seconds} seconds; send a smaller picture");
            Fault::new(StatusCode::REQUEST_TIMEOUT, why)
        };
        let body = timeout(limits::BODY_TIME, receive(request.into_body(), room));
        let (body, _room) = body.await.map_err(too_slow)??;
        Ok(Self { fields: split(body, boundary).await?, _room })
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.get(name)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        str::from_utf8(&self.field(name)?.bytes).ok()
    }

    /// A field that the page writes. A missing one is the default.
    pub fn json<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, Fault> {
        let Some(field) = self.field(name) else { return Ok(T::default()) };
        serde_json::from_slice(&field.bytes).map_err(|error| {
            Fault::bad_request(format!("`{name}` cannot be read ({error}); reload the page"))
        })
    }
}

/// Takes room only for bytes that have arrived, so that a stalled client keeps nobody out.
async fn receive(
    mut body: Incoming,
    room: &Arc<Semaphore>,
) -> Result<(Vec<u8>, OwnedSemaphorePermit), Fault> {
    let take = |bytes| room.clone().try_acquire_many_owned(bytes as u32).map_err(|_| Fault::busy());
    let (mut bytes, mut taken) = (Vec::new(), take(0)?);
    loop {
        if body.size_hint().lower().saturating_add(bytes.len() as u64) > limits::UPLOAD_BYTES as u64
        {
            return Err(Fault::too_large(format!(
                "the upload is over the limit of {} MiB; scale the picture down, or save it as JPEG",
                limits::UPLOAD_BYTES >> 20
            )));
        }
        let Some(frame) = body.frame().await else { return Ok((bytes, taken)) };
        let data = frame.map_err(damaged)?.into_data().unwrap_or_default();
        taken.merge(take(data.len())?);
        bytes.extend_from_slice(&data);
    }
}

/// The first field of each name.
async fn split(body: Vec<u8>, boundary: String) -> Result<HashMap<String, Field>, Fault> {
    let mut parts =
        multer::Multipart::new(Full::new(Bytes::from(body)).into_data_stream(), boundary);
    let mut fields = HashMap::new();
    while let Some(part) = parts.next_field().await.map_err(damaged)? {
        if part.index() == limits::FIELDS {
            return Err(Fault::too_large(format!(
                "the form has over {} fields, which is the limit; leave some out",
                limits::FIELDS
            )));
        }
        let name = part.name().unwrap_or_default().to_owned();
        let file_name = part.file_name().map(str::to_owned);
        let bytes = part.bytes().await.map_err(damaged)?;
        fields.entry(name).or_insert(Field { file_name, bytes });
    }
    Ok(fields)
}

fn damaged(cause: impl std::fmt::Display) -> Fault {
    Fault::bad_request(format!("the form is cut off or damaged ({cause}); send it again"))
}
