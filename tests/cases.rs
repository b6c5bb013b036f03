//! Replays each pair under `judge_cases/` as a test of its own, named `JUDGE/NAME`.
//! The environment variable `JUDGE_CASES` names another such folder.

#[path = "common/pairs.rs"]
mod pairs;

use std::process::ExitCode;

/// The part of the standard test command line that selects tests.
#[derive(Default)]
struct Selection {
	flags: Vec<String>,
	filters: Vec<String>,
	skips: Vec<String>,
}

impl Selection {
	fn from_command_line() -> Selection {
		let mut selection = Selection::default();
		let mut args = std::env::args().skip(1);
		while let Some(arg) = args.next() {
			match arg.as_str() {
				"--skip" => selection.skips.extend(args.next()),
				"--format" | "--color" | "--test-threads" | "--logfile" | "-Z" => drop(args.next()),
				flag if flag.starts_with('-') => selection.flags.push(arg),
				_ => selection.filters.push(arg),
			}
		}
		selection
	}

	fn has(&self, flag: &str) -> bool {
		self.flags.iter().any(|given| given == flag)
	}

	fn includes(&self, name: &str) -> bool {
		let hit =
			|text: &String| if self.has("--exact") { name == text } else { name.contains(text) };
		let wanted = self.filters.is_empty() || self.filters.iter().any(hit);
		wanted && !self.skips.iter().any(hit) && !self.has("--ignored")
	}
}

fn main() -> Result<ExitCode, String> {
	let root = std::env::var_os("JUDGE_CASES").unwrap_or("judge_cases".into());
	let selection = Selection::from_command_line();
	let (pairs, others): (Vec<_>, Vec<_>) =
		pairs::find(root.as_ref())?.into_iter().partition(|pair| selection.includes(&pair.name));
	if selection.has("--list") {
		pairs.iter().for_each(|pair| println!("{}: test", pair.name));
		return Ok(ExitCode::SUCCESS);
	}
	println!("\nrunning {} tests", pairs.len());
	let mut failed = 0;
	for pair in &pairs {
		match pair.replay() {
			Ok(()) => println!("test {} ... ok", pair.name),
			Err(why) => {
				println!("test {} ... FAILED\n{why}", pair.name);
				failed += 1;
			}
		}
	}
	println!(
		"\ntest result: {}. {} passed; {failed} failed; 0 ignored; 0 measured; {} filtered out\n",
		if failed == 0 { "ok" } else { "FAILED" },
		pairs.len() - failed,
		others.len()
	);
	Ok(ExitCode::from(u8::from(failed > 0)))
}
