//! The local judge and its companion tools: see `sudoku-kit --help`.

fn main() -> std::process::ExitCode {
	sudoku_judge_kit::kit::cli::main()
}
