//! The rules again, as naively as possible: a grid, one seed at a time, text in and text out.
//! It shares no code with the library, and the property tests hold the two against each other.

/// A row (1 to 4) and a column (0 to 7).
type Square = (usize, usize);

const REVERSE_PITS: [&str; 8] = ["a1", "h1", "b2", "g2", "b3", "g3", "a4", "h4"];
const LEFT_PITS: [&str; 8] = ["a1", "b1", "a2", "b2", "g3", "h3", "g4", "h4"];

fn name((row, column): Square) -> String {
    format!("{}{row}", &"abcdefgh"[column..=column])
}

fn anticlockwise(square: Square) -> Square {
    match square {
        (1, 7) => (2, 7),
        (2, 0) => (1, 0),
        (3, 7) => (4, 7),
        (4, 0) => (3, 0),
        (row @ (1 | 3), column) => (row, column + 1),
        (row, column) => (row, column - 1),
    }
}

fn clockwise(square: Square) -> Square {
    (0..15).fold(square, |square, _| anticlockwise(square))
}

#[derive(Clone)]
struct Turn {
    /// Row 0 is unused.
    grid: [[u32; 8]; 5],
    written: String,
    laps: u32,
    captured_columns: Vec<usize>,
}

struct Model<'a> {
    rules: &'a str,
    south: bool,
    may_capture: bool,
    first: Square,
    ends: Vec<Turn>,
}

impl Model<'_> {
    /// The opponent's inner and outer rows.
    fn far_rows(&self) -> (usize, usize) {
        if self.south { (3, 4) } else { (2, 1) }
    }

    fn sow(turn: &Turn, mut square: Square, hand: u32, step: fn(Square) -> Square) -> (Turn, Square) {
        let mut turn = turn.clone();
        for _ in 0..hand {
            square = step(square);
            turn.grid[square.0][square.1] += 1;
        }
        turn.laps += 1;
        (turn, square)
    }

    fn can_capture(&self, turn: &Turn, (row, column): Square) -> bool {
        let (inner, outer) = self.far_rows();
        self.may_capture
            && turn.laps < 1000
            && (row == 2 || row == 3)
            && turn.grid[row][column] > 1
            && turn.grid[inner][column] > 0
            && turn.grid[outer][column] > 0
    }

    fn capture(&mut self, mut turn: Turn, letter: char, source: Square, column: usize) {
        let (inner, outer) = self.far_rows();
        let hand = turn.grid[inner][column] + turn.grid[outer][column];
        (turn.grid[inner][column], turn.grid[outer][column]) = (0, 0);
        turn.written.push(letter);
        turn.captured_columns.push(column);
        self.play(turn, if self.rules.contains("resow=lap") { source } else { self.first }, hand);
    }

    fn play(&mut self, mut turn: Turn, mut source: Square, mut hand: u32) {
        loop {
            let is_among =
                |option, pits: [&str; 8]| self.rules.contains(option) && pits.contains(&&*name(source));
            if is_among("reverse=on", REVERSE_PITS) || is_among("reverse=left", LEFT_PITS) {
                let (reversed, landing) = Self::sow(&turn, source, hand, clockwise);
                if self.can_capture(&reversed, landing) {
                    self.capture(reversed, 'r', source, landing.1);
                    turn.written.push('n');
                }
            }
            let (sown, (row, column)) = Self::sow(&turn, source, hand, anticlockwise);
            turn = sown;
            if turn.grid[row][column] == 1 || turn.laps == 1000 {
                return self.ends.push(turn);
            }
            if self.can_capture(&turn, (row, column)) {
                self.capture(turn.clone(), 'x', source, column);
                if self.rules.contains("capture=forced") {
                    return;
                }
                let (inner, outer) = self.far_rows();
                turn.grid[outer][column] += std::mem::take(&mut turn.grid[inner][column]);
                turn.written.push('p');
            }
            (source, hand) = ((row, column), std::mem::take(&mut turn.grid[row][column]));
        }
    }
}

/// Each legal move and the position after it, sorted. `rules` must spell out all five options.
pub fn moves(rules: &str, position: &str) -> Vec<(String, String)> {
    let [board, mover, opening, idle] = position.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{position}")
    };
    let idle: u32 = idle.parse().unwrap();
    let mut grid = [[0; 8]; 5];
    for (index, count) in board.split(['/', ',']).enumerate() {
        grid[4 - index / 8][index % 8] = count.parse().unwrap();
    }
    let (turn_number, holder) = (opening[..1].parse::<u32>().ok().map(|played| played + 1), &opening[1..]);
    let last_opening_turn = if rules.contains("opening=short") { 2 } else { 8 };
    let may_capture = turn_number.is_none_or(|number| number >= 5 && (holder.is_empty() || holder == mover));

    let mut model = Model { rules, south: mover == "s", may_capture, first: (0, 0), ends: Vec::new() };
    for row in if model.south { [1, 2] } else { [3, 4] } {
        for column in (0..8).filter(|&column| grid[row][column] >= 2 && idle < 200 && opening != "x") {
            model.first = (row, column);
            let mut turn = Turn { grid, written: name(model.first), laps: 0, captured_columns: Vec::new() };
            let hand = std::mem::take(&mut turn.grid[row][column]);
            model.play(turn, model.first, hand);
        }
    }

    let next = if model.south { "n" } else { "s" };
    let after = |turn: Turn| {
        let captured = turn.written.contains(['x', 'r']);
        let rows = [4, 3, 2, 1].map(|row| turn.grid[row].map(|count| count.to_string()).join(",")).join("/");
        let took_both_ends = [0, 7].iter().all(|column| turn.captured_columns.contains(column));
        let opening = match turn_number {
            _ if took_both_ends && rules.contains("heads=win") => "x".to_owned(),
            Some(number) if !captured && number < last_opening_turn => format!("{number}{holder}"),
            _ => "-".to_owned(),
        };
        (turn.written, format!("{rows} {next} {opening} {}", if captured { 0 } else { idle + 1 }))
    };
    let mut moves: Vec<_> = model.ends.into_iter().map(after).collect();
    moves.sort();
    moves
}
