//! Faults: `visit-once`, `once-per-phase`, `reopens-at-dawn`, `never-waits`, `goal-before-death`,
//! `sixteen-bits`, `gives-up`, `safe-start`, `fears-start`, `fears-goal`.

use std::collections::VecDeque;

pub fn solve(maze: &[Vec<u32>], fault: &str) -> Option<i32> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let around = |row: usize, col: usize| {
        let cells = [
            (row, col),
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        cells.into_iter().filter(move |&(row, col)| row < rows && col < cols)
    };
    let is_threatened = |row, col| {
        let is_spared = fault == "safe-start" && (row, col) == (0, 0);
        !is_spared && around(row, col).any(|(row, col)| maze[row][col] == 2)
    };
    match fault {
        "fears-start" if maze[0][0] == 2 => return None,
        "fears-goal" if maze[rows - 1][cols - 1] == 2 => return None,
        _ => {}
    }
    let mut seen = vec![vec![[false; 10]; cols]; rows];
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((from_row, from_col, before)) = queue.pop_front() {
        let time = before + 1;
        if fault == "gives-up" && time as usize > rows * cols {
            return None;
        }
        let hour = time as usize % 10;
        for (row, col) in around(from_row, from_col).filter(|&(row, col)| maze[row][col] != 1) {
            let waits = (row, col) == (from_row, from_col);
            let dies = hour >= 5 && is_threatened(row, col);
            if (row, col) == (rows - 1, cols - 1) && (!dies || fault == "goal-before-death") {
                return Some(if fault == "sixteen-bits" { time % 65_536 } else { time });
            }
            // Which visits to one cell count as the same. The faults lump too many together.
            let kind = match fault {
                _ if !is_threatened(row, col) => hour,
                "visit-once" => 0,
                "once-per-phase" => hour / 5,
                "reopens-at-dawn" => hour.min(1),
                _ => hour,
            };
            if !(dies || seen[row][col][kind] || waits && fault == "never-waits") {
                seen[row][col][kind] = true;
                queue.push_back((row, col, time));
            }
        }
    }
    None
}
