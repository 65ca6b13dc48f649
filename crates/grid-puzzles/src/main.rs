//! The `grid-puzzles` command. Its manual is this crate's README.

fn main() -> std::process::ExitCode {
    grid_puzzles::main()
}
