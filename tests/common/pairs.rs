//! Finds the pairs under a folder of cases, and replays one through the built `sudoku`.

use assert_cmd::cargo::cargo_bin_cmd;
use predicates::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Pair {
	/// `JUDGE/NAME`.
	pub name: String,
	input: PathBuf,
}

/// A lone `.in` or `.out` counts as a pair, so that it fails instead of being overlooked.
pub fn find(root: &Path) -> Result<Vec<Pair>, String> {
	let list = |folder: &Path| {
		fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
	};
	let mut inputs: Vec<_> = list(root)
		.flat_map(|path| list(&path).chain([path.clone()]).collect::<Vec<_>>())
		.filter(|file| file.extension().is_some_and(|ending| ending == "in" || ending == "out"))
		.map(|file| file.with_extension("in"))
		.collect();
	inputs.sort();
	inputs.dedup();
	if inputs.is_empty() {
		return Err(format!("no cases in {}", root.display()));
	}
	let name = |input: &Path| input.strip_prefix(root).unwrap().with_extension("");
	let pair =
		|input: PathBuf| Pair { name: name(&input).to_string_lossy().replace('\\', "/"), input };
	Ok(inputs.into_iter().map(pair).collect())
}

impl Pair {
	pub fn replay(&self) -> Result<(), String> {
		let read = |file: &Path| fs::read(file).map_err(|e| format!("{}: {e}", file.display()));
		let (input, expected) = (read(&self.input)?, read(&self.input.with_extension("out"))?);
		let (judge, _) = self.name.split_once('/').ok_or("move this case into a judge's folder")?;
		let run = cargo_bin_cmd!("sudoku").args(["--judge", judge]).write_stdin(input).assert();
		let got = run.get_output().stdout.clone();
		let run = run.try_stderr(predicate::str::is_empty()).map_err(|error| error.to_string())?;
		let run = run.try_code(0).map_err(|error| error.to_string())?;
		run.try_stdout(predicate::eq(&expected[..])).map(drop).map_err(|_| diff(&expected, &got))
	}
}

/// The first lines that differ, in quotes and with their line ends spelled out.
fn diff(expected: &[u8], got: &[u8]) -> String {
	let lines = |text: &[u8]| -> Vec<_> {
		text.split_inclusive(|&b| b == b'\n').map(|l| format!("\"{}\"", l.escape_ascii())).collect()
	};
	let (expected, got) = (lines(expected), lines(got));
	let show = |lines: &[String], i: usize| lines.get(i).cloned().unwrap_or("nothing".into());
	(0..expected.len().max(got.len()))
		.filter(|&i| expected.get(i) != got.get(i))
		.take(20)
		.map(|i| format!("line {}\n- {}\n+ {}\n", i + 1, show(&expected, i), show(&got, i)))
		.fold("- expected, + got\n".to_string(), |text, line| text + &line)
}
