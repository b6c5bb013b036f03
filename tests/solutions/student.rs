//! A plain row-by-row backtracker with one bug, named by its argument; `correct` has none.
//! It answers `nthu-13333`, or `lines` if the input is written that way.
//! `box-rAcB-misses-rCcD` overlooks one place of the box when it fills another.

use std::io::Read;

struct Student {
	bug: String,
	overlooked: Option<(usize, usize)>,
	one_line: bool,
	grid: Vec<u8>,
	printed: bool,
}

impl Student {
	fn fits(&self, cell: usize, digit: u8) -> bool {
		let (row, column) = (cell / 9, cell % 9);
		let free = |other: usize| other == cell || self.grid[other] != digit;
		(0..9).all(|i| {
			let in_box = (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3;
			let overlooked = self.overlooked == Some((row % 3 * 3 + column % 3, i));
			free(row * 9 + i) && free(i * 9 + column) && (overlooked || free(in_box))
		})
	}

	fn fill(&mut self) -> bool {
		let Some(cell) = self.grid.iter().position(|&digit| digit == 0) else {
			self.print();
			return self.bug != "every-solution";
		};
		for digit in 1..=9 {
			self.grid[cell] = if self.bug == "largest-first" { 10 - digit } else { digit };
			if self.fits(cell, self.grid[cell]) && self.fill() {
				return true;
			}
		}
		self.grid[cell] = 0;
		false
	}

	fn print(&mut self) {
		let (width, gap) = if self.one_line { (81, "") } else { (9, " ") };
		for row in self.grid.chunks(width) {
			let row: Vec<_> = row.iter().map(u8::to_string).collect();
			println!("{}{}", row.join(gap), if self.bug == "trailing-space" { " " } else { "" });
		}
		self.printed = true;
	}

	fn answer(&mut self) {
		if self.bug != "keeps-state" {
			self.printed = false;
		}
		let valid = (0..81).all(|cell| self.grid[cell] == 0 || self.fits(cell, self.grid[cell]));
		if !self.printed && (valid || self.bug == "unchecked-givens") {
			self.fill();
		}
		match self.bug.as_str() {
			_ if self.printed => {}
			"silent" => {}
			"aborts" => std::process::abort(),
			"exits" => std::process::exit(1),
			_ => println!("no solution"),
		}
	}
}

fn main() {
	let bug = std::env::args().nth(1).unwrap();
	let numbers: Vec<_> = bug.chars().filter_map(|c| Some(c.to_digit(10)? as usize - 1)).collect();
	let overlooked = match numbers[..] {
		[a, b, c, d] => Some((3 * a + b, 3 * c + d)),
		_ => None,
	};
	let mut input = String::new();
	std::io::stdin().read_to_string(&mut input).unwrap();
	let one_line = !input.contains(' ');
	let mut student = Student { bug, overlooked, one_line, grid: Vec::new(), printed: false };
	let cells = input.bytes().filter(u8::is_ascii_graphic).map(|byte| byte.saturating_sub(b'0'));
	for grid in cells.collect::<Vec<_>>().chunks(81) {
		student.grid = grid.to_vec();
		student.answer();
	}
}
