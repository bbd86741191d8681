//! The `console` blocks of the README, the docs and `golden/` are run, and must print what they show.

#[test]
fn the_documented_commands_run_as_shown() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    let mazeway = std::path::Path::new(env!("CARGO_BIN_EXE_mazeway"));
    trycmd::TestCases::new()
        .register_bin("mazeway", mazeway)
        .case("README.md")
        .case("docs/*.md")
        .case("crates/cli/tests/golden/*.md");
}
