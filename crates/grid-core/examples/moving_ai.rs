//! `moving_ai MAP SCEN` prints the optimal length of each scenario on a map of the Moving AI
//! benchmarks. A diagonal step costs √2, and cuts no corner.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

use grid_core::{Grid, Pos, RouteFinder, Size};

/// The lines `type octile`, `height H`, `width W` and `map`, then the rows. Water counts as a wall.
fn parse_map(text: &str) -> Result<Grid<bool>, Box<dyn Error>> {
    let lines: Vec<&str> = text.splitn(5, '\n').collect();
    let [_, height, width, _, rows] = lines[..] else {
        return Err("no rows follow the header".into());
    };
    let number = |line: &str, name| line.strip_prefix(name)?.trim().parse().ok();
    let height = number(height, "height").ok_or("line 2: expected `height` and a number")?;
    let width = number(width, "width").ok_or("line 3: expected `width` and a number")?;
    let is_open = Grid::parse(rows.trim_end(), |symbol| match symbol {
        '.' | 'G' | 'S' => Some(true),
        '@' | 'O' | 'T' | 'W' => Some(false),
        _ => None,
    })
    .map_err(|error| format!("counting from the first row, {error}"))?;
    if is_open.size() != Size::new(height, width) {
        return Err(format!("the header says {height}×{width}, not {}", is_open.size()).into());
    }
    Ok(is_open)
}

/// The start and the goal. The last seven fields are the map's width and height, x and y of each end,
/// and the published length.
fn parse_scenario(line: &str, is_open: &Grid<bool>) -> Result<[Pos; 2], Box<dyn Error>> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, _] = fields[..] else {
        return Err("expected nine fields".into());
    };
    let size = Size::new(height.parse()?, width.parse()?);
    if size != is_open.size() {
        return Err(format!("it is for a {size} map, but this one is {}", is_open.size()).into());
    }
    let end = |x: &str, y: &str| -> Result<Pos, Box<dyn Error>> {
        let pos = Pos::new(y.parse()?, x.parse()?);
        match is_open.get(pos) {
            Some(true) => Ok(pos),
            _ => Err(format!("x {x}, y {y} is not an open cell of the map").into()),
        }
    };
    Ok([end(start_x, start_y)?, end(goal_x, goal_y)?])
}

fn run(map_path: &str, scenario_path: &str) -> Result<(), Box<dyn Error>> {
    let read = |path| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    let is_open = parse_map(&read(map_path)?).map_err(|error| format!("{map_path}: {error}"))?;
    let mut finder = RouteFinder::new(&is_open, |&is_open| is_open)?;
    for (number, line) in (1..).zip(read(scenario_path)?.lines()) {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with("version") {
            continue;
        }
        let [start, goal] = parse_scenario(line, &is_open)
            .map_err(|error| format!("{scenario_path}, line {number}: {error}"))?;
        match finder.route(start, goal) {
            Some(route) => writeln!(io::stdout(), "{:.4}", route.length())?,
            None => writeln!(io::stdout(), "inf")?,
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let outcome = match &args[..] {
        [map_path, scenario_path] => run(map_path, scenario_path),
        _ => Err("usage: moving_ai MAP SCEN".into()),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
