//! Answers, options, exit statuses and failures.

use std::fs;

use crate::{answer, command, run, transcript};

#[test]
fn answers_are_exactly_what_the_judges_want() {
    assert_eq!(answer("clocks samples/clocks.txt", ""), "3\n");
    assert_eq!(answer("mines samples/mines.txt", ""), "*4330\n14*30\n47730\n4*M99\n44M*9\n");
    assert_eq!(answer("maze samples/maze.txt", ""), "22\n");
    assert_eq!(answer("maze -", "[[0,1],[1,0]]"), "-1\n");
}

#[test]
fn json_and_options() {
    insta::assert_snapshot!(transcript(&[
        ("clocks samples/clocks.txt --format json", ""),
        ("clocks --format json", "1000/0000/0000/0000"),
        ("clocks --modulus 12 --time-limit inf --format json", "11 5 0"),
        ("clocks --header yes --format json", "3 2/1 0/0 3/1 1"),
        ("clocks --header no --format json", "3 2/1 0/0 3/1 1"),
        ("clocks", "Level one/2 2/1 0/0 3"),
        ("lights", "#####/#####/#####/#####/#####"),
        ("lights --format json", "on off/off off"),
        ("mines --format json", "19./..."),
        ("maze samples/maze.txt --format json", ""),
        ("maze samples/maze.txt --start 4,0 --goal 2,0 --format json", ""),
        ("maze samples/maze.txt --day 3 --night 1", ""),
        ("maze --format json", "010"),
    ]));
}

#[test]
fn refusals() {
    insta::assert_snapshot!(transcript(&[
        ("clocks", "0 3/2 4"),
        ("mines", ""),
        ("maze", "10/00"),
        ("maze --goal 0,2", "00/00"),
        ("maze --start 1", ""),
        ("maze --day 0", ""),
        ("maze --night 251", ""),
        ("clocks --modulus 256", ""),
        ("clocks --time-limit NaN", ""),
        ("generate maze --size 0x5", ""),
        ("generate maze --size 20000x20000", ""),
        ("stress maze --timeout 0 -- x", ""),
        ("stress maze --max-side 3 -- x", ""),
    ]));
}

#[test]
fn a_negative_number_is_called_so() {
    for args in [
        "clocks --time-limit -1",
        "clocks --time-limit -inf",
        "clocks --modulus -4",
        "maze --start -1,0",
        "maze --goal 0,-1",
        "maze --day -1",
        "maze --night=-1",
        "generate maze --size -3x4",
        "generate maze --seed -1",
        "stress maze --seed -1 -- x",
        "stress maze --cases -1 -- x",
        "stress maze --timeout -.5 -- x",
        "stress maze --max-side -1 -- x",
    ] {
        let ran = run(args, "");
        ran.expect_status(2);
        assert!(ran.stderr.contains("must not be negative"), "{args}: {}", ran.stderr);
    }
}

#[test]
fn help() {
    let commands = ["", "clocks", "lights", "mines", "maze", "generate", "stress", "completions"];
    let pages = commands.map(|command| answer(&format!("{command} -h"), ""));
    assert!(pages.iter().all(|page| page.contains("Example:")));
    let long_pages = commands.map(|command| answer(&format!("{command} --help"), ""));
    assert!(long_pages.concat().lines().all(|line| line.chars().count() <= 80));
    insta::assert_snapshot!(pages.join("\n────────\n"));
    assert_eq!(answer("--version", ""), format!("grid-puzzles {}\n", env!("CARGO_PKG_VERSION")));
}

#[cfg(unix)]
#[test]
fn bash_completes_words_after_a_subcommand() {
    let script = answer("completions bash", "");
    for (before, typed, completed) in
        [("", "li", "lights"), ("clocks", "--ti", "--time-limit"), ("maze --format", "sv", "svg")]
    {
        let complete = format!(
            r#"{script}
            COMP_WORDS=(grid-puzzles {before} {typed})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            function=$(complete -p grid-puzzles | sed 's/.*-F \([^ ]*\).*/\1/')
            $function grid-puzzles {typed} "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        let output = std::process::Command::new("bash").args(["-c", &complete]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), completed, "{output:?}");
    }
}

#[test]
fn a_search_cut_short_exits_with_three_and_gives_the_bound() {
    let ran = run(
        "clocks --modulus 2 --time-limit 0 --format json",
        &format!("{}\n", "1".repeat(191)).repeat(191),
    );
    let found: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((ran.status, &found["optimal"]), (3, &false.into()));
    assert!(found["lower_bound"].as_u64() < found["presses"].as_u64());
    assert!(ran.stderr.contains(&format!("lower bound is {}", found["lower_bound"])));
}

#[test]
fn names_and_arguments_cannot_steer_the_terminal() {
    for args in [
        "mines 'no\x1b[2J\u{9b}file'",
        "mines --format '\x1b[2J\u{9b}'",
        "stress mines -- 'no\x1b[2J\u{9b}program'",
    ] {
        let ran = run(args, "");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(
            ran.stderr.contains("\\u{9b}") && !ran.stderr.contains(['\x1b', '\u{9b}']),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn large_files_are_read_whole_and_oversized_ones_not_at_all() {
    let (folder, field) =
        (tempfile::tempdir().unwrap(), answer("generate mines --size 700x700 --seed 1", ""));
    let path = folder.path().join("field");
    fs::write(&path, &field).unwrap();
    assert!(crate::finish(command("mines").arg(&path), "").stdout == answer("mines", &field));

    fs::File::create(&path).unwrap().set_len((512 << 20) + 1).unwrap();
    assert!(crate::finish(command("mines").arg(&path), "").stderr.contains("limit of 512 MiB"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for format in ["answer", "json", "svg"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = crate::finish(
            command(&format!("mines --header no --format {format}")).stdout(writer),
            "1.".repeat(100_000),
        );
        assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for args in [
        "maze samples/maze.txt",
        "mines samples/mines.txt",
        "generate mines --seed 1",
        "completions zsh",
        "--help",
    ] {
        let ran = crate::finish(command(args).stdout(fs::File::create("/dev/full").unwrap()), "");
        assert_eq!(ran.status, 2, "{args}");
        assert!(ran.stderr.contains("cannot write"), "{args}");
    }
}
