//! Every device that `--device` can name. The public [`Device`] can gain no variant, so it converts into this.

use std::fmt;
use std::str::FromStr;

use clap::{Arg, ArgGroup, ArgMatches, Args, Command, FromArgMatches};
use driver::METAL;

use super::Device;
use crate::gpu::Api;

/// The flag's id in the public structs, and its id once [`DeviceFlag`] has taken it over.
const PUBLIC_ID: &str = "device";
const ID: &str = "device_name";

/// A device, as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DeviceName {
    /// The CPU, through the IREE driver of this name.
    Cpu(String),
    /// The GPU that has this number in that API.
    Gpu(Api, usize),
    /// A Mac's GPU, which only mlx-lm runs on. It has no lock.
    Metal,
}

/// The `--device` of a verb whose public arguments already have that flag. It takes the flag over, and their
/// field stays `None`.
#[derive(Default)]
pub(crate) struct DeviceFlag(pub Option<DeviceName>);

impl DeviceName {
    /// Parses a name that must be a GPU's.
    fn of_gpu(name: &str) -> Result<Self, String> {
        let name = plain(name);
        let (api, number) = name.split_once(':').unwrap_or((&name, "0"));
        match (Api::ALL.into_iter().find(|known| known.name() == api), number.parse()) {
            (Some(api), Ok(ordinal)) => Ok(Self::Gpu(api, ordinal)),
            _ => Err("expected cuda, cuda:N, vulkan or vulkan:N".into()),
        }
    }
}

impl FromStr for DeviceName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if let Ok(gpu) = Self::of_gpu(name) {
            return Ok(gpu);
        }
        let name = plain(name);
        if name == METAL {
            return Ok(Self::Metal);
        }
        let expected =
            "expected local-task, local-sync, cuda, cuda:N, vulkan, vulkan:N or, for --engine mlx, metal";
        name.parse::<Device>().map(Self::from).map_err(|_| expected.into())
    }
}

/// Letter case and spaces do not count, and IREE writes a device's number as in `cuda://1`.
fn plain(name: &str) -> String {
    name.trim().to_lowercase().replacen("://", ":", 1)
}

impl From<Device> for DeviceName {
    fn from(device: Device) -> Self {
        match device {
            Device::Cpu(name) => Self::Cpu(name),
            Device::Cuda(ordinal) => Self::Gpu(Api::Cuda, ordinal),
        }
    }
}

impl fmt::Display for DeviceName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu(name) => f.write_str(name),
            Self::Gpu(api, ordinal) => write!(f, "{}:{ordinal}", api.name()),
            Self::Metal => f.write_str(METAL),
        }
    }
}

impl DeviceFlag {
    /// As [`Args::augment_args`], for `gpu-lock run`, which takes only a GPU.
    pub fn augment_gpu_lock(gpu_lock: Command) -> Command {
        gpu_lock.mut_subcommand("run", |run| {
            // Clap lists a variant's flags in a group, by the ids that they had.
            let run = run.mut_group("Run", |_| ArgGroup::new("Run"));
            Self::augment_args(run).mut_arg(ID, |flag| flag.value_parser(DeviceName::of_gpu))
        })
    }

    /// Its value as a [`Candidate`](plumbline::validation::Candidate) holds it, or else that of the public field.
    pub fn text_or(&self, public: Option<String>) -> Option<String> {
        self.0.as_ref().map(DeviceName::to_string).or(public)
    }
}

impl Args for DeviceFlag {
    fn augment_args(verb: Command) -> Command {
        let take_over = |flag: Arg| flag.id(ID).value_parser(DeviceName::from_str);
        // The public struct still asks for its id, which must exist. An empty group never has a value.
        verb.mut_arg(PUBLIC_ID, take_over).group(ArgGroup::new(PUBLIC_ID))
    }

    fn augment_args_for_update(verb: Command) -> Command {
        Self::augment_args(verb)
    }
}

impl FromArgMatches for DeviceFlag {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        if let Some((_, action)) = matches.subcommand() {
            return Self::from_arg_matches(action);
        }
        // An action such as `gpu-lock status` has no such flag.
        Ok(Self(matches.try_get_one(ID).unwrap_or_default().cloned()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
