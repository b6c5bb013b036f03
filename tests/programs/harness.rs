//! The harness must be able to fail.

#[path = "../common/pairs.rs"]
mod pairs;

use super::{EASY, EASY_OUT, Scratch, read};

fn replay(files: &[(&str, &str)]) -> Result<(), String> {
	let folder = Scratch::new("harness");
	files.iter().for_each(|(name, content)| drop(folder.write(name, content)));
	pairs::find(&folder.0)?.iter().try_for_each(pairs::Pair::replay)
}

#[test]
fn a_trailing_space_a_cr_and_a_missing_newline_are_visible_in_the_diff() {
	let input = "1".repeat(81);
	let against = |expected| replay(&[("lines/a.in", &input), ("lines/a.out", expected)]);
	assert_eq!(against("no solution\n"), Ok(()));
	for expected in ["no solution \n", "no solution\r\n", "no solution"] {
		let diff = format!("- expected, + got\nline 1\n- {expected:?}\n+ \"no solution\\n\"\n");
		assert_eq!(against(expected), Err(diff));
	}
}

#[test]
fn a_lone_file_a_stray_pair_a_refused_input_and_no_cases_all_fail() {
	let (input, output) = (read(EASY), read(EASY_OUT));
	for (files, cause) in [
		(&[("lines/a.in", &*input)][..], "a.out"),
		(&[("lines/a.out", &output)], "a.in"),
		(&[("a.in", &input), ("a.out", &output)], "a judge's folder"),
		(&[("lines/a.in", "1 2"), ("lines/a.out", "")], "2 cells"),
		(&[], "no cases"),
	] {
		assert!(replay(files).unwrap_err().contains(cause), "{cause}");
	}
}

#[cfg(unix)]
#[test]
fn the_diff_script_passes_a_right_program_and_shows_a_wrong_one() {
	use predicates::str::contains;
	let script = |args: &[&str]| super::command("scripts/diff-cases.sh", args).assert();
	script(&["nthu-13333", "--", super::SUDOKU]).success().stdout(contains(" passed, 0 failed"));
	let wrong = script(&["nthu-13333/easy", "--", &super::STUDENT, "trailing-space"]).code(1);
	let first_row = read(EASY_OUT)[..17].to_string();
	wrong
		.stdout(contains(format!("\n-{first_row}\n")))
		.stdout(contains(format!("\n+{first_row} \n")));
	script(&["no-such-case", "--", super::SUDOKU]).code(2).stderr(contains("no-such-case"));
}
