//! `moving_ai MAP SCEN` prints the optimal length of each scenario on a map of the Moving AI
//! benchmarks. A diagonal step costs √2, and cuts no corner. A route keeps to the land or to the water.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

use grid_core::{Grid, Pos, RouteFinder, Size};

#[derive(Clone, Copy, PartialEq)]
enum Terrain {
    Land,
    Water,
    Wall,
}

/// The lines `type octile`, `height H`, `width W` and `map`, then the rows.
fn parse_map(text: &str) -> Result<Grid<Terrain>, Box<dyn Error>> {
    let lines: Vec<&str> = text.splitn(5, '\n').collect();
    let [_, height, width, _, rows] = lines[..] else {
        return Err("no rows follow the header".into());
    };
    let number = |line: &str, name| line.strip_prefix(name)?.trim().parse().ok();
    let height = number(height, "height").ok_or("line 2: expected `height` and a number")?;
    let width = number(width, "width").ok_or("line 3: expected `width` and a number")?;
    let map = Grid::parse(rows.trim_end(), |symbol| match symbol {
        '.' | 'G' | 'S' => Some(Terrain::Land),
        'W' => Some(Terrain::Water),
        '@' | 'O' | 'T' => Some(Terrain::Wall),
        _ => None,
    })
    .map_err(|error| format!("counting from the first row, {error}"))?;
    if map.size() != Size::new(height, width) {
        return Err(format!("the header says {height}×{width}, not {}", map.size()).into());
    }
    Ok(map)
}

struct Scenario {
    map_name: String,
    start: Pos,
    goal: Pos,
}

/// A bucket, the map's name, its width and height, x and y of each end, and the published length.
fn parse_scenario(line: &str, map: &Grid<Terrain>) -> Result<Scenario, Box<dyn Error>> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [_, ref name @ .., width, height, start_x, start_y, goal_x, goal_y, _] = fields[..] else {
        return Err("expected nine fields".into());
    };
    if name.is_empty() {
        return Err("expected nine fields".into());
    }
    let size = Size::new(height.parse()?, width.parse()?);
    if size != map.size() {
        return Err(format!("it is for a {size} map, but this one is {}", map.size()).into());
    }
    let end = |x: &str, y: &str| -> Result<Pos, Box<dyn Error>> {
        let pos = Pos::new(y.parse::<isize>()?, x.parse::<isize>()?);
        match map.get(pos) {
            Some(Terrain::Land | Terrain::Water) => Ok(pos),
            _ => Err(format!("x {x}, y {y} is not an open cell of the map").into()),
        }
    };
    Ok(Scenario {
        map_name: name.join(" "),
        start: end(start_x, start_y)?,
        goal: end(goal_x, goal_y)?,
    })
}

/// The scenarios of a file, which must all be for one map.
fn parse_scenarios(text: &str, map: &Grid<Terrain>) -> Result<Vec<Scenario>, String> {
    let mut scenarios: Vec<Scenario> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with("version") {
            continue;
        }
        let scenario =
            parse_scenario(line, map).map_err(|error| format!("line {number}: {error}"))?;
        if let Some(first) = scenarios.first().filter(|first| first.map_name != scenario.map_name) {
            let (own, earlier) = (&scenario.map_name, &first.map_name);
            return Err(format!(
                "line {number}: it is for {own:?}, but those above for {earlier:?}"
            ));
        }
        scenarios.push(scenario);
    }
    Ok(scenarios)
}

/// The length for each scenario, which is infinite if there is no route.
pub fn lengths(map_text: &str, scenario_text: &str) -> Result<Vec<f64>, Box<dyn Error>> {
    let map = parse_map(map_text).map_err(|error| format!("in the map, {error}"))?;
    let scenarios = parse_scenarios(scenario_text, &map)
        .map_err(|error| format!("in the scenarios, {error}"))?;
    let mut by_land = RouteFinder::new(&map, |&cell| cell == Terrain::Land)?;
    let mut by_water = RouteFinder::new(&map, |&cell| cell == Terrain::Water)?;
    let length = |Scenario { start, goal, .. }| {
        let finder = if map[start] == Terrain::Water { &mut by_water } else { &mut by_land };
        finder.route(start, goal).map_or(f64::INFINITY, |route| route.length())
    };
    Ok(scenarios.into_iter().map(length).collect())
}

fn run(map_path: &str, scenario_path: &str) -> Result<(), Box<dyn Error>> {
    let read = |path| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    for length in lengths(&read(map_path)?, &read(scenario_path)?)? {
        writeln!(io::stdout(), "{length:.4}")?;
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
