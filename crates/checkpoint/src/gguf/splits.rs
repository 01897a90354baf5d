//! A model that is split over several files, as `llama-gguf-split` writes them.

use std::path::{Path, PathBuf};

use super::metadata::Metadata;
use crate::Error;

/// The name of one part: `<stem>-00002-of-00003.gguf`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitName<'a> {
    /// What all the parts' names begin with.
    pub stem: &'a str,
    /// Which part it is, from 1.
    pub number: usize,
    /// How many parts there are.
    pub count: usize,
}

impl<'a> SplitName<'a> {
    /// `None` if this is not the name of a part.
    pub fn parse(name: &'a str) -> Option<Self> {
        let (rest, count) = name.strip_suffix(".gguf")?.rsplit_once("-of-")?;
        let (stem, number) = rest.rsplit_once('-')?;
        Some(Self { stem, number: five_digits(number)?, count: five_digits(count)? })
    }

    /// The names of all the parts, in order.
    pub fn all_parts(self) -> impl Iterator<Item = String> {
        (1..=self.count).map(move |number| format!("{}-{number:05}-of-{:05}.gguf", self.stem, self.count))
    }
}

fn five_digits(text: &str) -> Option<usize> {
    let is_five_digits = text.len() == 5 && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| is_five_digits)
}

/// What a part's metadata says of its place in the set.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// From 1.
    number: usize,
    count: usize,
    /// In all the parts together.
    pub tensors: usize,
}

impl Part {
    /// `None` for a whole model. One that was merged from parts keeps the keys, with a count of 0.
    pub fn of(path: &Path, metadata: &Metadata) -> Result<Option<Self>, Error> {
        let count = metadata.get("split.count")?.unwrap_or(0);
        if count <= 1 {
            return Ok(None);
        }
        let index: usize = metadata.require("split.no")?;
        if index >= count {
            return Err(Error::damaged(path, format!("`split.no` is {index}, but `split.count` is {count}")));
        }
        Ok(Some(Self { number: index + 1, count, tensors: metadata.require("split.tensors.count")? }))
    }

    /// The files of the whole set, given this part's. A link is not resolved: its siblings are beside it.
    pub fn paths(self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        let Self { number, count, .. } = self;
        let name = path.file_name().and_then(|name| SplitName::parse(name.to_str()?));
        let Some(name) = name.filter(|name| (name.number, name.count) == (number, count)) else {
            let cause = format!("is part {number} of {count} of a model, but is not named so");
            let hint =
                format!("end its name with -{number:05}-of-{count:05}.gguf, and keep the parts together");
            return Err(Error::new(path, cause, hint));
        };
        let paths: Vec<_> = name.all_parts().map(|part| path.with_file_name(part)).collect();
        match paths.iter().find(|part| !part.exists()) {
            Some(missing) => Err(Error::new(
                missing,
                format!("is missing, and is one of the model's {count} parts"),
                "download every part into one folder",
            )),
            None => Ok(paths),
        }
    }

    /// Fails unless the file with this metadata is part `number` of the same set.
    pub fn check_sibling(self, number: usize, path: &Path, metadata: &Metadata) -> Result<(), Error> {
        let cause = match Self::of(path, metadata)? {
            None => format!("is named as part {number} of {}, but holds a whole model", self.count),
            Some(found) if (found.number, found.count) != (number, self.count) => {
                format!(
                    "is named as part {number} of {}, but is part {} of {}",
                    self.count, found.number, found.count
                )
            }
            Some(found) if found.tensors != self.tensors => format!(
                "is part of a model of {} tensors, but part {} is of one of {}",
                found.tensors, self.number, self.tensors
            ),
            Some(_) => return Ok(()),
        };
        Err(Error::new(path, cause, "download or split all of the parts again"))
    }
}
