//! Whether a conversion has kept every setting that changes the result: the config, the tokenizer, the chat
//! template and the stop tokens.

mod config;
mod declared;
mod stated;
mod stops;
mod template;
mod tokenizer;

use protocol::TextJob;

pub use self::config::Configs;
pub(crate) use self::config::{Effect, Setting};
pub use self::tokenizer::Sample;
use super::{Pair, Part};
use crate::judge::checks::TextReference;
use crate::plan::checks::Texts;
use crate::{Result, render};

/// What transformers makes of each side's texts and chats.
pub struct Readings {
    /// The converted checkpoint's.
    pub converted: TextReference,
    /// The source's.
    pub source: TextReference,
}

/// One kind of setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    Config,
    Tokenizer,
    Template,
    Stops,
}

/// What was found in one area.
#[derive(Debug)]
pub(crate) struct Ruled {
    pub area: Area,
    /// Keys, texts, chats or tokens.
    pub compared: usize,
    /// Any of these fails the comparison.
    pub faults: Vec<Difference>,
    /// These are only told.
    pub harmless: Vec<Difference>,
    pub skipped: Option<Skipped>,
}

/// Why an area was not compared.
#[derive(Debug)]
pub(crate) enum Skipped {
    SourceHasNone,
    /// A side has no tokenizer that can be run. Its name, and the reason.
    NoTokenizer(&'static str, String),
    /// The oracle could not read it. That is among the run's errors.
    CouldNotRun,
}

/// One way in which the converted checkpoint differs from its source.
#[derive(Debug)]
pub(crate) enum Difference {
    Setting(Setting),
    /// The tokens that are put around every text, such as a BOS.
    Added {
        source: Vec<u32>,
        converted: Vec<u32>,
    },
    /// The source says `add_bos_token`, and the converted checkpoint adds none.
    DeclaredBos,
    /// The other way round.
    UnaskedBos,
    /// What it lacks.
    BrokenTokenizer(String),
    /// The id that each calls its BOS.
    BosId {
        source: u32,
        converted: u32,
    },
    /// Ids that stand for other text, and what the first is shown as.
    Tokens {
        first: u32,
        given: String,
        count: usize,
    },
    /// Special tokens that are split like any text.
    Unmarked {
        first: u32,
        count: usize,
    },
    /// Texts that get other ids, and the ids of the first.
    Texts {
        first: String,
        count: usize,
        source: Vec<u32>,
        converted: Vec<u32>,
    },
    NoTemplate,
    /// The template has another text, and cannot be rendered.
    TemplateText,
    /// Chats that get another prompt, and the prompts of the first. `None` is a refusal.
    Chats {
        first: &'static str,
        count: usize,
        source: String,
        converted: Option<String>,
    },
    EosId {
        source: u32,
        converted: Option<u32>,
    },
    StopsDropped(Vec<u32>),
    StopsAdded(Vec<u32>),
}

impl Ruled {
    fn new(area: Area, compared: usize) -> Self {
        Self { area, compared, faults: Vec::new(), harmless: Vec::new(), skipped: None }
    }

    fn skipped(area: Area, why: Skipped) -> Self {
        Self { skipped: Some(why), ..Self::new(area, 0) }
    }
}

/// What transformers is to be asked of each side, if both have a tokenizer.
pub fn questions(pair: Pair, sample: &Sample) -> Option<TextJob> {
    let mut job = TextJob::default();
    job.texts = sample.texts().map(String::from).collect();
    job.chats = Texts::chats().into_iter().map(|(_, chat)| chat).collect();
    (pair.source.vocabulary.has_text() && pair.converted.vocabulary.has_text()).then_some(job)
}

/// Rules on every area. `configs` and `readings` are `None` where the oracle gave no answer.
pub fn part(
    pair: Pair,
    sample: &Sample,
    configs: Option<Configs>,
    readings: Option<&Readings>,
) -> Result<Part> {
    let mut ruled = vec![configs.map_or(Ruled::skipped(Area::Config, Skipped::CouldNotRun), config::rule)];
    for area in [Area::Tokenizer, Area::Template] {
        ruled.push(match (lack_of_tokenizer(pair)?, readings) {
            (Some(why), _) => stated::rule(pair, area, why)?,
            (None, None) => Ruled::skipped(area, Skipped::CouldNotRun),
            (None, Some(readings)) if area == Area::Tokenizer => tokenizer::rule(pair, sample, readings)?,
            (None, Some(readings)) => template::rule(readings),
        });
    }
    ruled.push(stops::rule(pair)?);
    Ok(render::comparison::settings::settings_part(pair, &ruled))
}

fn lack_of_tokenizer(pair: Pair) -> Result<Option<Skipped>> {
    let (side, lacking) = match (pair.source.vocabulary.has_text(), pair.converted.vocabulary.has_text()) {
        (true, true) => return Ok(None),
        (true, false) => ("the converted checkpoint", pair.converted),
        (false, _) => ("the source", pair.source),
    };
    let why = lacking.checkpoint.unread_tokenizer()?.map(|unread| unread.why);
    Ok(Some(Skipped::NoTokenizer(side, why.unwrap_or_else(|| "it has no tokenizer.json".into()))))
}
