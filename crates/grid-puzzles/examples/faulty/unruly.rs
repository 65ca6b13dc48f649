//! Programs that ignore their input and misbehave. None runs for more than a minute.

use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const LIFETIME: Duration = Duration::from_secs(60);

pub fn misbehave(fault: &str, args: &[String]) -> io::Result<()> {
    let started = Instant::now();
    match fault {
        "hangs" => thread::sleep(LIFETIME),
        "floods" => {
            while started.elapsed() < LIFETIME {
                io::stderr().write_all(&[b'e'; 1 << 12])?;
                io::stdout().write_all(&[b'o'; 1 << 16])?;
            }
        }
        "escapes" => println!("\x1b[2J\u{9b}\u{202e}"),
        // The child keeps the pipes open, and notes its process id in a file.
        "forks" | "forks-and-hangs" => {
            let child = Command::new(env::current_exe()?).args(["unruly", "hangs"]).spawn()?;
            let mut file = fs::OpenOptions::new().create(true).append(true).open(&args[0])?;
            file.write_all(format!("{}\n", child.id()).as_bytes())?;
            // This answers the first case of `mines`.
            println!("0");
            thread::sleep(if fault == "forks" { Duration::ZERO } else { LIFETIME });
        }
        _ => panic!("no such fault"),
    }
    Ok(())
}
