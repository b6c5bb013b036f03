//! Guards against slow inputs by counting work, never by the clock.

use super::{describe, puzzle};
use sudoku_judge_kit::kit::suite::parse;
use sudoku_judge_kit::submission::grid::{Goal, Grid};
use sudoku_judge_kit::submission::lanes::Batch;
use sudoku_judge_kit::submission::search::Search;
use sudoku_judge_kit::submission::solve;

const NINE: &str = include_str!("../data/worst-9x9.txt");
/// The slowest that annealing against this very search has found.
const FOUND: &str = include_str!("../data/worst-found.txt");
const SIXTEEN: &str = include_str!("../data/worst-16x16.txt");

fn entries(text: &str) -> Vec<(Grid, &str)> {
	let lines = text.lines().map(|line| line.split_once(' ').unwrap());
	lines.map(|(grid, answer)| (parse(grid), answer)).collect()
}

/// The smallest solution, or "no solution", of a grid that a SAT solver has confirmed.
pub fn confirmed_answer(grid: &Grid) -> Option<&'static str> {
	let mut all = [NINE, FOUND, SIXTEEN].into_iter().flat_map(entries);
	all.find(|entry| entry.0.cells() == grid.cells()).map(|entry| entry.1)
}

fn assert_nodes(text: &str, most_each: u64, most_on_average: u64) {
	let nodes = |(grid, expected): (Grid, &str)| {
		let mut search = Search::new(&grid);
		assert_eq!(describe(&search.solve(Goal::Smallest)), expected);
		assert!(search.nodes <= most_each, "{} nodes for {}", search.nodes, super::line(&grid));
		search.nodes
	};
	let nodes: Vec<_> = entries(text).into_iter().map(nodes).collect();
	let average = nodes.iter().sum::<u64>() / nodes.len() as u64;
	assert!((20..=most_on_average).contains(&average), "{average} nodes on average");
}

#[test]
fn the_exact_search_takes_few_nodes_on_the_worst_9x9_grids() {
	assert_nodes(NINE, 1100, 180);
	assert_nodes(FOUND, 2500, 1400);
}

#[test]
fn the_exact_search_takes_few_nodes_on_minimal_16x16_grids() {
	assert_nodes(SIXTEEN, 5000, 900);
}

#[test]
fn a_batch_of_the_worst_grids_is_answered_in_order() {
	let (grids, expected): (Vec<_>, Vec<_>) = entries(NINE).into_iter().unzip();
	let answers = solve(&grids.iter().map(puzzle).collect::<Vec<_>>(), Goal::Smallest);
	assert_eq!(answers.iter().map(describe).collect::<Vec<_>>(), expected);
}

/// The guesses that the lanes spend on each grid, if they finish them all.
fn guesses(grids: &[Grid], goal: Goal) -> Option<u32> {
	let puzzles: Vec<_> = grids.iter().map(puzzle).collect();
	let mut batch = Batch::new(&puzzles, goal);
	let budget: u32 = batch.guesses_left.iter().sum();
	batch.solve();
	let spent = budget - batch.guesses_left.iter().sum::<u32>();
	(!batch.guesses_left.contains(&0)).then_some(spent / grids.len() as u32)
}

#[test]
fn the_lanes_finish_hard_unique_puzzles_in_few_guesses() {
	let unique: Vec<_> = entries(NINE)[..148].iter().map(|entry| entry.0).collect();
	let [any, smallest, proved] =
		[Goal::Any, Goal::Smallest, Goal::Unique].map(|goal| guesses(&unique, goal).unwrap());
	assert!(any < smallest && smallest <= proved && proved <= 12, "{any} {smallest} {proved}");
}

#[test]
fn the_lanes_stop_at_the_second_solution_and_give_up_other_sizes() {
	assert!(guesses(&[Grid::blank(3); 40], Goal::Unique).is_some_and(|guesses| guesses < 100));
	assert_eq!(guesses(&[Grid::blank(2)], Goal::Any), None);
}

#[test]
fn sparse_and_unsolvable_16x16_grids_are_answered() {
	for (grid, solution) in entries(SIXTEEN).into_iter().take(2) {
		let mut sparse = grid;
		sparse.digits[100..].fill(0);
		let smallest = describe(&Search::new(&sparse).solve(Goal::Smallest));
		assert!(super::reference::solves(sparse.cells(), parse(&smallest).cells()));
		assert!(*smallest <= *solution);

		let mut spoilt = grid;
		let blank = grid.cells().iter().position(|&digit| digit == 0).unwrap();
		spoilt.digits[blank] = parse(solution).digits[blank] % 16 + 1;
		assert_eq!(describe(&Search::new(&spoilt).solve(Goal::Smallest)), "no solution");
	}
}
