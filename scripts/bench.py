#!/usr/bin/env python3
"""Time src/main.rs, built as a judge builds it, against other solvers.

A peer is a command that reads 81-character lines and prints one 81-character answer a line.
One that works on files may name {in} and {out}. Commands are split like a shell's, but run
without one. A time is the CPU time of the whole process, the least of interleaved runs.

Example: scripts/bench.py hard.txt --judge poj-3074 --peer './other --first'
"""

import argparse
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ANSWER = re.compile(rb"(?<![0-9.])[1-9]{81}(?![0-9.])")
PUZZLE = re.compile(r"[0-9.]{81}")


def build(work: Path, name: str, avx2: bool) -> list[str]:
    source = (ROOT / "src" / "main.rs").read_text()
    detection = 'is_x86_feature_detected!("avx2")'
    assert detection in source
    (work / f"{name}.rs").write_text(source if avx2 else source.replace(detection, "false"))
    subprocess.run(["rustc", "-O", f"{name}.rs"], cwd=work, check=True)
    return [str(work / name)]


def generated_sets() -> dict[str, list[str]]:
    """Minimal puzzles, and the same with a third of their blanks filled in."""
    kit = ["cargo", "run", "--quiet", "--release", "--bin", "sudoku-kit", "--"]

    def run(arguments: str, text: str = "") -> list[str]:
        command = [*kit, *arguments.split(), "--judge", "lines"]
        return subprocess.check_output(command, input=text, text=True, cwd=ROOT).split()

    minimal = run("generate --kind unique --count 2000")
    rng = random.Random(1)
    easy = [
        "".join(digit if rng.random() < 1 / 3 else cell for cell, digit in zip(puzzle, solution))
        for puzzle, solution in zip(minimal, run("solve", "\n".join(minimal)))
    ]
    return {"generated-easy": easy, "generated-minimal": minimal}


def read_set(path: Path) -> list[str]:
    found = (PUZZLE.search(line) for line in path.read_text(errors="replace").splitlines())
    puzzles = [match[0].replace("0", ".") for match in found if match]
    if not puzzles:
        sys.exit(f"{path} holds no 81-character puzzle")
    return puzzles


def shuffled(puzzle: str, rng: random.Random) -> str:
    """The same puzzle under a random symmetry, so that no solver profits from its orientation."""

    def lines() -> list[int]:
        return [3 * band + i for band in rng.sample(range(3), 3) for i in rng.sample(range(3), 3)]

    rows, columns, (down, across) = lines(), lines(), rng.choice([(9, 1), (1, 9)])
    labels = str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
    return "".join(puzzle[r * down + c * across] for r in rows for c in columns).translate(labels)


def run_once(command: list[str], work: Path) -> tuple[float, list[bytes]]:
    """The CPU seconds of one run on work/in, and the solutions that it printed."""
    source, printed, written = work / "in", work / "printed", work / "written"
    written.unlink(missing_ok=True)
    words = [word.replace("{in}", str(source)).replace("{out}", str(written)) for word in command]
    with source.open("rb") as stdin, printed.open("wb") as stdout:
        process = subprocess.Popen(words, stdin=stdin, stdout=stdout)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{shlex.join(command)} exited with {process.returncode}")
    lines = (written if written.exists() else printed).read_bytes().splitlines()
    answers = [found[-1] if (found := ANSWER.findall(line)) else b"" for line in lines]
    return usage.ru_utime + usage.ru_stime, answers


def compare(ours: list[bytes], theirs: list[bytes], puzzles: list[str], work: Path) -> str:
    """How answers disagree, if they do. Of several solutions a peer may print any, or none."""
    if len(ours) != len(theirs):
        return f"{len(theirs)} answers to {len(ours)} puzzles"
    doubtful = [puzzle for puzzle, a, b in zip(puzzles, ours, theirs) if a != b]
    if not doubtful:
        return ""
    judge = [str(work / "ours"), "--judge", "kattis-sudokunique"]
    verdicts = subprocess.check_output(judge, input="\n".join(doubtful), text=True).split("\n\n")
    wrong = [p for p, verdict in zip(doubtful, verdicts) if verdict.strip() != "Non-unique"]
    return f"another answer to {wrong[0]}" if wrong else ""


def measure(commands: list[list[str]], puzzles: list[str], runs: int, work: Path) -> list[float]:
    """Microseconds a puzzle for each command. The first is ours."""
    (work / "in").write_text("\n".join(puzzles) + "\n")
    times, answers = zip(*(run_once(command, work) for command in commands))
    for command, theirs in zip(commands, answers):
        if fault := compare(answers[0], theirs, puzzles, work):
            sys.exit(f"{shlex.join(command)} gave {fault}")
    best = list(times)
    for _ in range(runs - 1):
        best = [min(time, run_once(command, work)[0]) for time, command in zip(best, commands)]
    return [time * 1e6 / len(puzzles) for time in best]


def parse_arguments() -> argparse.Namespace:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    cli.add_argument("files", nargs="*", type=Path, help="puzzle sets (default: generated ones)")
    cli.add_argument("--peer", action="append", default=[], help="a command; may be repeated")
    cli.add_argument("--judge", choices=["lines", "poj-3074"], default="lines")
    cli.add_argument("--runs", type=int, default=9, help="runs of each command (default 9)")
    cli.add_argument("--as-is", action="store_true", help="neither shuffle nor enlarge the sets")
    cli.add_argument("--no-avx2", action="store_true", help="add a build that ignores AVX2")
    return cli.parse_args()


def main() -> None:
    args = parse_arguments()
    sets = {path.stem: read_set(path) for path in args.files} or generated_sets()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        commands = [[*build(work, "ours", True), "--judge", args.judge]]
        names = list(args.peer)
        commands += map(shlex.split, args.peer)
        if args.no_avx2:
            commands.append([*build(work, "baseline", False), "--judge", args.judge])
            names.append("ours without AVX2")
        print("Microseconds a puzzle; in brackets, how many times as long as ours.\n")
        print("| " + " | ".join(["Set", "Puzzles", f"ours ({args.judge})", *names]) + " |")
        print("|---" * (3 + len(names)) + "|")
        rng = random.Random(1)
        for name, puzzles in sets.items():
            if not args.as_is:
                # Enough copies for about 50 ms of our time, so that start-up does not count.
                count = max(len(puzzles), int(50_000 / measure(commands[:1], puzzles, 3, work)[0]))
                puzzles = [shuffled(puzzles[i % len(puzzles)], rng) for i in range(count)]
            ours, *others = measure(commands, puzzles, args.runs, work)
            cells = [f"{ours:.3g}", *(f"{time:.3g} ({time / ours:.2f})" for time in others)]
            print("| " + " | ".join([name, str(len(puzzles)), *cells]) + " |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"bench.py: {error}")
