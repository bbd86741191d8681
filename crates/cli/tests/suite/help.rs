//! Help and completions.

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
