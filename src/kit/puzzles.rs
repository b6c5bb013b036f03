//! Reads and writes a judge's input.

use super::about;
use super::judges::Judge;
use crate::submission::grid::{Grid, Puzzle};
use crate::submission::input::Reader;
use crate::submission::judge::{Format, Framing};
use crate::submission::output;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::{iter, mem};

/// The puzzles of an input as they arrive, and last its error, if it has one.
pub fn read<R: Read>(
	format: &Format,
	from: R,
) -> impl Iterator<Item = io::Result<Puzzle>> + use<R> {
	let (mut reader, mut from, mut more) = (Reader::new(format), BufReader::new(from), true);
	let next_batch = move || {
		let outcome = more.then(|| reader.read(&mut from))?;
		more = matches!(outcome, Ok(true));
		Some(mem::take(&mut reader.puzzles).into_iter().map(Ok).chain(outcome.err().map(Err)))
	};
	iter::from_fn(next_batch).flatten()
}

/// As `read`, from a file or else standard input.
pub fn open(
	format: &Format,
	file: Option<&PathBuf>,
) -> io::Result<impl Iterator<Item = io::Result<Puzzle>>> {
	let (name, from): (String, Box<dyn Read>) = match file.filter(|file| file.as_os_str() != "-") {
		Some(file) => {
			(file.display().to_string(), Box::new(File::open(file).map_err(about(file.display()))?))
		}
		None => ("standard input".to_string(), Box::new(io::stdin())),
	};
	Ok(read(format, from).map(move |puzzle| puzzle.map_err(about(&name))))
}

/// Grid `number` of `count`, counting from 1, with all that frames it in the judge's input.
pub fn write(judge: Judge, grid: &Grid, number: usize, count: usize) -> String {
	let Judge { format, facts } = judge;
	let mut text = match format.framing {
		_ if number > 1 => facts.between.unwrap_or("\n").to_string(),
		Framing::CountFirst => format!("{count}\n"),
		_ => String::new(),
	};
	if format.framing == Framing::OrderBeforeEach {
		text += &format!("{}\n", grid.order);
	}
	if format.heading.contains("{title}") {
		text += &format!("Grid {number:02}\n");
	}
	let mut symbols = Vec::new();
	output::write_grid(grid, format.style, &mut symbols);
	// The submission writes only full grids; a blank comes out just below the first digit.
	let respell = |symbol| if b"0@".contains(&symbol) { facts.blank } else { symbol };
	text.extend(symbols.into_iter().map(respell).map(char::from));
	text + if number == count && format.framing == Framing::EndLast { "\nend\n" } else { "\n" }
}
