//! The code behind the `sudoku` and `sudoku-kit` programs.
//!
//! The programs' command lines are the interface. Everything in this library is internal: it is
//! public only so that `sudoku-kit` and the tests can reach it, and any release may change it.

#[doc(hidden)]
#[path = "main.rs"]
pub mod submission;

#[doc(hidden)]
pub mod kit;
