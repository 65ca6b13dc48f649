//! Typical jobs, written as their users would. Each holds its own rule and little else.

mod examples;
mod levels;
mod puzzles;
mod routes;
mod screens;
