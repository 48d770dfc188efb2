//! `collider serve` and `collider edit`: a page for tuning and drawing by eye, and Boardmesh's routes.

mod boardmesh;
mod form;
mod guard;
mod limits;
mod page;
mod picture;
mod reply;
mod routes;

use std::convert::Infallible;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use collider_build::__private::one_line;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::flags::{Edit, Serve};
use routes::Routes;

/// The page with no Save: it never writes.
pub fn serve(Serve { folder, host, port }: &Serve) -> bool {
    run(folder.as_deref(), host, *port, false)
}

/// The page with Save, which only this machine can reach.
pub fn edit(Edit { folder, port }: &Edit) -> bool {
    run(folder.as_deref(), "127.0.0.1", *port, true)
}

/// Serves until the process is stopped, and so returns only if it cannot start.
fn run(folder: Option<&Path>, host: &str, port: u16, can_save: bool) -> bool {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| format!("cannot start the server: {error}"));
    let Err(fault) =
        runtime.and_then(|runtime| runtime.block_on(listen(folder, host, port, can_save)));
    eprintln!("error: {}", one_line(&fault));
    false
}

async fn listen(
    folder: Option<&Path>,
    host: &str,
    port: u16,
    can_save: bool,
) -> Result<Infallible, String> {
    // The same base as the macro's, so that the page finds the same colliders.toml.
    let folder = crate::flags::art_folder(folder);
    let mut catalog = page::Catalog::new(folder, can_save)?;

    let flags = if can_save { "--port" } else { "--port or --host" };
    let refuse =
        |error| format!("cannot listen on {host}, port {port} ({error}); try another {flags}");
    let listener = TcpListener::bind((host, port)).await.map_err(refuse)?;
    let address = listener.local_addr().map_err(refuse)?;
    catalog.is_public = !address.ip().is_loopback();
    if catalog.is_public {
        eprintln!(
            "warning: anyone who can reach this address can see the folder's art and options"
        );
    }
    let name = one_line(&folder.display().to_string());
    let doing = if can_save { "Editing" } else { "Serving" };
    println!("{doing} {name} at http://{address} (Ctrl+C stops it)");

    let routes = Arc::new(Routes::new(catalog, guard::Hosts::new(host, address.ip())));
    let seats = Arc::new(Semaphore::new(limits::CONNECTIONS));
    loop {
        let seat = seats.clone().acquire_owned().await.expect("it is never closed");
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file handles, most likely: give the open connections time to end.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let routes = routes.clone();
        tokio::spawn(async move {
            converse(stream, &routes).await;
            drop(seat);
        });
    }
}

/// Answers one request. A connection that fails or runs out of time concerns its client alone.
async fn converse(mut stream: TcpStream, routes: &Routes) {
    let service = service_fn(|request| async { Ok::<_, Infallible>(routes.answer(request).await) });
    let exchange = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEADER_TIME)
        .keep_alive(false)
        .serve_connection(TokioIo::new(&mut stream), service);
    let _ = timeout(limits::EXCHANGE_TIME, exchange).await;
    // Closing on unread bytes resets the connection, and the client would lose the refusal.
    let _ =
        timeout(limits::LINGER_TIME, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
