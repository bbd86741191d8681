//! `mazeway solve`, as a user runs it.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::support::run;

const OPEN: &str = "S..\n...\n..G\n";

#[test]
fn routes_and_exit_statuses() {
    run("solve", OPEN).gives(0, "ddrr");
    run("solve - --order RULD", OPEN).gives(0, "rrdd");
    run("solve --to 0,2 --to 2,0 --to 2,1", OPEN).gives(0, "dd");
    run("solve --from 2,2", OPEN).gives(0, "");
    run("solve --steps 6", OPEN).gives(0, "ddrlrr");
    run("solve --steps 5", OPEN).gives(1, "impossible");
    run("solve", "S#G").gives(1, "impossible");
}

#[test]
fn rolling_options() {
    run("solve --roll --to 0,1", OPEN).gives(0, "r");
    run("solve --roll --to 0,1 --arrive stop", OPEN).gives(1, "impossible");
    let maze = "S.#G\n....\n.#..\n....\n";
    run("solve --roll", maze).gives(0, "rdru");
    run("solve --roll --minimize moves", maze).gives(0, "dru");
}

#[test]
fn json() {
    run("solve --json --roll --minimize moves", OPEN)
        .gives(0, r#"{"route":"dr","moves":2,"distance":4,"cost":2,"start":[0,0],"goal":[2,2]}"#);
    run("solve --json", "S#G").gives(
        1,
        r#"{"route":null,"moves":null,"distance":null,"cost":null,"start":[0,0],"goal":null}"#,
    );
    let huge = run("solve --json --compact --steps 1000000000000000000", OPEN).json();
    assert_eq!(huge["route"], "d*2 (rl)*499999999999999998 r*2");
    assert_eq!(huge["moves"], 1_000_000_000_000_000_000u64);
}

#[test]
fn assumptions_are_noted_on_standard_error() {
    let corners = run("solve", "Level one\n0 0\n1 0\n");
    assert!(corners.gives(0, "rd").err.contains("the corners, 0,0 and 1,1"));
    assert!(corners.err.contains("skipped the title `Level one`"));
    assert_eq!(run("solve", OPEN).err, "");
}

#[test]
fn bad_input_is_refused() {
    run("solve", "").refuses("empty");
    run("solve", "S..\n.G").refuses("standard input: line 2, column 3: this row is 2 wide");
    run("solve no-such-file", "").refuses("cannot read no-such-file");
    run("solve --from 3,0", OPEN).refuses("the start 3,0 is off the 3×3 grid");
    run("solve --from -1,0", OPEN).refuses("not a cell");
    run("solve", "1 0\n1 1").refuses("--wall 0 swaps");
    run("solve --roll --steps 4", OPEN).refuses("--roll");
    run("solve --arrive stop", OPEN).refuses("add --roll");
    run("solve --order dlr", OPEN).refuses("not a tie order");
    run("solve --steps 1000000002", OPEN).refuses("--compact");
    run("solve --steps 1000000000000000001 --compact", OPEN).refuses("10^18");
}

#[test]
fn a_long_route_streams_and_a_closed_pipe_ends_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazeway"));
    command.args(["solve", "--steps", "1000000000"]);
    let piped = Stdio::piped;
    let mut child = command.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(OPEN.as_bytes()).unwrap();
    let mut beginning = [0; 8];
    child.stdout.take().unwrap().read_exact(&mut beginning).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(&beginning, b"ddrlrlrl");
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
