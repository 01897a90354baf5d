//! A real Slurm of one node, with a config, a key and ports of its own. It ends with the test.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use driver::Tether;
use tempfile::TempDir;

use crate::common::eventually;
use crate::common::suite::Started;

pub struct Cluster {
    daemons: Vec<(Started, Tether)>,
    folder: TempDir,
}

/// Debian keeps the daemons off a user's path.
fn daemon(name: &str) -> Option<PathBuf> {
    which::which(name).ok().or(Some(Path::new("/usr/sbin").join(name)).filter(|file| file.exists()))
}

impl Cluster {
    /// `None` if Slurm is not installed.
    pub fn start() -> Option<Self> {
        let (Some(munged), Some(controller), Some(node)) =
            (daemon("munged"), daemon("slurmctld"), daemon("slurmd"))
        else {
            eprintln!("skipped: this needs `apt-get install munge slurmctld slurmd slurm-client`");
            return None;
        };
        let mut cluster = Self { daemons: Vec::new(), folder: tempfile::tempdir().unwrap() };
        cluster.configure();

        let mut munge = Command::new(munged);
        munge.args(["--foreground", "--force"]);
        for option in ["key-file", "socket", "pid-file", "seed-file"] {
            munge.arg(format!("--{option}={}", cluster.folder.path().join(option).display()));
        }
        cluster.spawn(munge);
        eventually("munge listens", || cluster.folder.path().join("socket").exists());
        for (program, arguments) in [(controller, &["-D"][..]), (node, &["-D", "-N", "node"])] {
            let mut command = Command::new(program);
            command.args(arguments);
            cluster.spawn(command);
        }
        eventually("the node is idle", || cluster.ask("sinfo --noheader --format=%t").trim() == "idle");
        Some(cluster)
    }

    /// The value for `SLURM_CONF`.
    pub fn config(&self) -> PathBuf {
        self.folder.path().join("slurm.conf")
    }

    /// What one of Slurm's commands prints.
    pub fn ask(&self, words: &str) -> String {
        let words: Vec<&str> = words.split_whitespace().collect();
        let output =
            Command::new(words[0]).args(&words[1..]).env("SLURM_CONF", self.config()).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn configure(&self) {
        let path = self.folder.path();
        std::fs::write(path.join("key-file"), blake3::hash(path.as_os_str().as_encoded_bytes()).as_bytes())
            .unwrap();
        std::fs::set_permissions(path.join("key-file"), PermissionsExt::from_mode(0o600)).unwrap();
        // Slurm only counts a GPU, so any device serves as one.
        std::fs::write(path.join("gres.conf"), "Name=gpu File=/dev/null\n").unwrap();

        let listeners = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [controller_port, node_port] =
            listeners.each_ref().map(|listener| listener.local_addr().unwrap().port());
        let (user, host, folder) = (self.ask("id -un"), self.ask("hostname -s"), path.display());
        let (user, host) = (user.trim(), host.trim());
        // A requeued task waits for as long as a credential lasts.
        let config = format!(
            "ClusterName=test
            SlurmctldHost={host}(127.0.0.1)
            SlurmctldPort={controller_port}
            SlurmdPort={node_port}
            CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
            SlurmUser={user}
            SlurmdUser={user}
            AuthInfo=socket={folder}/socket,cred_expire=5
            StateSaveLocation={folder}/state
            SlurmdSpoolDir={folder}/spool
            SlurmctldPidFile={folder}/controller.pid
            SlurmdPidFile={folder}/node.pid
            ProctrackType=proctrack/linuxproc
            TaskPlugin=task/none
            MpiDefault=none
            MailProg=/bin/true
            SelectType=select/cons_tres
            SelectTypeParameters=CR_CPU
            SchedulerParameters=sched_interval=1,batch_sched_delay=0
            SlurmdParameters=config_overrides
            GresTypes=gpu
            NodeName=node NodeHostname={host} NodeAddr=127.0.0.1 CPUs=2 Gres=gpu:1
            PartitionName=all Nodes=node Default=YES
            PartitionName=gpu Nodes=node
            "
        );
        std::fs::write(self.config(), config).unwrap();
    }

    fn spawn(&mut self, mut command: Command) {
        command.env("SLURM_CONF", self.config()).stdout(Stdio::null()).stderr(Stdio::null());
        let tether = Tether::around(&mut command).unwrap();
        self.daemons.push((Started(command.spawn().unwrap()), tether));
    }
}

/// A task outlives the node's daemon, so the jobs are ended first.
impl Drop for Cluster {
    fn drop(&mut self) {
        self.ask("scancel --me");
        for _ in 0..50 {
            if self.ask("squeue --noheader").is_empty() {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
    }
}
