//! The command in a shell: help, completions, pipes, Ctrl-C, and limits on memory and disk.

use crate::support::run;

const COMMANDS: [&str; 14] = [
    "solve",
    "distances",
    "count",
    "check",
    "analyze",
    "generate",
    "batch",
    "completions",
    "judge",
    "judge list",
    "judge solve",
    "judge check",
    "judge cases",
    "judge stress",
];

#[test]
fn every_help_has_an_example_of_its_command() {
    for command in COMMANDS {
        let help = run(&format!("{command} --help"), "").out;
        let (_, examples) = help.split_once("Example").unwrap_or_else(|| panic!("{help}"));
        assert!(examples.contains(&format!("mazeway {command}")), "{help}");
    }
}

#[test]
fn completions_know_commands_options_and_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "").out;
        assert!(
            ["stress", "pixels", "no-wall"].iter().all(|word| script.contains(word)),
            "{shell}"
        );
    }
    run("completions dos", "").refuses("bash");
}

#[cfg(target_os = "linux")]
mod under_bash {
    use std::fs;
    use std::path::Path;
    use std::process::Command;

    use crate::support::Run;

    /// Runs a script in `folder`, with the command as `$M`.
    fn bash(folder: &Path, script: &str) -> Run {
        let mut bash = Command::new("bash");
        bash.args(["-c", script]).current_dir(folder).env("M", env!("CARGO_BIN_EXE_mazeway"));
        bash.output().unwrap().into()
    }

    #[test]
    fn hostile_input_is_refused_within_256_megabytes() {
        let folder = tempfile::tempdir().unwrap();
        let noise =
            (0..1u32 << 20).map(|n| (n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 24) as u8);
        let cases: [(&str, Vec<u8>, &str); 8] = [
            ("solve", vec![b'['; 1_000_000], "8 deep"),
            ("solve", noise.collect(), "neither UTF-8 text"),
            ("solve", "type octile\nheight 30000\nwidth 30000\nmap\n..".into(), "promises"),
            ("solve", "P5 30000 30000 255\n..".into(), "promises"),
            ("judge solve boj-2178", "30000 30000\n11".into(), "promises"),
            ("judge solve programmers-150365", "1000000000 1000000000 1 1 2 2 2".into(), "limits"),
            ("generate open --size 99999x99999", Vec::new(), "limits"),
            (
                "generate perfect --algorithm kruskal --size 30001x30001",
                Vec::new(),
                "out of memory",
            ),
        ];
        for (command, input, words) in cases {
            fs::write(folder.path().join("input"), input).unwrap();
            bash(folder.path(), &format!("ulimit -v 262144; $M {command} < input")).refuses(words);
        }
    }

    #[test]
    fn a_legal_maze_that_memory_cannot_hold_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let row = "G".repeat(3000) + "\n";
        fs::write(folder.path().join("goals"), row.repeat(3000)).unwrap();
        fs::write(folder.path().join("open"), row.replace('G', ".").repeat(3000)).unwrap();
        for command in ["solve goals", "count open", "solve open --show > /dev/null"] {
            bash(folder.path(), &format!("ulimit -v 65536; $M {command}")).refuses("memory");
        }
    }

    #[test]
    fn a_full_disk_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("maze.svg"), "old").unwrap();
        let script = "trap '' XFSZ; ulimit -f 4; $M generate perfect --size 99x99 --draw maze.svg";
        bash(folder.path(), script).refuses("cannot write maze.svg");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.path().join("maze.svg")).unwrap(), "old");
        bash(folder.path(), "$M judge list > /dev/full").refuses("cannot write the result");
    }

    #[test]
    fn an_endless_batch_ends_with_its_reader_or_on_ctrl_c() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("maze"), "...").unwrap();
        let answer = r#"{"route":"rr","moves":2,"distance":2,"cost":2,"start":[0,0],"goal":[0,2]}"#;
        let script = "yes 0,0,0,2 | $M batch maze - | head -1; exit ${PIPESTATUS[1]}";
        assert_eq!(bash(folder.path(), script).gives(0, answer).err, "");

        let script = "yes 0,0,0,2 | timeout --preserve-status -s INT 2 $M batch maze - > out
                      status=$?; uniq out; exit $status";
        bash(folder.path(), script).gives(130, answer);
    }
}
