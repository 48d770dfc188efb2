name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: 0
  # Pinned, because the compile-fail tests hold rustc's wording and new releases bring new lints.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace

  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target thumbv7em-none-eabi
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets --all-features -- --deny warnings
      - run: cargo doc --locked --no-deps --all-features
        env:
          RUSTDOCFLAGS: --deny warnings
      - name: Build collider-core for a target that has no std
        run: cargo check --locked --package collider-core --features generate,serde --target thumbv7em-none-eabi

  oldest-rust:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: "1.88"
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --package=collider-{core,build,macros,cli,tests}

  script:
    strategy:
      fail-fast: false
      matrix:
        script: [packages, bevy]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/${{ matrix.script }}
