#!/usr/bin/env bash
# Builds the paste as judges do, alone in an empty folder with warnings denied, and replays
# the cases through each build.
set -euo pipefail

usage() {
	cat <<'END'
Usage: scripts/check-paste.sh [--strict]

Exits with 1 if a check fails or, with --strict, if one could not be run.
Compilers are taken from rustup, or from the paths in these variables:
  RUSTC_OLDEST   rustc 1.31
  RUSTC_MIDDLE   one between that and the current, by default 1.60
  RUSTC_AARCH64  one with the target aarch64-unknown-linux-gnu
END
}

case ${1:-} in
"" | --strict) ;;
-h | --help) usage && exit 0 ;;
*) usage >&2 && exit 2 ;;
esac

root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
passed=0 failed=0 skipped=0

paste() {
	cargo run --quiet --manifest-path "$root/Cargo.toml" --bin sudoku-kit -- paste "$@"
}

# check NAME COMMAND...: runs the command in a new, empty folder.
check() {
	local name=$1 folder
	shift
	folder=$(mktemp -d "$work/build.XXXXXX")
	if (cd "$folder" && "$@") >"$work/log" 2>&1; then
		echo "ok       $name"
		passed=$((passed + 1))
	else
		echo "FAILED   $name"
		cat "$work/log"
		failed=$((failed + 1))
	fi
}

skip() {
	echo "NOT RUN  $1: $2"
	skipped=$((skipped + 1))
}

have() {
	local program
	for program; do command -v "$program" >/dev/null || return 1; done
}

fits() {
	local bytes
	bytes=$(wc -c <"$1")
	echo "$bytes bytes"
	((bytes <= 48000)) && [[ -z $(LC_ALL=C tr -d '\t\n -~' <"$1") ]]
}

# replay RUSTC FLAG...: every case, through `launcher` and in a 256 KB stack.
# The default format runs without an argument, as on a judge.
launcher=(env)
replay() {
	local folder judge
	cp "$work/plain.rs" main.rs && "$@" -D warnings main.rs && ulimit -s 256 || return 1
	"$root/scripts/diff-cases.sh" nthu-13333 -- "${launcher[@]}" ./main || return 1
	for folder in "$root"/judge_cases/*/; do
		judge=$(basename "$folder")
		"$root/scripts/diff-cases.sh" "$judge" -- "${launcher[@]}" ./main --judge "$judge" || return 1
	done
}

replay_pasted() {
	paste "$1" >main.rs && fits main.rs && rustc -D warnings main.rs &&
		"$root/scripts/diff-cases.sh" "$1" -- ./main
}

replay_leetcode() {
	paste leetcode-37 >main.rs && fits main.rs && cat "$root/tests/data/leetcode_site.rs" >>main.rs &&
		rustc -D warnings --edition "$1" main.rs && "$root/scripts/diff-cases.sh" lines/very-hard -- ./main
}

# replay_old VERSION RUSTC
replay_old() {
	local rustc=${2:-$(RUSTUP_AUTO_INSTALL=0 rustup which --toolchain "$1" rustc 2>/dev/null)} level
	if have "$rustc"; then
		for level in 0 2; do
			check "$("$rustc" --version), opt-level $level" replay "$rustc" -C "opt-level=$level"
		done
	else
		skip "rustc $1" "rustup toolchain install $1"
	fi
}

paste >"$work/plain.rs"
check "at most 48,000 bytes, all ASCII" fits "$work/plain.rs"
for edition in 2015 2018 2021 2024; do
	check "edition $edition" replay rustc --edition "$edition"
	check "edition $edition, -O" replay rustc --edition "$edition" -O
	check "edition $edition, leetcode-37" replay_leetcode "$edition"
done
for folder in "$root"/judge_cases/*/; do
	check "paste $(basename "$folder")" replay_pasted "$(basename "$folder")"
done
replay_old 1.31.0 "${RUSTC_OLDEST:-}"
replay_old 1.60.0 "${RUSTC_MIDDLE:-}"

if [[ $(uname -sm) == "Linux x86_64" ]] && have qemu-x86_64; then
	launcher=(qemu-x86_64 -cpu Nehalem)
	check "x86-64 without AVX2" replay rustc -O
else
	skip "x86-64 without AVX2" "needs x86-64 Linux, and: apt-get install qemu-user"
fi

arm=aarch64-unknown-linux-gnu arm_rustc=${RUSTC_AARCH64:-rustc}
if have qemu-aarch64 aarch64-linux-gnu-gcc "$arm_rustc" && [[ -d $("$arm_rustc" --print target-libdir --target $arm) ]]; then
	launcher=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
	check aarch64 replay "$arm_rustc" -O --target $arm -C linker=aarch64-linux-gnu-gcc
else
	skip aarch64 "rustup target add $arm; apt-get install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross"
fi

echo "$passed passed, $failed failed, $skipped skipped"
[[ $failed == 0 && ($skipped == 0 || ${1:-} != --strict) ]]
