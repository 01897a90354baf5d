//! A real `llama-server` on the loopback interface, and GGUF files for it.

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use driver::Tether;
use tempfile::TempDir;

use super::root;

/// A scratch GGUF file, and a checkpoint with the same values.
pub struct Gguf(TempDir);

impl Gguf {
    /// Converts a checkpoint to a type that `write_gguf.py` knows, such as `F32` or `Q4_0`.
    pub fn write(checkpoint: &Path, stored_type: &str) -> Self {
        Self::with_flags(checkpoint, stored_type, &[])
    }

    /// The same with further flags of `write_gguf.py`, which plant a fault.
    pub fn with_flags(checkpoint: &Path, stored_type: &str, flags: &[&str]) -> Self {
        let gguf = Self(tempfile::tempdir().unwrap());
        let python = std::env::var_os("CHECKS_PYTHON").unwrap_or_else(|| "python3".into());
        let mut command = Command::new(python);
        command.arg(root().join("scripts/tests/write_gguf.py")).arg(checkpoint).arg(gguf.file());
        command.args(["--type", stored_type]).args(flags);
        if stored_type != "F32" {
            command.arg("--dequantized").arg(gguf.dequantized());
        }
        assert!(command.status().unwrap().success(), "{command:?} failed");
        gguf
    }

    pub fn file(&self) -> PathBuf {
        self.0.path().join("model.gguf")
    }

    /// The checkpoint of its rounded weights. An `F32` file rounds none, and has no such checkpoint.
    pub fn dequantized(&self) -> PathBuf {
        self.0.path().join("dequantized")
    }
}

/// A server that is ready. It ends when this is dropped.
pub struct LlamaServer {
    pub url: String,
    tether: Option<Tether>,
    process: Child,
}

impl LlamaServer {
    /// Starts one with four slots of 512 tokens, and these further flags.
    pub fn start(gguf: &Gguf, flags: &str) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let flags = format!("--host 127.0.0.1 --port {port} -np 4 -c 2048 {flags}");
        let mut command = Command::new("llama-server");
        command.arg("-m").arg(gguf.file()).args(flags.split_whitespace());
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let tether = Some(Tether::around(&mut command).unwrap());
        let mut server =
            Self { url: format!("http://127.0.0.1:{port}"), tether, process: command.spawn().unwrap() };

        let health = format!("{}/health", server.url);
        let client = driver::http_client::builder().no_proxy().build().unwrap();
        for _ in 0..600 {
            std::thread::sleep(Duration::from_millis(200));
            assert!(server.process.try_wait().unwrap().is_none(), "{command:?} has ended");
            if client.get(&health).send().is_ok_and(|reply| reply.status().is_success()) {
                return server;
            }
        }
        panic!("{command:?} did not become ready");
    }

    /// The `--engine` flag for it.
    pub fn engine(&self) -> String {
        format!("--engine openai:{}", self.url)
    }
}

impl Drop for LlamaServer {
    fn drop(&mut self) {
        drop(self.tether.take());
        self.process.wait().unwrap();
    }
}
