//! The `collider` command.

fn main() {}
