//! What one request may cost, and how many are served at once.

use std::time::Duration;

/// Bytes in the body of one request.
pub const UPLOAD_BYTES: usize = 32 << 20;
/// Bytes in the bodies of all requests in flight.
pub const HELD_BYTES: usize = 8 * UPLOAD_BYTES;
/// Fields in one form.
pub const FIELDS: usize = 32;
/// Pixels in an upload, and in all the frames of a preview.
pub const PIXELS: u64 = 1 << 26;
/// Frames in a preview.
pub const FRAMES: usize = 4096;
/// Regions in a level.
pub const REGIONS: usize = 20_000;

/// Open connections. Later ones wait to be accepted.
pub const CONNECTIONS: usize = 128;
/// Pictures that are worked on at once.
pub const WORKERS: usize = 2;

/// To send a request's headers.
pub const HEADER_TIME: Duration = Duration::from_secs(10);
/// To send its body.
pub const BODY_TIME: Duration = Duration::from_secs(30);
/// To wait for a worker.
pub const QUEUE_TIME: Duration = Duration::from_secs(30);
/// From accepting a connection to the last byte of the reply.
pub const EXCHANGE_TIME: Duration = Duration::from_secs(180);
/// To finish sending a request that is already answered.
pub const LINGER_TIME: Duration = Duration::from_secs(5);
