//! All that sends escape codes to a terminal, and what keeps other people's from reaching it.

use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub enum Colour {
	Bold = 1,
	Red = 31,
	Green = 32,
}

static STDOUT_IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
static COLOURED: LazyLock<bool> = LazyLock::new(|| {
	*STDOUT_IS_TERMINAL && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
});

/// For text that goes to standard output.
pub fn paint(text: &str, colour: Colour) -> String {
	if *COLOURED { format!("\x1b[{}m{text}\x1b[0m", colour as u8) } else { text.to_string() }
}

/// One line with its control characters spelled out.
pub fn harmless(text: &str) -> String {
	let spell = |c: char| match c {
		'"' | '\'' | '\\' => c.to_string(),
		_ => c.escape_debug().to_string(),
	};
	text.chars().map(spell).collect()
}

/// The start of `text` in quotes, where spaces and line ends can be seen.
pub fn quoted(text: &str) -> String {
	match text.char_indices().nth(100) {
		Some((end, _)) => format!("{:?}...", &text[..end]),
		None => format!("{text:?}"),
	}
}

/// The first lines of `bytes`, harmless and indented.
pub fn excerpt(bytes: &[u8], most_lines: usize) -> String {
	let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
	let mut lines = text.lines();
	let indent = |line| format!("    {}", harmless(line)).trim_end().to_string() + "\n";
	let shown: String = lines.by_ref().take(most_lines).map(indent).collect();
	shown + if lines.next().is_some() { "    ...\n" } else { "" }
}

/// A line on standard error, if that is a terminal, which appears once work has taken a while.
pub struct Progress {
	next_update: Option<Instant>,
	shown: bool,
}

impl Progress {
	const INTERVAL: Duration = Duration::from_millis(200);

	pub fn start() -> Progress {
		let next_update = io::stderr().is_terminal().then(|| Instant::now() + Self::INTERVAL);
		Progress { next_update, shown: false }
	}

	pub fn update(&mut self, text: std::fmt::Arguments) {
		if self.next_update.is_some_and(|time| time <= Instant::now()) {
			let _ = write!(io::stderr(), "\r\x1b[K{text}");
			self.next_update = Some(Instant::now() + Self::INTERVAL);
			self.shown = true;
		}
	}

	/// Gives way for good if standard output, which is about to be written, is a terminal too.
	pub fn make_room(&mut self) {
		if self.next_update.is_some() && *STDOUT_IS_TERMINAL {
			self.clear();
			self.next_update = None;
		}
	}

	pub fn clear(&mut self) {
		if std::mem::take(&mut self.shown) {
			let _ = write!(io::stderr(), "\r\x1b[K");
		}
	}
}

impl Drop for Progress {
	fn drop(&mut self) {
		self.clear();
	}
}
