name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --component clippy --component rustfmt
      - run: rustup default stable
      - run: cargo xtask lint
      - run: cargo xtask test

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask package

  rust-version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Build with the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" build --workspace --all-targets --all-features --locked
