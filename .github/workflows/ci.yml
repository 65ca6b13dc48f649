name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # Pinned, so that a new clippy or rustfmt cannot turn main red. Raise it in a commit of its own.
  LINT_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.LINT_TOOLCHAIN }} --profile minimal --component clippy --component rustfmt
      - run: rustup default ${{ env.LINT_TOOLCHAIN }}
      - run: cargo xtask lint
      - run: rustup toolchain install stable --profile minimal
      - run: rustup default stable
      - run: cargo xtask test

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask package

  wasm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.LINT_TOOLCHAIN }} --profile minimal --component clippy --target wasm32-unknown-unknown
      - run: rustup default ${{ env.LINT_TOOLCHAIN }}
      - run: >
          cargo clippy --target wasm32-unknown-unknown --all-features --locked
          --workspace --exclude grid-puzzles --exclude xtask -- --deny warnings
      - run: cargo xtask wasm

  bare-metal:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add thumbv7em-none-eabihf x86_64-unknown-none
      - run: cargo build -p grid-core --all-features --locked --target thumbv7em-none-eabihf --target x86_64-unknown-none

  compatibility:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: cargo install --locked cargo-semver-checks
      - name: Check the libraries against the base of the change
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        # The first push has no base. The version number says whether a break is allowed.
        run: |
          git cat-file -e "$BASE^{commit}" || BASE=HEAD^
          for library in $(git ls-tree --name-only "$BASE:crates" | grep -vx grid-puzzles); do
            cargo semver-checks --baseline-rev "$BASE" --all-features -p "$library"
          done

  rust-version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Build with the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" build --workspace --all-targets --all-features --locked
