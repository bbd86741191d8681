//! `analyze`, `generate`, `--show` and `--draw`, as a user runs them.

use std::fs;

use crate::support::{run, run_with};
use serde_json::json;

const UNFAIR: &str = ".S.G\n#.##\n#..#\n";

#[test]
fn analyze() {
    let expected = json!({"solvable": true, "moves": 1, "distance": 2, "route_count": "1", "reachable_count": 5, "traps": [], "trap_route": null, "certain_traps": []});
    assert_eq!(run("analyze --roll --json", UNFAIR).json(), expected);
    run("analyze --json", "S.#G").gives(
        1,
        r#"{"solvable":false,"moves":null,"distance":null,"route_count":"0","reachable_count":2,"traps":[[0,0],[0,1]],"trap_route":"","certain_traps":[[0,0],[0,1]]}"#,
    );
    assert!(run("analyze", "S.#G").out.contains("traps:           2, at 0,0 0,1\n"));
    run("analyze --steps 2", UNFAIR).refuses("--steps");
}

#[test]
fn generate() {
    run("generate open --size 2x3", "").gives(0, "S..\n..G");
    let first = run("generate braid --size 9x15 --algorithm kruskal", "");
    let seed = first.err.split(' ').nth(2).unwrap();
    assert_eq!(
        run(&format!("generate braid --size 9x15 --algorithm kruskal --seed {seed}"), "").out,
        first.out
    );
    let level = run("generate ice --size 12x14 --min-moves 12 --seed 1", "").out;
    let figures = run("analyze --roll --minimize moves --json", &level).json();
    assert!(
        figures["moves"].as_u64() >= Some(12)
            && figures["route_count"] == "1"
            && figures["traps"] == json!([])
    );

    run("generate perfect --size 10x11", "").refuses("odd");
    run("generate random --density -0.1", "").refuses("0 to 1");
    run("generate open --density 0.1", "").refuses("only for `random`");
    run("generate open --size 10", "").refuses("21x41");
}

#[test]
fn show_follows_the_answer_and_leaves_json_alone() {
    run("solve --show", "S.G").gives(0, "rr\n\nS→ →G");
    let beside_json = run("solve --show --json", "S.G");
    assert_eq!((&beside_json.json()["route"], beside_json.err.as_str()), (&json!("rr"), "S→ →G\n"));
}

#[test]
fn every_command_draws_both_formats() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["solve", "distances", "analyze", "check - r", "generate open"] {
        for (name, beginning) in [("a b.svg", &b"<svg"[..]), ("a b.PNG", b"\x89PNG")] {
            let path = folder.path().join(name);
            let arguments: Vec<&str> =
                command.split(' ').chain(["--draw", path.to_str().unwrap()]).collect();
            assert!(run_with(&arguments, UNFAIR).status < 2);
            assert!(fs::read(&path).unwrap().starts_with(beginning));
            fs::remove_file(path).unwrap();
        }
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_refusal_leaves_an_existing_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.svg");
    fs::write(&path, "S.G").unwrap();
    let (name, nowhere) = (path.to_str().unwrap(), folder.path().join("missing/out.png"));
    run_with(&["solve", name, "--draw", name], "").refuses("is the input");
    run_with(&["generate", "perfect", "--size", "4x4", "--draw", name], "").refuses("odd");
    run_with(&["solve", name, "--draw", nowhere.to_str().unwrap()], "").refuses("cannot write");
    run_with(&["solve", name, "--draw", "out.gif"], "").refuses(".svg or .png");
    assert_eq!(fs::read_to_string(path).unwrap(), "S.G");
}
