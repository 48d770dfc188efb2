//! From a request to the code that answers it.

use std::sync::Arc;

use hyper::body::Incoming;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::form::Form;
use super::guard::{self, Hosts};
use super::page::{self, Catalog, Listing};
use super::reply::{self, Fault, Reply};
use super::{boardmesh, limits};

type Headers = &'static [(HeaderName, &'static str)];

const FOR_ALL: Headers =
    &[(header::CACHE_CONTROL, "no-store"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
const FOR_THE_PAGE: Headers = &[(
    header::CONTENT_SECURITY_POLICY,
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
)];
/// Boardmesh's games run in browsers, on any site. These routes never touch the folder.
const FOR_BOARDMESH: Headers = &[
    (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    (header::ACCESS_CONTROL_ALLOW_METHODS, "POST"),
    (header::ACCESS_CONTROL_ALLOW_HEADERS, "*"),
];

enum Route {
    Boardmesh(fn(&Form) -> Result<Reply, Fault>),
    Listing,
    Preview(fn(&Catalog, &Form) -> Result<Reply, Fault>),
    Save,
    Fixed(Reply),
}

impl Route {
    fn of(path: &str, can_save: bool) -> Option<Self> {
        match path {
            "/api/simplify" => Some(Self::Boardmesh(boardmesh::simplify)),
            "/api/build-level" => Some(Self::Boardmesh(boardmesh::build_level)),
            "/api/create-shapes" => Some(Self::Boardmesh(boardmesh::create_shapes)),
            "/page/listing" => Some(Self::Listing),
            "/page/preview" => Some(Self::Preview(page::preview)),
            "/page/review" => Some(Self::Preview(page::review)),
            "/page/map" => Some(Self::Preview(page::map)),
            "/page/map-picture" => Some(Self::Preview(page::picture)),
            "/page/pick" => Some(Self::Preview(page::pick)),
            "/page/save" if can_save => Some(Self::Save),
            _ => page::fixed(path).map(Self::Fixed),
        }
    }

    fn methods(&self) -> &'static str {
        match self {
            Self::Boardmesh(_) => "POST, OPTIONS",
            Self::Preview(_) | Self::Save => "POST",
            Self::Listing | Self::Fixed(_) => "GET, HEAD",
        }
    }
}

pub struct Routes {
    catalog: Arc<Catalog>,
    hosts: Hosts,
    room: Arc<Semaphore>,
    workers: Arc<Semaphore>,
    /// Listings have a worker of their own, so that saves are seen during a long bake.
    lister: Arc<Semaphore>,
    /// One save at a time, so that each reads what the last one wrote.
    saver: Arc<Semaphore>,
}

impl Routes {
    pub fn new(catalog: Catalog, hosts: Hosts) -> Self {
        let [room, workers, lister, saver] = [limits::HELD_BYTES, limits::WORKERS, 1, 1]
            .map(|count| Arc::new(Semaphore::new(count)));
        Self { catalog: Arc::new(catalog), hosts, room, workers, lister, saver }
    }

    pub async fn answer(&self, request: Request<Incoming>) -> Reply {
        let route = Route::of(request.uri().path(), self.catalog.can_save);
        let is_boardmesh = matches!(route, Some(Route::Boardmesh(_)));
        let allowed = route.as_ref().map(|route| (header::ALLOW, route.methods()));
        let mut reply = self.follow(route, request).await.unwrap_or_else(Fault::into_reply);
        let particular = if is_boardmesh { FOR_BOARDMESH } else { FOR_THE_PAGE };
        for (name, value) in FOR_ALL.iter().chain(particular).chain(&allowed) {
            reply.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        reply
    }

    async fn follow(
        &self,
        route: Option<Route>,
        request: Request<Incoming>,
    ) -> Result<Reply, Fault> {
        self.hosts.check(request.headers())?;
        let route = route.ok_or_else(|| {
            let why = "there is no such route; try /, /api/simplify, /api/build-level or /api/create-shapes";
            Fault::new(StatusCode::NOT_FOUND, why)
        })?;
        if !route.methods().split(", ").any(|method| method == request.method()) {
            let why = format!("this route takes only {}", route.methods());
            return Err(Fault::new(StatusCode::METHOD_NOT_ALLOWED, why));
        }
        if !matches!(route, Route::Boardmesh(_)) {
            guard::check_origin(request.headers())?;
        }
        let catalog = self.catalog.clone();
        match route {
            Route::Fixed(reply) => Ok(reply),
            Route::Listing => {
                work(&self.lister, move || Ok(reply::json(&Listing::new(&catalog)))).await
            }
            Route::Preview(answer) => {
                let form = Form::read(request, &self.room).await?;
                work(&self.workers, move || answer(&catalog, &form)).await
            }
            Route::Save => {
                guard::require_origin(request.headers())?;
                let form = Form::read(request, &self.room).await?;
                work(&self.saver, move || page::save(&catalog, &form)).await
            }
            Route::Boardmesh(_) if request.method() == Method::OPTIONS => Ok(Reply::default()),
            Route::Boardmesh(answer) => {
                let form = Form::read(request, &self.room).await?;
                work(&self.workers, move || answer(&form)).await
            }
        }
    }
}

/// Runs a job on a thread. It keeps its worker until it ends, even if its client has gone.
async fn work(
    workers: &Arc<Semaphore>,
    job: impl FnOnce() -> Result<Reply, Fault> + Send + 'static,
) -> Result<Reply, Fault> {
    let worker = timeout(limits::QUEUE_TIME, workers.clone().acquire_owned()).await;
    let worker = worker.map_err(|_| Fault::busy())?;
    let done = spawn_blocking(move || {
        let _worker = worker;
        job()
    });
    done.await.unwrap_or_else(|_| {
        let why = "collider failed on this request, which is a bug; its terminal has the details";
        Err(Fault::new(StatusCode::INTERNAL_SERVER_ERROR, why))
    })
}
