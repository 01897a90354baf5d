//! The GPU lock, with real processes.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use crate::common::gpu::Host;

#[test]
fn sixteen_contenders_never_overlap() {
    let host = Host::new();
    let start = |number| {
        host.locked(&format!("--tag t{number}"), "echo in >> log; sleep 0.05; echo out >> log")
            .0
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let contenders: Vec<_> = (0..16).map(start).collect();
    assert!(contenders.into_iter().all(|mut contender| contender.wait().unwrap().success()));
    assert_eq!(std::fs::read_to_string(host.path("log")).unwrap(), "in\nout\n".repeat(16));
}

#[test]
fn a_time_out_names_the_holder() {
    let host = Host::new();
    let mut holder = host.holder("training", "");
    let named = format!("held by \"training\" (pid {}) since 20", holder.id());
    host.locked("--tag late --wait 1", ": > ran").exits(75).says("waiting for the GPU").says(&named);
    assert!(!host.path("ran").exists());
    host.plumbline("gpu-lock status").exits(0).prints(&named);
    holder.wait().unwrap();
    host.plumbline("gpu-lock status").exits(0).prints(": free");
}

#[test]
fn a_killed_holder_frees_the_lock_but_only_once_its_child_has_gone() {
    let host = Host::new();
    let mut holder = host.holder("doomed", "");
    let input = holder.stdin.take();
    holder.kill().unwrap();
    holder.wait().unwrap();
    host.locked("--tag next --wait 0", "true").exits(75);
    drop(input);
    host.locked("--tag next --wait 60", "true").exits(0);
}

#[test]
fn signals_and_the_exit_status_pass_through() {
    let host = Host::new();
    host.locked("--tag t", "exit 42").exits(42);
    host.locked("--tag t", "kill -KILL $$").exits(137);
    let mut holder = host.holder("polite", "trap 'exit 9' TERM");
    let _input = holder.stdin.take();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -TERM {}", holder.id())]).status().unwrap().success()
    );
    assert_eq!(holder.wait().unwrap().code(), Some(9));
}

#[test]
#[cfg(target_os = "linux")]
fn nohup_still_protects_the_command() {
    let nested = r#"nohup "$PLUMBLINE" gpu-lock run --tag inner -- sh -c 'kill -HUP $$; exit 7'"#;
    Host::new().locked("--tag outer", nested).exits(7);
}

#[test]
fn nesting_does_not_deadlock_and_an_old_ticket_admits_nobody() {
    let host = Host::new();
    let nested = r#""$PLUMBLINE" gpu-lock run --tag inner --wait 0 -- sh -c 'echo $PLUMBLINE_LOCK_TICKETS'"#;
    let ticket = host.locked("--tag outer", nested).exits(0).stdout;
    let mut holder = host.holder("other", "");
    host.locked("--tag stale --wait 0", "true").env("PLUMBLINE_LOCK_TICKETS", ticket.trim()).exits(75);
    holder.wait().unwrap();
}

#[test]
fn every_user_can_take_it_and_a_planted_link_is_never_written_through() {
    let host = Host::new();
    host.locked("--tag t", "true").exits(0);
    let (lock, victim) = (host.path("locks/no-gpu.lock"), host.path("victim"));
    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o7777;
    assert_eq!((mode(&host.path("locks")), mode(&lock)), (0o1777, 0o666));

    std::fs::remove_file(&lock).unwrap();
    std::os::unix::fs::symlink(&victim, &lock).unwrap();
    host.locked("--tag t", "true").exits(3).says("it is a symbolic link");
    assert!(!victim.exists());
    std::fs::write(&victim, "precious").unwrap();
    host.locked("--tag t", "true").exits(3);
    std::fs::remove_file(&lock).unwrap();
    std::fs::hard_link(&victim, &lock).unwrap();
    host.locked("--tag t", "true").exits(3).says("it is a hard link");
    assert_eq!(std::fs::read_to_string(victim).unwrap(), "precious");
}
