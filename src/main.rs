//! A Sudoku solver for online judges. Paste this whole file as it is.
//!
//! It reads nine lines of nine numbers, 0 for a blank, and prints the smallest solution or
//! `no solution`. For another judge, set `JUDGE` below to a name from `judge::FORMATS`;
//! `sudoku-kit paste NAME` makes the same edit.
//!
//! ```text
//! bytes -> input -> lanes (9x9 grids, fast) -> output -> bytes
//!            |        | what they leave open     ^
//!          syntax   search (any size, exact) ----'
//! ```
//!
//! Both engines backtrack on an explicit stack, and nothing recurses: see `find_solution`.
//! Needs Rust 1.31. Tested against a plain backtracker, but not on a live judge.
//!
//! A *cell* holds a *digit*: a *given* from the input, or one of its *candidates*. A *unit* is
//! a row, column or box. The *smallest* solution is the least when read row by row.

/// The judge whose format to read and write.
const JUDGE: &str = "nthu-13333";

use std::io::{self, BufRead, ErrorKind, Write};
use std::{env, process};

const HELP: &str = "\
Usage: sudoku [--judge NAME] [--help] [--version] < PUZZLES

Prints the smallest solution of each grid, or `no solution`. A grid is nine lines of
nine digits or one line of 81, spaced or not, with 0 . _ or ? for a blank.
Exits with 0 when all are answered, 2 on bad input, 1 if reading or writing fails.

--judge NAME selects the format:";

pub fn main() {
	if let Err(error) = obey_arguments() {
		let code = match error.kind() {
			ErrorKind::BrokenPipe => return,
			ErrorKind::InvalidInput => 2,
			_ => 1,
		};
		let _ = writeln!(io::stderr(), "sudoku: {}", error);
		process::exit(code);
	}
}

fn obey_arguments() -> io::Result<()> {
	let (stdin, mut stdout) = (io::stdin(), io::stdout());
	let mut name = JUDGE.to_string();
	let mut args = env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
	while let Some(arg) = args.next() {
		match arg.as_str() {
			"--judge" => name = args.next().unwrap_or_default(),
			_ if arg.starts_with("--judge=") => name = arg["--judge=".len()..].to_string(),
			"-h" | "--help" => return writeln!(stdout, "{} {}", HELP, judge::names()),
			"-V" | "--version" => return writeln!(stdout, "sudoku 1.0.0"),
			_ => return Err(refusal(format!("unknown argument {:?}; see --help", arg))),
		}
	}
	let format = judge::find(&name).map_err(refusal)?;
	run(format, io::BufReader::with_capacity(1 << 16, stdin), stdout)
}

fn refusal(message: String) -> io::Error {
	io::Error::new(ErrorKind::InvalidInput, message)
}

/// Answers all that one read delivers before it waits for more, so a file is solved in batches
/// and a terminal is answered at once.
pub fn run(format: &judge::Format, mut from: impl BufRead, mut to: impl Write) -> io::Result<()> {
	let mut reader = input::Reader::new(format);
	let mut text = Vec::new();
	loop {
		let more = reader.read(&mut from);
		for (puzzle, answer) in reader.puzzles.iter().zip(&solve(&reader.puzzles, format.goal)) {
			output::write(format, puzzle, answer, &mut text);
		}
		to.write_all(&text)?;
		to.flush()?;
		reader.puzzles.clear();
		text.clear();
		if !more? {
			return Ok(());
		}
	}
}

/// Answers each puzzle: in the lanes if they can, or else by the exact search.
pub fn solve(puzzles: &[grid::Puzzle], goal: grid::Goal) -> Vec<grid::Answer> {
	let mut batch = lanes::Batch::new(puzzles, goal);
	if !puzzles.is_empty() {
		batch.solve();
	}
	for (i, _) in batch.guesses_left.iter().enumerate().filter(|&(_, &left)| left == 0) {
		batch.answers[i] = search::Search::new(&puzzles[i].grid).solve(goal);
	}
	batch.answers
}

/// The types that all modules share.
pub mod grid {
	/// Cells row by row: a digit from 1, or 0 for a blank. What follows them means nothing.
	#[derive(Clone, Copy)]
	pub struct Grid {
		/// The side of a box: 3 in a 9x9 grid.
		pub order: usize,
		pub digits: [u8; 256],
	}

	impl Grid {
		pub fn blank(order: usize) -> Grid {
			Grid { order, digits: [0; 256] }
		}

		pub fn side(&self) -> usize {
			self.order * self.order
		}

		pub fn cells(&self) -> &[u8] {
			&self.digits[..self.side() * self.side()]
		}
	}

	/// A grid, its place in the input from 1, and the title above it.
	pub struct Puzzle {
		pub grid: Grid,
		pub number: u64,
		pub title: String,
	}

	/// What to answer if there are several solutions: any one, the smallest, or `Several`.
	#[derive(Clone, Copy, PartialEq)]
	pub enum Goal {
		Any,
		Smallest,
		Unique,
	}

	#[allow(clippy::large_enum_variant)] // The large one is the common one.
	pub enum Answer {
		Solved(Grid),
		Unsolvable,
		Several,
	}
}

/// Each judge's format, as a row of data.
pub mod judge {
	use self::{Framing::*, Style::*};
	use super::grid::Goal::{self, *};

	/// What the input holds besides grids.
	#[derive(Clone, Copy, PartialEq)]
	pub enum Framing {
		Bare,
		CountFirst,
		OrderBeforeEach,
		EndLast,
	}

	#[derive(Clone, Copy, PartialEq)]
	pub enum Style {
		Spaced,
		Packed,
		OneLine,
	}

	#[derive(Clone, Copy)]
	pub struct Format {
		pub name: &'static str,
		pub order: usize,
		pub framing: Framing,
		pub style: Style,
		pub goal: Goal,
		pub between: &'static str,
		/// Opens every answer; `{number}` and `{title}` are the puzzle's.
		pub heading: &'static str,
		pub before_grid: &'static str,
		pub unsolvable: &'static str,
		pub several: &'static str,
		pub after: &'static str,
	}

	#[rustfmt::skip]
	const BASE: Format = Format {
		name: "", order: 3, framing: Bare, style: Packed, goal: Smallest, between: "\n",
		heading: "", before_grid: "", unsolvable: "no solution", several: "", after: "",
	};
	const LINES: Format = Format { style: OneLine, between: "", ..BASE };
	const COUNTED: Format = Format { framing: CountFirst, ..BASE };

	#[rustfmt::skip]
	pub static FORMATS: [Format; 16] = [
		Format { name: "nthu-13333", style: Spaced, ..BASE },
		Format { name: "lines", ..LINES },
		Format { name: "codingame", ..BASE },
		Format { name: "codingame-16x16", order: 4, ..BASE },
		Format { name: "poj-2676", between: "", ..COUNTED },
		Format { name: "poj-2918", heading: "Scenario #{number}:\n", between: "", after: "\n",
			..COUNTED },
		Format { name: "poj-3074", framing: EndLast, goal: Any, ..LINES },
		Format { name: "uva-989", framing: OrderBeforeEach, style: Spaced,
			unsolvable: "NO SOLUTION", ..BASE },
		Format { name: "uva-1309", order: 4, ..BASE },
		Format { name: "acwing-169", order: 4, between: "", after: "\n", ..BASE },
		Format { name: "spoj-sudoku", order: 4, ..COUNTED },
		Format { name: "spoj-sud", framing: CountFirst, goal: Any, before_grid: "Y\n",
			unsolvable: "N", ..LINES },
		Format { name: "spoj-novice42", heading: "{title}\n", ..COUNTED },
		Format { name: "hdu-1426", style: Spaced, ..BASE },
		Format { name: "hdu-2780", unsolvable: "Could not complete this grid.", ..COUNTED },
		Format { name: "kattis-sudokunique", style: Spaced, goal: Unique,
			unsolvable: "Find another job", several: "Non-unique", ..BASE },
	];

	pub fn names() -> String {
		FORMATS.iter().map(|format| format.name).collect::<Vec<_>>().join(", ")
	}

	pub fn find(name: &str) -> Result<&'static Format, String> {
		let format = FORMATS.iter().find(|format| format.name == name);
		format.ok_or_else(|| format!("unknown judge {:?}; known: {}", name, names()))
	}
}

/// Gathers lines into puzzles.
#[clippy::msrv = "1.31"]
pub mod input {
	use super::grid::{Grid, Puzzle};
	use super::judge::{Format, Framing};
	use super::syntax::{self, Line, Row};
	use std::io::{self, BufRead};
	use std::mem;

	const LONGEST_LINE: usize = 1 << 20;

	/// A grid that is being read.
	#[derive(Default)]
	struct Draft {
		filled: usize,
		/// The cells on each of its lines: one, a row, or all.
		width: usize,
		written_blank: bool,
		written_cell: bool,
		/// Why its rows may belong to two grids. It is refused if yet another row follows.
		doubt: Option<&'static str>,
	}

	pub struct Reader {
		pub puzzles: Vec<Puzzle>,
		framing: Framing,
		unfinished_line: Vec<u8>,
		line_number: u64,
		grid: Grid,
		draft: Draft,
		title: String,
		grids_read: u64,
		/// How many grids the count, or the orders so far, have announced.
		promised: Option<u64>,
		ended: bool,
	}

	impl Reader {
		pub fn new(format: &Format) -> Reader {
			Reader {
				puzzles: Vec::new(),
				framing: format.framing,
				unfinished_line: Vec::new(),
				line_number: 1,
				grid: Grid::blank(format.order),
				draft: Draft::default(),
				title: String::new(),
				grids_read: 0,
				promised: None,
				ended: false,
			}
		}

		/// Reads once, adds to `puzzles`, and tells whether more may follow.
		pub fn read(&mut self, from: &mut impl BufRead) -> io::Result<bool> {
			let (length, outcome) = {
				let bytes = from.fill_buf()?;
				(bytes.len(), if bytes.is_empty() { self.finish() } else { self.feed(bytes) })
			};
			from.consume(length);
			outcome.map_err(|e| super::refusal(format!("line {}: {}", self.line_number, e)))?;
			Ok(length > 0 && !self.ended)
		}

		fn feed(&mut self, mut bytes: &[u8]) -> Result<(), String> {
			let mut line = mem::replace(&mut self.unfinished_line, Vec::new());
			while !bytes.is_empty() && !self.ended {
				if line.is_empty() && self.take_plain_line(&mut bytes) {
					continue;
				}
				bytes.read_until(b'\n', &mut line).expect("a slice is always readable");
				let complete = line.ends_with(b"\n");
				if line.len() > LONGEST_LINE + complete as usize {
					return Err("longer than 1 MiB".to_string());
				} else if complete {
					self.take_line(&line)?;
					self.line_number += 1;
					line.clear();
				}
			}
			self.unfinished_line = line;
			Ok(())
		}

		fn finish(&mut self) -> Result<(), String> {
			if !self.unfinished_line.is_empty() {
				self.feed(b"\n")?;
			}
			self.line_number = 1.max(self.line_number - 1);
			self.end_grid()?;
			match self.promised {
				Some(count) if count > self.grids_read => {
					Err(format!("the input ends after {} of {} grids", self.grids_read, count))
				}
				None if self.grids_read == 0 && !self.ended => Err("no grid found".to_string()),
				_ => Ok(()),
			}
		}

		/// Batches are mostly 81 digits and dots a line, which need no parsing.
		fn take_plain_line(&mut self, bytes: &mut &[u8]) -> bool {
			let end = 81 + (bytes.get(81) == Some(&b'\r')) as usize;
			let ready = self.grid.order == 3 && self.draft.filled == 0 && self.expects_grid();
			let fits = ready && bytes.get(end) == Some(&b'\n');
			let plain = fits && syntax::plain(&bytes[..81], &mut self.grid.digits);
			if plain {
				self.emit();
				self.line_number += 1;
				*bytes = &bytes[end + 1..];
			}
			plain
		}

		fn take_line(&mut self, bytes: &[u8]) -> Result<(), String> {
			let line = String::from_utf8_lossy(bytes);
			for (i, text) in line.trim_end_matches(&['\r', '\n'][..]).split('\r').enumerate() {
				self.line_number += (i > 0) as u64;
				if !self.ended {
					self.take_text(text)?;
				}
			}
			Ok(())
		}

		fn expects_grid(&self) -> bool {
			let unannounced = self.framing == Framing::Bare || self.framing == Framing::EndLast;
			unannounced || Some(self.grids_read) < self.promised
		}

		fn take_text(&mut self, text: &str) -> Result<(), String> {
			let word = text.trim_matches(syntax::is_separator);
			if !self.expects_grid() && word.len() < 9 {
				if let Ok(number) = word.parse() {
					return self.take_number(number);
				}
			}
			match syntax::parse(text, self.grid.order)? {
				Line::Rows(ref rows) if rows.is_empty() => self.take_gap(),
				Line::Rows(ref rows) => rows.iter().try_for_each(|row| self.take_row(row)),
				Line::Title => {
					self.end_grid().map_err(|cause| format!("unexpected text: {}", cause))?;
					self.ended = self.framing == Framing::EndLast && word == "end";
					self.title = word.to_string();
					Ok(())
				}
			}
		}

		fn take_number(&mut self, number: u64) -> Result<(), String> {
			if self.framing == Framing::CountFirst && self.promised.is_none() {
				self.promised = Some(number);
			} else if self.framing == Framing::OrderBeforeEach && 0 < number && number < 4 {
				self.promised = Some(self.grids_read + 1);
				self.grid = Grid::blank(number as usize);
			} else {
				return Err(self.missing_number());
			}
			Ok(())
		}

		fn missing_number(&self) -> String {
			match (self.framing, self.promised) {
				(Framing::CountFirst, None) => "expected the number of grids".to_string(),
				(Framing::CountFirst, Some(n)) => format!("more grids than the count of {}", n),
				_ => "expected a box size of 1, 2 or 3".to_string(),
			}
		}

		fn take_gap(&mut self) -> Result<(), String> {
			let (filled, side) = (self.draft.filled, self.grid.side());
			if filled == side * side || filled % side != 0 {
				return self.end_grid();
			} else if filled / side % self.grid.order != 0 {
				self.draft.doubt = Some("a row too many, or too few above the last gap");
			}
			Ok(())
		}

		fn take_row(&mut self, row: &Row) -> Result<(), String> {
			let (side, width) = (self.grid.side(), row.cells.len());
			// Where blanks are written out, a spreadsheet's empty rows are only padding.
			if !row.written_cell && (self.draft.written_blank || !self.expects_grid()) {
				return self.take_gap();
			} else if row.written_blank && !self.draft.written_cell {
				self.draft = Draft::default();
			}
			let filled = self.draft.filled;
			if !self.expects_grid() {
				return Err(self.missing_number());
			} else if filled == side * side {
				return Err(self.draft.doubt.unwrap_or_default().to_string());
			} else if filled == 0 {
				let usual = if width > 4 * side { side * side } else { side };
				self.draft.width = if width == 1 { 1 } else { usual };
				if !row.written_cell {
					self.draft.doubt = Some("a row too many if the empty ones count; use 0s");
				}
			}
			if filled == 1 && width > 1 {
				return Err("a lone number stands above this row; is --judge right?".to_string());
			} else if width != self.draft.width {
				return Err(format!("{} cells, expected {}", width, self.draft.width));
			}
			self.grid.digits[filled..filled + width].copy_from_slice(&row.cells);
			self.draft.filled += width;
			self.draft.written_blank |= row.written_blank;
			self.draft.written_cell |= row.written_cell;
			if self.draft.filled == side * side && self.draft.doubt.is_none() {
				self.end_grid()?;
			}
			Ok(())
		}

		/// No grid may go on past this point.
		fn end_grid(&mut self) -> Result<(), String> {
			let draft = mem::replace(&mut self.draft, Draft::default());
			let side = self.grid.side();
			if draft.filled == side * side {
				self.emit();
			} else if draft.written_cell {
				let (got, all) = (draft.filled / draft.width, side * side / draft.width);
				let lines = if draft.width == 1 { "cells" } else { "rows" };
				return Err(format!("the grid has {} {}, expected {}", got, lines, all));
			}
			Ok(())
		}

		fn emit(&mut self) {
			self.grids_read += 1;
			let title = mem::replace(&mut self.title, String::new());
			self.puzzles.push(Puzzle { grid: self.grid, number: self.grids_read, title });
		}
	}
}

/// Finds the cells in one line, however it was saved or typed.
#[clippy::msrv = "1.31"]
pub mod syntax {
	pub enum Line {
		Title,
		/// None in a *gap*: an empty line, a border or a comment.
		Rows(Vec<Row>),
	}

	/// A run of cells. Those not *written* are a spreadsheet's empty fields.
	pub struct Row {
		pub cells: Vec<u8>,
		pub written_blank: bool,
		pub written_cell: bool,
	}

	/// Fills `cells` if `line` is all digits and dots.
	pub fn plain(line: &[u8], cells: &mut [u8]) -> bool {
		let mut plain = true;
		for (cell, &byte) in cells.iter_mut().zip(line) {
			*cell = byte.saturating_sub(b'0');
			plain &= (byte.wrapping_sub(b'0') <= 9) | (byte == b'.');
		}
		plain
	}

	pub fn is_separator(c: char) -> bool {
		let box_drawing = c as u32 / 128 == 0x2500 / 128;
		c.is_whitespace() || box_drawing || ",;|=/\"'`\u{1a}\u{200b}\u{feff}".contains(c)
	}

	fn is_bracket(c: char) -> bool {
		"[]{}()".contains(c)
	}

	fn words(text: &str) -> Vec<&str> {
		text.split(is_separator).filter(|word| !word.is_empty()).collect()
	}

	/// The digit that `c` stands for, or 0 for a blank. 16x16 grids use the letters A to P.
	pub fn digit(c: char, side: usize) -> Option<u8> {
		let zero = if side == 16 { 9 } else { 0 };
		match c.to_digit(36) {
			Some(n) if zero < n && n <= zero + side as u32 => Some((n - zero) as u8),
			_ if "0._?".contains(c) || (c == '-' && side == 16) => Some(0),
			_ => None,
		}
	}

	fn count_cells(text: &str, side: usize) -> usize {
		text.chars().filter_map(|c| digit(c, side)).count()
	}

	pub fn parse(line: &str, order: usize) -> Result<Line, String> {
		if line.contains(|c: char| c.is_control() && !is_separator(c)) {
			return Err("binary data or UTF-16; save it as UTF-8 text".to_string());
		}
		let side = order * order;
		let text = line.split('#').flat_map(|text| text.split("//")).next().unwrap_or("");
		let ruled = text.contains(|c| "-=+*~".contains(c) && digit(c, side).is_none());
		if ruled && !text.contains(char::is_alphanumeric) {
			return Ok(Line::Rows(vec![]));
		}
		// A very long word is a whole grid. Beside it stand remarks, or its solution.
		let long = text.split(|c| is_separator(c) || is_bracket(c) || c == ':');
		let long = long.filter(|word| count_cells(word, side) > 4 * side);
		let mut rows = long.map(|word| written_row(word, order)).collect::<Result<Vec<_>, _>>()?;
		if rows.iter().any(|row| row.written_blank) {
			rows.retain(|row| row.written_blank);
		} else if rows.is_empty() && is_title(text, side) {
			return Ok(Line::Title);
		} else if rows.is_empty() {
			// In an array literal each bracket ends a row, and `name[9]` is none.
			let least = 1 + text.contains(is_bracket) as usize;
			for piece in text.split(is_bracket).filter(|piece| !is_title(piece, side)) {
				// Data frames save 8 as 8.0.
				let decimal = words(piece).iter().all(|word| word.get(1..) == Some(".0"));
				let piece = if decimal { piece.replace(".0", "") } else { piece.to_string() };
				let row = spreadsheet_row(&piece, order);
				let row = row.map_or_else(|| written_row(&piece, order), Ok)?;
				rows.extend(Some(row).filter(|row| row.cells.len() >= least));
			}
		}
		Ok(Line::Rows(rows))
	}

	/// A title has a word or mostly letters, and nothing like a row. Letters that people type
	/// for 0, 1 or a blank do not count, so that a mistyped row is not taken for one.
	fn is_title(text: &str, side: usize) -> bool {
		let is_letter = |c: char| c.is_alphabetic() && digit(c, side).is_none();
		let letters = text.chars().filter(|&c| is_letter(c) && !"OoIlXx".contains(c)).count();
		let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3);
		let wordy = has_word || count_cells(text, side) <= letters + 2;
		let words = words(text);
		let lone = words.iter().filter(|word| word.len() == 1 && count_cells(word, side) == 1);
		let mut runs = text.split(|c| digit(c, side).is_none() && !is_separator(c));
		let has_row = runs.any(|run| count_cells(run, side) == side)
			|| words
				.iter()
				.any(|word| word.len() == side && count_cells(word, side) > side * 2 / 3);
		letters > 0 && wordy && 2 * lone.count() <= words.len() && !has_row
	}

	/// A row of single cells between delimiters, with blanks left empty.
	fn spreadsheet_row(text: &str, order: usize) -> Option<Row> {
		let side = order * order;
		let delimiter = ",;\t".chars().max_by_key(|&c| text.matches(c).count())?;
		let mut cells = Vec::new();
		for field in text.split(delimiter).map(|field| field.trim_matches(is_separator)) {
			let given = field.parse().ok().and_then(|c| digit(c, side)).filter(|&digit| digit > 0);
			cells.push(if field.is_empty() { 0 } else { given? });
		}
		let written = count_cells(text, side);
		let row_like = if written == 0 { cells.len() == side } else { written != side };
		let row = Row { cells, written_blank: false, written_cell: written > 0 };
		Some(row).filter(|row| row_like && row.cells.len() > order)
	}

	/// A row with a symbol for each cell. They must be evenly spread, or else `10` would pass
	/// for two cells, and on one line a long row would make up for a short one.
	fn written_row(text: &str, order: usize) -> Result<Row, String> {
		let (side, words) = (order * order, words(text));
		let mut cells = Vec::new();
		for c in words.concat().chars() {
			let fault = || format!("{:?} is not a cell of a {1}x{1} grid", c, side);
			cells.push(digit(c, side).ok_or_else(fault)?);
		}
		let total = cells.len();
		let even = |n: usize| n == 1 || (n % order == 0 && n * words.len() == total);
		if let Some(word) = words.iter().find(|word| words.len() > 1 && !even(word.len())) {
			return Err(format!("{:.20} is not one cell, nor one of equal groups", word));
		}
		let gaps: Vec<_> = text.split(|c| !is_separator(c)).take(total).skip(1).collect();
		if total == side * side && gaps.iter().skip(side).zip(&gaps).any(|(a, b)| a != b) {
			return Err("the rows on this line differ in length or spacing".to_string());
		}
		Ok(Row { written_blank: cells.contains(&0), written_cell: true, cells })
	}
}

/// The exact search, for any size.
///
/// A *choice* is a digit in a cell. A *rule* is a set of choices of which exactly one holds:
/// a cell has one digit, and a digit has one place in each row, column and box. So a choice
/// is in four rules. The *state* has a mask for each rule, with a bit for each open choice.
///
/// Plain backtracking can refute one hidden contradiction again under every unrelated guess.
/// So rules gain *weight* when they fail, guesses go to heavy rules, and the search restarts.
///
/// A method that returns `Option<()>` gives `None` on a contradiction.
pub mod search {
	use super::grid::{Answer, Goal, Grid};
	use std::mem;

	pub type State = Vec<u16>;
	/// A choice as one of its rules sees it: 16 times the rule, plus the choice's bit.
	type Link = u16;

	/// The state before a guess in `rule`, and the choices that the guess left out.
	struct Alternative {
		state: State,
		rule: usize,
		keep: u16,
	}

	pub struct Search {
		grid: Grid,
		side: usize,
		choice_at: Vec<u16>,
		links_of: Vec<[Link; 4]>,
		pub state: State,
		weights: Vec<u16>,
		/// Rules that the current assumption has left with one or two choices.
		narrowed: Vec<usize>,
		/// Assumptions tried so far: a measure of work that needs no clock.
		pub nodes: u64,
	}

	impl Search {
		pub fn new(grid: &Grid) -> Search {
			let (order, side) = (grid.order, grid.side());
			let (mut choice_at, mut links_of) = (vec![0; 64 * side * side], Vec::new());
			for (row, column) in (0..side * side).map(|cell| (cell / side, cell % side)) {
				let block = row / order * order + column / order;
				let place = row % order * order + column % order;
				for digit in 0..side {
					let link = |group: usize, rule: usize, bit: usize| {
						((group * side + rule) * 16 + bit) as Link
					};
					let links = [
						link(row, column, digit),
						link(side + row, digit, column),
						link(2 * side + column, digit, row),
						link(3 * side + block, digit, place),
					];
					links.iter().for_each(|&link| choice_at[link as usize] = links_of.len() as u16);
					links_of.push(links);
				}
			}
			let (grid, rules) = (*grid, 4 * side * side);
			let (state, weights) = (vec![!0 >> (16 - side); rules], vec![0; rules]);
			Search { grid, side, choice_at, links_of, state, weights, narrowed: vec![], nodes: 0 }
		}

		/// Finds a solution, then fixes the cells in order, first trying each rival candidate.
		pub fn solve(&mut self, goal: Goal) -> Answer {
			let mut solution = match self.place_givens().and_then(|_| self.find_solution()) {
				Some(solution) => solution,
				None => return Answer::Unsolvable,
			};
			for cell in 0..self.side * self.side {
				loop {
					let rivals = match goal {
						Goal::Any => 0,
						Goal::Smallest => lowest(self.state[cell]) & (solution[cell] - 1),
						Goal::Unique => self.state[cell] & !solution[cell],
					};
					if rivals == 0 {
						break;
					}
					let before = self.state.clone();
					match self.assume(cell, rivals).and_then(|_| self.find_solution()) {
						Some(_) if goal == Goal::Unique => return Answer::Several,
						Some(smaller) => solution = smaller,
						None => {
							self.state = before;
							self.assume(cell, !rivals).expect("the solution fits");
						}
					}
				}
				self.assume(cell, solution[cell]).expect("the solution fits");
				self.grid.digits[cell] = solution[cell].trailing_zeros() as u8 + 1;
			}
			Answer::Solved(self.grid)
		}

		pub fn place_givens(&mut self) -> Option<()> {
			let grid = self.grid;
			let mut givens = grid.cells().iter().enumerate().filter(|&(_, &digit)| digit > 0);
			givens.try_for_each(|(cell, &digit)| self.assume(cell, 1 << (digit - 1)))
		}

		/// THE BACKTRACKING. Guess, and push what to try instead; on a contradiction, pop.
		/// Leaves no guess in the state, only what it has proved.
		pub fn find_solution(&mut self) -> Option<State> {
			let mut stack: Vec<Alternative> = Vec::new();
			let (mut failures, mut patience) = (0, 16u64);
			while let Some(rule) = self.heaviest_rule() {
				let guess = lowest(self.state[rule]);
				stack.push(Alternative { state: self.state.clone(), rule, keep: !guess });
				let mut outcome = self.assume(rule, guess);
				while outcome.is_none() {
					failures += 1;
					let instead = stack.pop()?;
					self.state = instead.state;
					outcome = self.assume(instead.rule, instead.keep);
				}
				if failures >= patience {
					// Restart, with the weights kept, and look harder before guessing again.
					self.take_back_guesses(&mut stack);
					(self.side..4 * self.side).try_for_each(|unit| self.match_unit(unit))?;
					failures = 0;
					patience += patience / 2;
				}
			}
			let solution = self.state.clone();
			self.take_back_guesses(&mut stack);
			Some(solution)
		}

		fn take_back_guesses(&mut self, stack: &mut Vec<Alternative>) {
			if let Some(first) = stack.drain(..).next() {
				self.state = first.state;
			}
		}

		/// The undecided rule with about the most weight per open choice. Until some rule has
		/// failed that is the first open cell, so solutions tend to come out small.
		fn heaviest_rule(&self) -> Option<usize> {
			let score = |(&open, &weight): (&u16, &u16)| {
				let share = 1 + at_most_two(open) as u16 + at_most_two(rest(open)) as u16;
				((weight * share + 1) * (rest(open) != 0) as u16) as i16
			};
			let scores: Vec<_> = self.state.iter().zip(&self.weights).map(score).collect();
			let best = scores.iter().fold(1, |best, &score| score.max(best));
			scores.iter().position(|&score| score == best)
		}

		/// Restricts `rule` to `keep` and draws the consequences: where all open choices of a
		/// rule are in a second rule too, the second has no other. With one choice that places
		/// a digit; with two it confines a digit to where a box meets a line.
		pub fn assume(&mut self, rule: usize, keep: u16) -> Option<()> {
			self.nodes += 1;
			self.narrowed.clear();
			self.restrict(rule, keep)?;
			if at_most_two(self.state[rule]) {
				self.narrowed.push(rule);
			}
			let mut next = 0;
			while let Some(&rule) = self.narrowed.get(next) {
				next += 1;
				let open = self.state[rule];
				let first = self.links(rule, open.trailing_zeros());
				let last = self.links(rule, 15 - open.leading_zeros());
				for (&a, &b) in first.iter().zip(&last).filter(|&(a, b)| a / 16 == b / 16) {
					self.restrict(a as usize / 16, bit(a) | bit(b))?;
				}
			}
			Some(())
		}

		/// Closes the choices of `rule` outside `keep`, in all their rules.
		fn restrict(&mut self, rule: usize, keep: u16) -> Option<()> {
			let mut closing = self.state[rule] & !keep;
			while closing != 0 {
				for &link in &self.links(rule, closing.trailing_zeros()) {
					let other = link as usize / 16;
					self.state[other] &= !bit(link);
					if self.state[other] == 0 {
						return self.fail(other);
					} else if other != rule && at_most_two(self.state[other]) {
						self.narrowed.push(other);
					}
				}
				closing = rest(closing);
			}
			Some(())
		}

		fn links(&self, rule: usize, bit: u32) -> [Link; 4] {
			self.links_of[self.choice_at[rule * 16 + bit as usize] as usize]
		}

		fn fail(&mut self, rule: usize) -> Option<()> {
			self.weights[rule] += 4;
			if self.weights[rule] > 10_000 {
				self.weights.iter_mut().for_each(|weight| *weight /= 2);
			}
			None
		}

		/// Keeps only the places that a digit takes in some arrangement of the whole unit.
		/// This sees five digits crowded into four cells, which guessing is slow to refute.
		fn match_unit(&mut self, unit: usize) -> Option<()> {
			let first = unit * self.side;
			let places = self.state[first..first + self.side].to_vec();
			let owners = match arrange(&places) {
				Ok(owners) => owners,
				Err(digit) => return self.fail(first + digit),
			};
			// A digit can move from here to there only if a chain of moves leads back here.
			let mut reach: Vec<u16> = owners.iter().map(|&digit| places[digit]).collect();
			for via in 0..self.side {
				let onward = reach[via];
				reach.iter_mut().for_each(|from| *from |= onward * (*from >> via & 1));
			}
			for (here, &digit) in owners.iter().enumerate() {
				let keep = reach.iter().rev().fold(0, |keep, there| keep << 1 | there >> here & 1);
				if places[digit] & !keep != 0 {
					self.assume(first + digit, keep)?;
				}
			}
			Some(())
		}
	}

	/// Gives each digit one of its `places`, moving earlier digits aside where need be.
	/// Returns the digit in each place, or one for which there is no room.
	fn arrange(places: &[u16]) -> Result<Vec<usize>, usize> {
		let (mut owners, mut place_of, mut free) = (vec![0; places.len()], [0; 16], !0);
		for digit in 0..places.len() {
			let (mut mover, mut seen, mut unvisited, mut wanted_by) = (digit, 0, 0, [0; 16]);
			while places[mover] & free == 0 {
				let new = places[mover] & !seen;
				(0..16).filter(|p| new >> p & 1 == 1).for_each(|p| wanted_by[p] = mover);
				seen |= new;
				unvisited |= new;
				mover = *owners.get(unvisited.trailing_zeros() as usize).ok_or(digit)?;
				unvisited = rest(unvisited);
			}
			let mut place = (places[mover] & free).trailing_zeros() as usize;
			free &= !(1 << place);
			loop {
				owners[place] = mover;
				mem::swap(&mut place, &mut place_of[mover]);
				if mover == digit {
					break;
				}
				mover = wanted_by[place];
			}
		}
		Ok(owners)
	}

	fn bit(link: Link) -> u16 {
		1 << (link % 16)
	}

	pub fn lowest(mask: u16) -> u16 {
		mask & mask.wrapping_neg()
	}

	fn rest(mask: u16) -> u16 {
		mask & mask.wrapping_sub(1)
	}

	fn at_most_two(mask: u16) -> bool {
		rest(rest(mask)) == 0
	}
}

/// Backtracking on many 9x9 grids at once. A vector holds one cell's candidates in 8 or 16
/// *lanes*; each lane is at its own point of its own grid, and has its own stack.
///
/// ```text
///              lane 0      lane 1           lane 15
/// cell 0     [ 000010110 | 100000000 | ... | 011000001 ]  one vector
/// cell 1     [ 001000000 | 000111000 | ... | 000000100 ]
///  ...         one frame
/// ```
pub mod lanes {
	use super::deduce::{self, ALL, Cells, DEAD, MOVING, SOLVED};
	use super::grid::{Answer, Goal, Grid, Puzzle};
	use super::search::lowest;
	use super::vector::{self, Eight, Vector};

	/// One lane's cells.
	type Frame = [Eight; 11];

	pub struct Batch<'a> {
		puzzles: &'a [Puzzle],
		goal: Goal,
		pub answers: Vec<Answer>,
		/// For each puzzle. At 0 the lanes give it up, and its answer is void.
		pub guesses_left: Vec<u32>,
		next_puzzle: usize,
		puzzle_of: [usize; 16],
		stacks: [Vec<Frame>; 16],
	}

	impl<'a> Batch<'a> {
		pub fn new(puzzles: &'a [Puzzle], goal: Goal) -> Batch<'a> {
			// About as long as the exact search would take; `Any` has only one lane to spend it.
			let budget = if goal == Goal::Any { 600 } else { 1800 };
			Batch {
				puzzles,
				goal,
				answers: puzzles.iter().map(|_| Answer::Unsolvable).collect(),
				guesses_left: puzzles.iter().map(|p| budget * (p.grid.order == 3) as u32).collect(),
				next_puzzle: 0,
				puzzle_of: [0; 16],
				stacks: Default::default(),
			}
		}

		pub fn solve(&mut self) {
			#[cfg(target_arch = "x86_64")]
			{
				#[target_feature(enable = "avx2")]
				unsafe fn with_avx2(batch: &mut Batch) {
					batch.solve_with::<vector::Avx2>()
				}
				if is_x86_feature_detected!("avx2") {
					// SAFETY: this CPU has AVX2.
					return unsafe { with_avx2(self) };
				}
			}
			self.solve_with::<vector::Baseline>()
		}

		#[inline(always)]
		pub fn solve_with<V: Vector>(&mut self) {
			let (mut cells, mut spare) = ([V::splat(0); 88], [V::splat(0); 88]);
			let mut steps = [V::splat(DEAD)];
			loop {
				let mut busy = false;
				for lane in 0..V::LANES {
					let step = V::eights(&mut steps)[lane / 8][lane % 8];
					busy |= step == MOVING
						|| (step != DEAD && self.guess(&mut cells, lane, step))
						|| self.backtrack(&mut cells, lane);
				}
				if !busy {
					return;
				}
				deduce::flip(&mut cells);
				steps[0] = deduce::advance(&mut cells, &mut spare);
				deduce::flip(&mut cells);
			}
		}

		/// Guesses in the cell `step` and pushes the alternative, if the lane has to go deeper.
		#[inline(always)]
		fn guess<V: Vector>(&mut self, cells: &mut Cells<V>, lane: usize, step: u16) -> bool {
			let (puzzle, cell) = (self.puzzle_of[lane], step as usize);
			let mut frame = [[0; 8]; 11];
			for (block, part) in frame.iter_mut().enumerate() {
				*part = *eight(cells, lane, block);
			}
			if !self.matters(puzzle, &frame) {
				return false;
			} else if step == SOLVED {
				self.answers[puzzle] = match self.answers[puzzle] {
					Answer::Solved(_) if self.goal == Goal::Unique => Answer::Several,
					_ => Answer::Solved(to_grid(&frame)),
				};
				return false;
			}
			let guess = lowest(frame[cell / 8][cell % 8]);
			eight(cells, lane, cell / 8)[cell % 8] = guess;
			self.stacks[lane].push(frame);
			self.stacks[lane].last_mut().expect("just pushed")[cell / 8][cell % 8] ^= guess;
			self.guesses_left[puzzle] -= 1;
			true
		}

		/// Whether a solution within `frame` could still change the answer.
		#[inline(always)]
		fn matters(&self, puzzle: usize, frame: &Frame) -> bool {
			match self.answers[puzzle] {
				_ if self.is_over(puzzle) => false,
				Answer::Solved(ref best) if self.goal == Goal::Smallest => {
					let least = (0..81).map(|cell| lowest(frame[cell / 8][cell % 8]));
					least.lt(best.cells().iter().map(|digit| 1 << (digit - 1)))
				}
				_ => true,
			}
		}

		fn is_over(&self, puzzle: usize) -> bool {
			match self.answers[puzzle] {
				Answer::Solved(_) if self.goal == Goal::Any => true,
				Answer::Several => true,
				_ => self.guesses_left[puzzle] == 0,
			}
		}

		/// Loads the lane's last alternative, or else the next puzzle, or else another lane's
		/// oldest alternative; not that for `Any`, whose answer would then depend on the batch.
		#[inline(always)]
		fn backtrack<V: Vector>(&mut self, cells: &mut Cells<V>, lane: usize) -> bool {
			if self.is_over(self.puzzle_of[lane]) {
				self.stacks[lane].clear();
			}
			let (frame, busy) = if let Some(frame) = self.stacks[lane].pop() {
				(frame, true)
			} else if let Some(puzzle) = self.puzzles.get(self.next_puzzle) {
				self.puzzle_of[lane] = self.next_puzzle;
				self.next_puzzle += 1;
				(to_frame(&puzzle.grid), true)
			} else {
				match self.stacks.iter().position(|stack| !stack.is_empty()) {
					Some(other) if self.goal != Goal::Any => {
						self.puzzle_of[lane] = self.puzzle_of[other];
						(self.stacks[other].remove(0), true)
					}
					_ => ([[0; 8]; 11], false),
				}
			};
			for (block, &part) in frame.iter().enumerate() {
				*eight(cells, lane, block) = part;
			}
			busy
		}
	}

	/// Eight of a lane's cells, while the cells are flipped.
	#[inline(always)]
	fn eight<V: Vector>(cells: &mut Cells<V>, lane: usize, block: usize) -> &mut Eight {
		&mut V::eights(cells)[(8 * block + lane % 8) * (V::LANES / 8) + lane / 8]
	}

	#[inline(always)]
	fn to_frame(grid: &Grid) -> Frame {
		let mut frame = [[0; 8]; 11];
		for (part, digits) in frame.iter_mut().zip(grid.digits.chunks_exact(8)) {
			for (cell, &digit) in part.iter_mut().zip(digits) {
				*cell = if digit == 0 { ALL } else { 1 << (digit - 1) };
			}
		}
		frame
	}

	#[inline(always)]
	fn to_grid(frame: &Frame) -> Grid {
		let mut grid = Grid::blank(3);
		for (part, digits) in frame.iter().zip(grid.digits.chunks_exact_mut(8)) {
			for (cell, digit) in part.iter().zip(digits) {
				*digit = cell.trailing_zeros() as u8 + 1;
			}
		}
		grid
	}
}

/// Draws consequences in all lanes at once, without a branch.
///
/// A *triad* is three cells where a row meets a box; a *band* is three rows. A digit *must* be
/// in a triad if a cell there holds it, or if its row or its box has no other place for it.
///
/// ```text
/// | must | no | no |    Then the other triads of the row and the box lose that digit,
/// |  no  |    |    |    and if just one cell of the triad can hold it, that cell does.
/// |  no  |    |    |
/// ```
mod deduce {
	use super::vector::Vector;
	use std::mem;
	use std::sync::atomic::{Ordering, compiler_fence};

	/// 81 cells, padded to whole blocks of eight.
	pub type Cells<V> = [V; 88];
	pub const ALL: u16 = 0x1ff;

	// A lane's next step, unless it is a cell in which to guess.
	pub const SOLVED: u16 = 81;
	pub const MOVING: u16 = 82;
	pub const DEAD: u16 = 83;

	/// For each triad of a band, the other two of its row and the other two of its box.
	#[rustfmt::skip]
	const NEIGHBOURS: [[usize; 4]; 9] = [
		[1, 2, 3, 6], [0, 2, 4, 7], [0, 1, 5, 8],
		[4, 5, 0, 6], [3, 5, 1, 7], [3, 4, 2, 8],
		[7, 8, 0, 3], [6, 8, 1, 4], [6, 7, 2, 5],
	];

	/// A loop written out, so that its indices are constants.
	macro_rules! unrolled {
		($i:ident in [$($n:expr),*] $body:block) => { $({ let $i: usize = $n; $body })* };
	}

	/// Sweeps the rows and the columns twice, and returns each lane's next step.
	#[inline(always)]
	pub fn advance<V: Vector>(cells: &mut Cells<V>, spare: &mut Cells<V>) -> V {
		let (mut from, mut to) = (cells, spare);
		for _ in 0..4 {
			sweep(from, to);
			mem::swap(&mut from, &mut to);
		}
		next_step(from, to)
	}

	/// Works on the rows and writes them as columns, so that the next sweep does the columns.
	#[inline(always)]
	fn sweep<V: Vector>(from: &Cells<V>, to: &mut Cells<V>) {
		for band in 0..3 {
			let cells = &from[27 * band..27 * band + 27];
			let (mut any, mut optional) = ([V::splat(0); 9], [V::splat(0); 9]);
			for t in 0..9 {
				any[t] = cells[3 * t].or(cells[3 * t + 1]).or(cells[3 * t + 2]);
			}
			unrolled!(t in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
				let [r, s, b, c] = NEIGHBOURS[t];
				let held = single(cells[3 * t]).or(single(cells[3 * t + 1]));
				let elsewhere = any[r].or(any[s]).and(any[b].or(any[c]));
				optional[t] = held.or(single(cells[3 * t + 2])).clear_from(elsewhere);
			});
			// Has the compiler load the cells again, not spill them: a tenth faster.
			compiler_fence(Ordering::SeqCst);
			unrolled!(t in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
				let [r, s, b, c] = NEIGHBOURS[t];
				let allowed = optional[r].and(optional[s]).and(optional[b].and(optional[c]));
				unrolled!(i in [0, 1, 2] {
					let others = cells[3 * t + (i + 1) % 3].or(cells[3 * t + (i + 2) % 3]);
					let unforced = optional[t].or(others);
					let lost = unforced.equals(V::splat(ALL)).clear_from(unforced);
					let (row, column) = (3 * band + t / 3, t % 3 * 3 + i);
					to[9 * column + row] = lost.clear_from(cells[3 * t + i].and(allowed));
				});
			});
		}
	}

	/// The candidate of a cell that has just one, or else 0.
	#[inline(always)]
	fn single<V: Vector>(cell: V) -> V {
		let below = cell.minus(V::splat(1));
		cell.xor(below).minus_or_zero(below)
	}

	/// A lane is dead if a cell or a row has run out, and moving if the last sweep changed it.
	/// The last sweep checked the columns and boxes, so one with no cell to guess is solved.
	#[inline(always)]
	fn next_step<V: Vector>(cells: &Cells<V>, previous: &mut Cells<V>) -> V {
		let zero = V::splat(0);
		let (mut changed, mut least, mut in_all_rows) = (zero, V::splat(1), V::splat(ALL));
		for row in 0..9 {
			let mut in_row = zero;
			for column in 0..9 {
				let cell = cells[9 * row + column];
				changed = changed.or(cell.xor(previous[9 * column + row]));
				least = least.min(cell);
				in_row = in_row.or(cell);
			}
			in_all_rows = in_all_rows.and(in_row);
		}
		let alive = least.equals(zero).clear_from(in_all_rows.equals(V::splat(ALL)));
		let step =
			best_cell(cells, previous).max(changed.equals(zero).clear_from(V::splat(MOVING)));
		step.max(alive.clear_from(V::splat(DEAD)))
	}

	/// The open cell with the fewest candidates and then the most in its units, or `SOLVED`.
	#[inline(always)]
	fn best_cell<V: Vector>(cells: &Cells<V>, counts: &mut Cells<V>) -> V {
		let zero = V::splat(0);
		let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
		for row in 0..9 {
			unrolled!(column in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
				let (count, b) = (cells[9 * row + column].count(), row / 3 * 3 + column / 3);
				counts[9 * row + column] = count;
				rows[row] = rows[row].plus(count);
				columns[column] = columns[column].plus(count);
				boxes[b] = boxes[b].plus(count);
			});
		}
		// A key is 4 bits of `9 - count`, 8 of the sum and 4 of the column. Keys have a sign,
		// so that of a cell with one candidate is negative.
		let (mut best, mut best_cell) = (zero, V::splat(SOLVED));
		for row in 0..9 {
			let before = best.or(V::splat(15));
			best = before;
			unrolled!(column in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
				let sum = rows[row].plus(boxes[row / 3 * 3 + column / 3]).plus(columns[column]);
				let key = sum.minus(counts[9 * row + column].times(V::splat(256)));
				best = best.max(key.times(V::splat(16)).plus(V::splat(0x9000 + column as u16)));
			});
			let (same, cell) = (best.equals(before), best.and(V::splat(15)));
			let cell = cell.plus(V::splat(9 * row as u16));
			best_cell = same.and(best_cell).or(same.clear_from(cell));
		}
		best_cell
	}

	/// Swaps cells and lanes in each block of 8 by 8, so that a frame can be copied in 11 moves.
	#[inline(always)]
	pub fn flip<V: Vector>(cells: &mut Cells<V>) {
		for block in cells.chunks_exact_mut(8) {
			for _ in 0..3 {
				let mut old = [block[0]; 8];
				old.copy_from_slice(block);
				for i in 0..4 {
					block[2 * i] = old[i].zip_low(old[i + 4]);
					block[2 * i + 1] = old[i].zip_high(old[i + 4]);
				}
			}
		}
	}
}

/// Lanes of `u16` for AVX2, for SSE2, and in plain Rust for other CPUs.
pub mod vector {
	#[cfg(target_arch = "x86_64")]
	use std::arch::x86_64::*;
	use std::{mem, slice};

	pub type Eight = [u16; 8];
	#[cfg(target_arch = "x86_64")]
	pub use std::arch::x86_64::{__m128i as Baseline, __m256i as Avx2};
	#[cfg(not(target_arch = "x86_64"))]
	pub type Baseline = Eight;

	/// Each row defines an operation three times. The plain form gives lane `i` from `a`, `b`.
	macro_rules! operations {
		(|$a:ident, $b:ident, $i:ident| $($name:ident: $avx2:ident, $sse2:ident, $plain:expr;)*) => {
			pub trait Operations: Copy {
				$(fn $name(self, other: Self) -> Self;)*
			}
			// SAFETY: `Batch::solve` uses this type only if the CPU has AVX2.
			#[cfg(target_arch = "x86_64")]
			impl Operations for __m256i {
				$(#[inline(always)] fn $name(self, b: Self) -> Self { unsafe { $avx2(self, b) } })*
			}
			// SAFETY: every x86-64 CPU has SSE2.
			#[cfg(target_arch = "x86_64")]
			impl Operations for __m128i {
				$(#[inline(always)] fn $name(self, b: Self) -> Self { unsafe { $sse2(self, b) } })*
			}
			impl Operations for Eight {
				$(#[inline] fn $name(self, $b: Self) -> Self {
					let ($a, mut lanes) = (self, self);
					for $i in 0..8 { lanes[$i] = $plain; }
					lanes
				})*
			}
		};
	}

	operations! { |a, b, i|
		and: _mm256_and_si256, _mm_and_si128, a[i] & b[i];
		or: _mm256_or_si256, _mm_or_si128, a[i] | b[i];
		xor: _mm256_xor_si256, _mm_xor_si128, a[i] ^ b[i];
		clear_from: _mm256_andnot_si256, _mm_andnot_si128, !a[i] & b[i];
		equals: _mm256_cmpeq_epi16, _mm_cmpeq_epi16, if a[i] == b[i] { !0 } else { 0 };
		min: _mm256_min_epi16, _mm_min_epi16, (a[i] as i16).min(b[i] as i16) as u16;
		max: _mm256_max_epi16, _mm_max_epi16, (a[i] as i16).max(b[i] as i16) as u16;
		plus: _mm256_add_epi16, _mm_add_epi16, a[i].wrapping_add(b[i]);
		minus: _mm256_sub_epi16, _mm_sub_epi16, a[i].wrapping_sub(b[i]);
		minus_or_zero: _mm256_subs_epu16, _mm_subs_epu16, a[i].saturating_sub(b[i]);
		times: _mm256_mullo_epi16, _mm_mullo_epi16, a[i].wrapping_mul(b[i]);
		times_high: _mm256_mulhi_epu16, _mm_mulhi_epu16, ((a[i] as u32 * b[i] as u32) >> 16) as u16;
		zip_low: _mm256_unpacklo_epi16, _mm_unpacklo_epi16, [a, b][i % 2][i / 2];
		zip_high: _mm256_unpackhi_epi16, _mm_unpackhi_epi16, [a, b][i % 2][i / 2 + 4];
	}

	pub trait Vector: Operations {
		const LANES: usize = mem::size_of::<Self>() / 2;

		#[inline(always)]
		fn splat(value: u16) -> Self {
			// SAFETY: a vector is at most 16 `u16`s, and any bits are valid.
			unsafe { mem::transmute_copy(&[value; 16]) }
		}

		#[inline(always)]
		fn eights(vectors: &mut [Self]) -> &mut [Eight] {
			let length = vectors.len() * Self::LANES / 8;
			// SAFETY: the same bytes, less strictly aligned, and any bits are valid in both.
			unsafe { slice::from_raw_parts_mut(vectors.as_mut_ptr() as *mut Eight, length) }
		}

		/// How many of nine bits are set: summed in twos, in fours, and then all.
		#[inline(always)]
		fn count(self) -> Self {
			let twos = self.minus(self.times_high(Self::splat(1 << 15)).and(Self::splat(0x55)));
			let odd = twos.times_high(Self::splat(1 << 14)).and(Self::splat(0x33));
			let fours = twos.and(Self::splat(0x333)).plus(odd);
			fours.times(Self::splat(0x1110)).times_high(Self::splat(16))
		}
	}

	impl Vector for Eight {}
	#[cfg(target_arch = "x86_64")]
	impl Vector for __m128i {}
	#[cfg(target_arch = "x86_64")]
	impl Vector for __m256i {
		#[inline(always)]
		fn count(self) -> Self {
			let (low, high) = (0x0302_0201_0201_0100, 0x0403_0302_0302_0201);
			// SAFETY: as above, the CPU has AVX2.
			unsafe {
				let bits_in = _mm256_set_epi64x(high, low, high, low);
				_mm256_shuffle_epi8(bits_in, self.and(Self::splat(15)))
					.plus(_mm256_shuffle_epi8(bits_in, _mm256_srli_epi16(self, 4)))
					.plus(_mm256_srli_epi16(self, 8))
			}
		}
	}
}

/// Writes an answer as the judge expects it.
pub mod output {
	use super::grid::{Answer, Grid, Puzzle};
	use super::judge::{Format, Style};

	pub fn write(format: &Format, puzzle: &Puzzle, answer: &Answer, text: &mut Vec<u8>) {
		if puzzle.number > 1 {
			text.extend(format.between.as_bytes());
		}
		if !format.heading.is_empty() {
			text.extend(heading(format, puzzle).bytes());
		}
		match answer {
			Answer::Solved(grid) => {
				text.extend(format.before_grid.as_bytes());
				write_grid(grid, format.style, text);
			}
			Answer::Unsolvable => text.extend(format.unsolvable.as_bytes()),
			Answer::Several => text.extend(format.several.as_bytes()),
		}
		text.push(b'\n');
		text.extend(format.after.as_bytes());
	}

	pub fn heading(format: &Format, puzzle: &Puzzle) -> String {
		let heading = format.heading.replace("{number}", &puzzle.number.to_string());
		heading.replace("{title}", &puzzle.title)
	}

	/// Leaves out the last newline.
	pub fn write_grid(grid: &Grid, style: Style, text: &mut Vec<u8>) {
		let zero = if grid.order == 4 { b'A' - 1 } else { b'0' };
		let symbols = grid.cells().iter().map(|digit| zero + digit);
		if style == Style::OneLine {
			return text.extend(symbols);
		}
		for (cell, symbol) in symbols.enumerate() {
			if cell > 0 && cell % grid.side() == 0 {
				text.push(b'\n');
			} else if cell > 0 && style == Style::Spaced {
				text.push(b' ');
			}
			text.push(symbol);
		}
	}
}
