//! Keeps other web sites away from the folder.

use std::net::IpAddr;

use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, StatusCode};

use super::reply::Fault;

/// The names that the server answers to. A site could point a name of its own at this machine.
pub struct Hosts {
    typed: String,
    loopback_only: bool,
}

impl Hosts {
    pub fn new(typed: &str, bound: IpAddr) -> Self {
        Self { typed: typed.to_owned(), loopback_only: bound.is_loopback() }
    }

    /// Any port will do, so that a forwarded one works.
    pub fn check(&self, headers: &HeaderMap) -> Result<(), Fault> {
        let named = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        if named.is_some_and(|named| self.include(named.host())) {
            return Ok(());
        }
        Err(Fault::new(
            StatusCode::FORBIDDEN,
            "the Host header does not name this server; use the address that it printed, \
             or start it with this name as --host",
        ))
    }

    fn include(&self, name: &str) -> bool {
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.is_loopback() || !self.loopback_only,
            Err(_) => ["localhost", &self.typed].iter().any(|own| name.eq_ignore_ascii_case(own)),
        }
    }
}

/// Refuses a request that a page from elsewhere made.
pub fn check_origin(headers: &HeaderMap) -> Result<(), Fault> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let is_own = |origin: &str| origin.split_once("://").map(|(_, rest)| rest) == host;
    if headers.get(ORIGIN).is_none_or(|origin| origin.to_str().is_ok_and(is_own)) {
        return Ok(());
    }
    Err(Fault::new(
        StatusCode::FORBIDDEN,
        "this route is for the server's own page; others may use those under /api/",
    ))
}

/// A browser names the origin of every POST, so a write that names none is not from the page.
pub fn require_origin(headers: &HeaderMap) -> Result<(), Fault> {
    let why = "only the server's own page may save; open the address that it printed";
    headers.contains_key(ORIGIN).then_some(()).ok_or_else(|| Fault::new(StatusCode::FORBIDDEN, why))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_on_the_network_answers_to_addresses_and_to_its_own_name() {
        let hosts = Hosts::new("studio.test", [192, 0, 2, 7].into());
        for name in ["192.0.2.7", "[::1]", "localhost", "Studio.test"] {
            assert!(hosts.include(name), "{name}");
        }
        assert!(!hosts.include("other.test"));
    }
}
