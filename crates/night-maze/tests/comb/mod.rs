//! A maze that is made to be slow.

use grid_core::{FOUR, Grid, Pos, Size};
use night_maze::{Cell, Cycle, Maze};

/// The costliest maze that we know, for a day of at least 5 turns and a goal that cannot be reached.
///
/// Safe pockets (`o`) lie at the ends of threatened teeth, so long that one day only just leads from
/// a pocket to the next. Each dawn thus floods the field of monsters again from two rows further down,
/// reaching every cell below at an earlier hour than before.
///
/// ```text
/// #.##########
/// #o!MMMMMMMM#
/// #####MMMMMM#
/// #o!MMMMMMMM#
/// ```
pub fn comb(side: usize, cycle: Cycle) -> Maze {
    let tooth = usize::from(cycle.day() - 3) / 2;
    let (size, band) = (Size::new(side, side), 2 + tooth + usize::from(cycle.day()) * 3 / 8 + 1);
    let cell = |pos: Pos| match (pos.row, pos.col as usize % band) {
        (0, _) | (1, 1) => Cell::Open,
        (1, _) | (_, 0) => Cell::Wall,
        (row, col) if row % 2 == 1 && col <= 1 + tooth => Cell::Wall,
        (_, 1 | 2) => Cell::Open,
        _ => Cell::Monster,
    };
    let mut cells = Grid::from_size(size, cell).expect("the size is within the limits");
    let goal = Pos::new(side - 1, side - 1);
    cells.update_neighbours(goal, FOUR, |cell| *cell = Cell::Wall);
    cells[goal] = Cell::Open;
    Maze::with_rules(cells, Pos::new(0, 0), goal, cycle).expect("the start is open")
}
