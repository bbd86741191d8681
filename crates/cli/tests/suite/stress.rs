//! `judge check`, `judge cases`, and `judge stress` with programs that misbehave.

use std::fs;

use crate::support::{Run, run, run_with};

#[test]
fn check_follows_testlib_on_the_files_that_cases_writes() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_string();
    assert_eq!(
        run_with(&["judge", "cases", "boj-2178", "--out", &path(""), "--count", "12"], "").status,
        0
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 24);
    let check = |input: &str, output: &str, stdin| {
        run_with(&["judge", "check", "boj-2178", input, output, "unused"], stdin).status
    };
    let (input, answer) = (path("12-limit.in"), path("12-limit.out"));
    assert_eq!(
        [
            check(&input, &answer, ""),
            check(&input, "-", "1"),
            check(&input, "-", "x"),
            check(&answer, &answer, "")
        ],
        [0, 1, 2, 3]
    );
    assert_eq!(
        [run("judge check boj-2178", "").status, run("judge check nothing a b", "").status],
        [3, 3]
    );
}

fn stress_source(id: &str, name: &str, source: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, source).unwrap();
    run_with(&["judge", "stress", id, path.to_str().unwrap()], "")
}

#[test]
fn a_solution_that_cannot_be_run_is_an_error() {
    stress_source("leetcode-499", "a.rb", "").refuses("-- COMMAND");
    run("judge stress boj-2178 -- no-such-program", "").refuses("cannot run `no-such-program`");
    run("judge stress boj-2178 no-such.py", "").refuses("cannot read no-such.py");
    for (source, cause) in [
        ("def f(:", "SyntaxError"),
        ("input()", "EOFError"),
        ("class Solution: pass", "no method `findShortestWay`"),
    ] {
        stress_source("leetcode-499", "a b.py", source).refuses(cause);
    }
}

#[test]
fn a_value_of_the_wrong_type_fails() {
    let preamble = "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass P: x: int\n";
    for (body, words) in [("print(2)", "returned nothing"), ("return '2'", "returned a string")] {
        let source = format!("{preamble}def solution(maps): {body}");
        assert!(stress_source("programmers-1844", "a.py", &source).out.contains(words));
    }
}

#[cfg(unix)]
mod with_a_shell {
    use std::process::{Command, Stdio};
    use std::thread::sleep;
    use std::time::Duration;

    use super::*;

    fn stress(script: &str) -> Run {
        run_with(
            &[
                "judge",
                "stress",
                "boj-2178",
                "--time-limit",
                "1",
                "--json",
                "--",
                "sh",
                "-c",
                script,
            ],
            "",
        )
    }

    #[test]
    fn misbehaving_programs_get_a_verdict() {
        for (script, verdict, words) in [
            ("while :; do :; done", "timeout", "still running"),
            ("exec >&-; sleep 60", "timeout", "still running"),
            ("yes", "wrong-answer", "printed over"),
            ("echo 3; exit 7", "crash", "7"),
            ("kill -SEGV $$", "crash", "SIGSEGV"),
            ("true", "wrong-answer", "empty"),
        ] {
            let run = stress(script);
            let report = run.json();
            assert_eq!(
                (run.status, &report["verdict"], &report["input"]),
                (1, &verdict.into(), &"2 2\n11\n11\n".into())
            );
            assert!(report["reason"].as_str().unwrap().contains(words), "{report}");
        }
    }

    #[test]
    fn the_failing_input_is_saved_and_standard_error_is_shown() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let script = "seq 100000 >&2; echo 3";
        let arguments = [
            "judge",
            "stress",
            "boj-2178",
            "--save",
            file.path().to_str().unwrap(),
            "--",
            "sh",
            "-c",
            script,
        ];
        assert!(run_with(&arguments, "").out.ends_with("99999\n100000\n"));
        assert!(
            ["2 3\n111\n111\n", "3 2\n11\n11\n11\n"]
                .contains(&fs::read_to_string(file).unwrap().as_str())
        );
    }

    #[test]
    fn children_die_with_the_solution_and_on_ctrl_c() {
        for (last_words, status) in [("exit", 1), ("kill -INT $PPID; sleep 60", 130)] {
            let folder = tempfile::tempdir().unwrap();
            let script = format!("(sleep 1; touch survived) & {last_words}");
            let mut command = Command::new(env!("CARGO_BIN_EXE_mazeway"));
            command
                .args(["judge", "stress", "boj-2178", "--", "sh", "-c", &script])
                .current_dir(&folder);
            assert_eq!(command.stdout(Stdio::null()).status().unwrap().code(), Some(status));
            sleep(Duration::from_millis(1500));
            assert!(!folder.path().join("survived").exists());
        }
    }
}
