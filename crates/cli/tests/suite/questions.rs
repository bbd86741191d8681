//! `distances`, `count`, `check` and `batch`, as a user runs them.

use crate::support::{run, run_with};
use serde_json::json;

const MAZE: &str = "S.#\n..G\n";

#[test]
fn diagonals_and_terrain() {
    run("solve --diagonal no-wall", MAZE).gives(0, "3r");
    run("solve --diagonal one-wall", MAZE).gives(0, "r3");
    run("solve --diagonal always --order 3dlru179", MAZE).gives(0, "3r");
    assert_eq!(run("solve --diagonal no-wall --json", MAZE).json()["cost"], 2.414213562373095);
    assert_eq!(run("solve --diagonal no-wall --diagonal-cost 1 --json", MAZE).json()["cost"], 2);
    run("solve --costs", "S 1\n9 G").gives(0, "rd");
    run("solve --costs --roll", "S 9\n1 G").gives(0, "dr");
    run("solve --costs --roll --minimize moves", "S 1\n9 G").refuses("--costs");
}

#[test]
fn distances() {
    run("distances", MAZE).gives(0, "0 1 -1\n1 2 3");
    run("distances --from 0,0 --from 1,2 --json", MAZE)
        .gives(0, r#"{"distances":[[0,1,-1],[1,1,0]]}"#);
    run("distances --roll", "SG.\n...").gives(0, "0 -1 2\n1 -1 3");
    run("distances --diagonal always", "S#\n#.").gives(0, "0 -1\n-1 1.4142135623730951");
    run("distances", "..\n.#").gives(0, "0 1\n1 -1");
    run("distances", ".G").refuses("no start");
    run("distances --steps 3", MAZE).refuses("--steps");
}

#[test]
fn count() {
    run("count", MAZE).gives(0, "2");
    run("count", "S#G").gives(1, "0");
    run("count --list 5", MAZE).gives(0, "drr\nrdr");
    run("count --json", MAZE).gives(0, r#"{"count":"2"}"#);
    run("count --json --list 1", MAZE).gives(0, r#"{"count":"2","routes":["drr"]}"#);
    run("count --json --list 1", "S#G").gives(1, r#"{"count":"0","routes":[]}"#);
    run("count --steps 3", MAZE).refuses("--steps");
}

#[test]
fn check() {
    for (route, status, verdict) in [
        ("DRR", 0, "canonical"),
        ("rdr", 0, "optimal"),
        ("rldrr", 1, "suboptimal"),
        ("rr", 1, "invalid"),
    ] {
        let checked = run(&format!("check - {route}"), MAZE);
        assert_eq!(
            (checked.status, checked.out.split_whitespace().next()),
            (status, Some(verdict))
        );
    }
    let reason = "move 2 (r) from 0,1 hits the wall at 0,2";
    assert_eq!(
        run("check rr --json", MAZE).json(),
        json!({"verdict": "invalid", "reason": reason, "cost": 1, "least_cost": 3, "moves": 1, "end": [0, 1], "remaining": 2, "hint": "d", "shortfall": null})
    );
    assert_eq!(run("check r --json", "#######\n#@$  .#\n#######").json()["boxes"], json!([[1, 3]]));
    run("check - rx", MAZE).refuses("`x`");
    run("check - -", MAZE).refuses("both");
}

#[test]
fn a_route_or_queries_from_standard_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, MAZE).unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(run_with(&["check", path, "-"], "\u{feff}d r*2\r\n").status, 0);

    let good = run_with(&["batch", path, "-"], "0,0,1,2\n1,2,1,2\n");
    let solved = [run("solve --json", MAZE).out, run("solve --json --from 1,2", MAZE).out];
    good.gives(0, solved.concat().trim_end());

    let mixed =
        run_with(&["batch", path, "-", "--threads", "3"], "0,0,1,2\n\n0,2,0,0\n\"x,1\n1,2,1,2");
    let lines: Vec<serde_json::Value> =
        mixed.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((mixed.status, lines.len()), (2, 4));
    assert_eq!((&lines[0]["route"], &lines[3]["route"]), (&json!("drr"), &json!("")));
    assert!(lines[1]["error"].as_str().unwrap().starts_with("line 3: the start 0,2 is a wall"));
    assert_eq!(lines[2]["line"], 4);
    assert!(mixed.err.contains("2 of 4 queries are bad"), "{mixed:?}");

    run_with(&["batch", path, "-"], "").refuses("no queries");
    run_with(&["batch", path, "-", "--arrive", "stop"], "0,0,1,2").refuses("--roll");
    let long = run_with(&["batch", path, "-", "--steps", "100001"], "0,0,1,2");
    assert_eq!(long.json()["route"].as_str().unwrap().len(), 100_001);
}

#[test]
fn other_units_and_ends_with_costs() {
    run("solve --blocked 0,0 --blocked 1,0", "S..\n..G").gives(0, "rdr");
    run("count --blocked 1,0", "S..\n..G").gives(0, "2");
    run("within --max-cost 1 --blocked 1,0", "S..\n..G").gives(0, "0,0 0\n0,1 1");
    run("solve --blocked 2,0", "S..\n..G").refuses("blocked cell 2,0");
    run("solve --to 0,0=5 --to 0,4=1", ".S...").gives(0, "rrr");
    run("flow --to 0,0=9 --to 0,2", "...").gives(0, "rr*");
    let terrain = "distances ../../examples/terrain.txt --costs --start-costs -";
    run(terrain, "-9,inf,inf,inf,0.5\r\ninf,inf,0,inf,inf\r\ninf,inf,inf,inf,inf")
        .gives(0, "-9 -8 1 8 0.5\n-7 -7 inf -1 0\n2 -6 -5 -2 -1");
    run(terrain, "0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0").refuses("row 0 has 3 values");
}
