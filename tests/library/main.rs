//! Tests that call the library in memory.
//!
//! The random ones are seeded. `SUDOKU_GRIDS=10000000 cargo test` is their long form.

mod checker;
mod engines;
mod formats;
mod fuzz;
mod reader;
mod reference;
mod worst_cases;

use std::io::BufReader;
use std::path::PathBuf;
use sudoku_judge_kit::kit::draw::symbol;
use sudoku_judge_kit::submission::grid::{Answer, Grid, Puzzle};
use sudoku_judge_kit::submission::{judge, run};

const PUZZLE: &str =
	"..8.9.6...9476...........89.8....74..4.2..5...39....68....2........76.3...38...5.";
const SOLUTION: &str =
	"358492617194768325762153489581639742647281593239547168816325974425976831973814256";

/// How many grids the largest random test takes. The others scale with it.
fn effort() -> usize {
	std::env::var("SUDOKU_GRIDS").map_or(10_000, |count| count.parse().expect("a number"))
}

/// The submission's output and error message when its reads deliver `chunk` bytes each.
fn answer_in_chunks(name: &str, input: &[u8], chunk: usize) -> (String, Option<String>) {
	let mut output = Vec::new();
	let outcome =
		run(judge::find(name).unwrap(), BufReader::with_capacity(chunk, input), &mut output);
	(String::from_utf8(output).unwrap(), outcome.err().map(|error| error.to_string()))
}

fn answer(name: &str, input: impl AsRef<[u8]>) -> (String, Option<String>) {
	answer_in_chunks(name, input.as_ref(), 1 << 16)
}

/// Each file of a folder that has this ending, with its bytes.
fn files(folder: &str, ending: &str) -> Vec<(PathBuf, Vec<u8>)> {
	let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()).collect();
	paths.retain(|path| path.extension().is_some_and(|own| own == ending));
	paths.sort();
	assert!(!paths.is_empty(), "no .{ending} file in {folder}");
	paths.into_iter().map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}

fn puzzle(grid: &Grid) -> Puzzle {
	Puzzle { grid: *grid, number: 1, title: String::new() }
}

fn line(grid: &Grid) -> String {
	(0..grid.cells().len()).map(|cell| symbol(grid, cell)).collect()
}

fn describe(answer: &Answer) -> String {
	match answer {
		Answer::Solved(grid) => line(grid),
		Answer::Unsolvable => "no solution".to_string(),
		Answer::Several => "several".to_string(),
	}
}

/// A 9x9 grid's symbols as nine lines, with `gap` between those of a line.
fn rows(symbols: &str, gap: &str) -> String {
	let symbols: Vec<_> = symbols.chars().map(String::from).collect();
	symbols.chunks(9).map(|row| row.join(gap) + "\n").collect()
}
