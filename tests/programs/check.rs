//! The exit codes and files of `check`. Its sentences are tested through the library.

use super::{EASY, EASY_OUT, Scratch, kit, read};
use predicates::str::{contains, starts_with};

#[test]
fn the_exit_codes_are_testlibs() {
	let folder = Scratch::new("check-codes");
	let padded = folder.write("padded", read(EASY_OUT).replace('\n', " \r\n"));
	let check = |files: &[&str]| kit(&["check"]).args(files).assert();
	check(&[EASY, EASY_OUT]).code(0).stdout("accepted\n").stderr("");
	check(&[EASY, EASY_OUT, &padded]).code(0).stdout("accepted\n");
	check(&[EASY, EASY]).code(1).stdout(starts_with("wrong answer: a cell is left blank"));
	check(&[EASY, &padded, EASY_OUT]).code(2).stdout(starts_with("presentation error: "));
	check(&[EASY, "missing"]).code(3).stdout("").stderr(contains("missing: "));
	check(&[EASY, EASY_OUT, EASY]).code(3).stderr(contains("the expected answer is wrong"));
	check(&["Cargo.toml", EASY_OUT]).code(3).stderr(contains("Cargo.toml: line "));
	check(&[EASY]).code(3).stderr(contains("OUT is missing"));
}

#[test]
fn an_input_that_goes_bad_after_a_wrong_answer_is_still_the_checks_failure() {
	let folder = Scratch::new("check-late");
	let input = folder.write("in", read(EASY) + "1 2\n");
	kit(&["check", &input, EASY]).assert().code(3).stderr(contains("line 10: 2 cells"));
}
