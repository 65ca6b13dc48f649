//! The usual solution: a checked loop over eight offsets. The benchmarks use it too.

const OFFSETS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The finished map of rows of `.` and digits, with a line end after each row.
pub fn finished_map(rows: &[&[u8]]) -> Vec<u8> {
    let (height, width) = (rows.len() as isize, rows.first().map_or(0, |row| row.len() as isize));
    let mut map = Vec::with_capacity((height * (width + 1)) as usize);
    for row in 0..height {
        for col in 0..width {
            if rows[row as usize][col as usize] != b'.' {
                map.push(b'*');
                continue;
            }
            let mut near = 0;
            for (down, right) in OFFSETS {
                let (row, col) = (row + down, col + right);
                if 0 <= row && row < height && 0 <= col && col < width {
                    near += rows[row as usize][col as usize].saturating_sub(b'0');
                }
            }
            map.push(if near >= 10 { b'M' } else { b'0' + near });
        }
        map.push(b'\n');
    }
    map
}
