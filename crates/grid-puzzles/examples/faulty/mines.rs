//! Faults: `skips-top-left`, `ten-is-not-many`, `wraps-rows`, `crashes-on-seven`, `blind-far-out`.

pub fn solve(field: &[Vec<u32>], fault: &str) -> Vec<Vec<String>> {
    let (side, flat) = (field.len() as i32, field.concat());
    if fault == "crashes-on-seven" {
        (1..=500).for_each(|line| eprintln!("debugging, line {line}"));
    }
    if fault == "crashes-on-seven" && flat.contains(&7) {
        eprintln!("IndexError: seven mines");
        std::process::exit(1);
    }
    let mines = |row: i32, col: i32| match usize::try_from(row * side + col) {
        Ok(index) if (0..side).contains(&col) || fault == "wraps-rows" => {
            flat.get(index).copied().unwrap_or(0)
        }
        _ => 0,
    };
    let mark = |row: i32, col: i32| match (0..9)
        .map(|near| mines(row + near / 3 - 1, col + near % 3 - 1))
        .sum()
    {
        _ if mines(row, col) > 0 => "*".into(),
        _ if fault == "skips-top-left" && (row, col) == (0, 0) => "0".into(),
        _ if fault == "blind-far-out" && row >= 70 && col >= 90 => "0".into(),
        10 if fault == "ten-is-not-many" => "10".into(),
        count @ ..10_u32 => count.to_string(),
        _ => "M".into(),
    };
    (0..side).map(|row| (0..side).map(|col| mark(row, col)).collect()).collect()
}
