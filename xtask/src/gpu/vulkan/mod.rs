//! The devices that Vulkan's loader shows, and whether each can run Plumbline's modules.

#[expect(unsafe_code)]
mod abi;
#[expect(unsafe_code)]
mod loader;

use plumbline::{Error, Result};

use super::{Api, Card};

/// What a device is. Devices are numbered in this order, so that `vulkan:0` is a card if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Discrete,
    Integrated,
    Other,
    /// A driver that computes on the CPU, such as lavapipe.
    Software,
}

/// One Vulkan device.
#[derive(Clone, Debug)]
pub struct Gpu {
    pub ordinal: usize,
    pub name: String,
    /// The driver's name and release.
    pub driver: String,
    pub uuid: String,
    pub class: Class,
    /// The bytes of its largest heap, and those of them that this process could still have.
    pub memory: u64,
    pub free_memory: u64,
    /// The most bytes of one buffer that a kernel can reach.
    pub largest_buffer: u64,
    /// The most workgroups that it promises to run along the first axis.
    pub most_workgroups: u32,
    /// What IREE or the modules need and it lacks, by Vulkan's names.
    pub lacks: Vec<&'static str>,
}

/// Every device. None is opened, so this takes nothing from whoever is using one.
pub fn devices() -> Result<Vec<Gpu>> {
    let mut gpus: Vec<Gpu> = Vec::new();
    for gpu in loader::physical_devices()? {
        // Two drivers may show one card. IREE opens the first that has the UUID.
        if gpus.iter().all(|earlier| earlier.uuid != gpu.uuid) {
            gpus.push(gpu);
        }
    }
    gpus.sort_by_key(|gpu| gpu.class);
    for (ordinal, gpu) in gpus.iter_mut().enumerate() {
        gpu.ordinal = ordinal;
    }
    Ok(gpus)
}

/// The device with this number.
pub fn device(ordinal: usize) -> Result<Gpu> {
    let devices = devices()?;
    devices.get(ordinal).cloned().ok_or_else(|| {
        let shown = plumbline::count(devices.len(), "device");
        Error::unavailable(
            format!("there is no vulkan:{ordinal}: Vulkan's loader shows {shown}"),
            "run `doctor` to list them; check that the card's Vulkan driver is installed, and VK_DRIVER_FILES",
        )
    })
}

impl Gpu {
    pub fn card(&self) -> Card {
        Card {
            api: Api::Vulkan,
            ordinal: self.ordinal,
            name: self.name.clone(),
            uuid: self.uuid.clone(),
            memory: self.memory,
            is_integrated: matches!(self.class, Class::Integrated | Class::Software),
            largest_buffer: self.largest_buffer,
        }
    }

    /// Refuses a device that cannot run the modules.
    pub fn check(&self) -> Result<()> {
        if self.lacks.is_empty() {
            return Ok(());
        }
        Err(Error::unavailable(
            format!("vulkan:{} ({}) lacks {}", self.ordinal, self.name, self.lacks.join(", ")),
            "update its driver, or pick another of the devices that `doctor` lists",
        ))
    }

    /// Its driver, for a report and for `doctor`.
    pub fn describe_driver(&self) -> String {
        match self.class {
            Class::Software => format!("{}: a software driver, which computes on the CPU", self.driver),
            // IREE puts all of a kernel's workgroups on that axis, and checks no limit. Lavapipe runs them anyway.
            _ if self.most_workgroups <= u16::MAX.into() => format!(
                "driver {}; it promises only {} workgroups, so a tensor of over 4 million values may come out wrong",
                self.driver, self.most_workgroups
            ),
            _ => format!("driver {}", self.driver),
        }
    }
}
