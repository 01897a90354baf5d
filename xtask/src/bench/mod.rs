//! `bench`: the time and memory to a verdict, each measured beside its baseline.

mod decode;
mod dequantize;
mod large;
mod machine;
mod process;
mod scaling;
mod table;
mod verdict;
mod workshop;

use clap::{Args, ValueEnum};
use plumbline::Result;

use self::table::Line;
use self::workshop::Workshop;
use crate::{Session, complain, print};

/// The arguments of `bench`.
#[derive(Args)]
pub struct Arguments {
    /// Measure only these rows [default: all]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    row: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Row {
    /// `validate` with everything cached
    Warm,
    /// `validate` with an empty cache
    Cold,
    /// `validate --structural-only`
    Structural,
    /// A decode step of one sequence
    Decode,
    /// A decode step of four
    Batch,
    /// Dequantizing 4-bit weights
    Dequantize,
    /// The memory for 3 billion bf16 parameters
    LargeBf16,
    /// The same in 4 bits
    #[value(name = "large-4bit")]
    Large4Bit,
    /// Ten times the layers, tokens and requests
    Scaling,
}

impl Row {
    fn measure(self, workshop: &Workshop) -> Result<Vec<Line>> {
        match self {
            Self::Warm => verdict::warm(workshop),
            Self::Cold => verdict::cold(workshop),
            Self::Structural => verdict::structural(workshop),
            Self::Decode => decode::single(workshop),
            Self::Batch => decode::batched(workshop),
            Self::Dequantize => dequantize::measure(workshop),
            Self::LargeBf16 => large::measure(workshop, None),
            Self::Large4Bit => large::measure(workshop, Some(4)),
            Self::Scaling => scaling::measure(workshop),
        }
    }
}

/// A missed target is a result, not a failure. A row that cannot be measured stops no other, but
/// decides the exit status.
pub fn run(session: &Session, arguments: &Arguments) -> Result<u8> {
    let workshop = Workshop::new(session)?;
    let (mut lines, mut status) = (Vec::new(), 0);
    for row in
        Row::value_variants().iter().filter(|row| arguments.row.is_empty() || arguments.row.contains(row))
    {
        let name = row.to_possible_value().expect("no row is hidden").get_name().to_owned();
        let measured = {
            let _step = session.progress.start(&format!("measuring `{name}`"));
            row.measure(&workshop)
        };
        let measured = measured.unwrap_or_else(|error| {
            complain(&error);
            status = error.kind.exit_status();
            vec![Line::unmeasured()]
        });
        lines.extend(measured.into_iter().map(|line| (name.clone(), line)));
    }
    let version = session.resources.version();
    print(&format!("{}\nPlumbline {version} on {}.\n", table::render(&lines), machine::describe()?));
    Ok(status)
}
