//! `collider serve`, started as a user would start it and asked over a real socket.

mod boardmesh;
mod client;
mod guards;
mod page;
mod pictures;
mod random;
mod save;
mod terrains;
