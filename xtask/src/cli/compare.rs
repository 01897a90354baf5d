//! The flags of `compare`.

use std::path::PathBuf;

use clap::Args;
use plumbline::Comparison;

use super::Outputs;

/// The arguments of `compare`.
#[derive(Args)]
pub(crate) struct Compare {
    /// The converted or quantized checkpoint: a folder, a .gguf file or a Hugging Face model id
    converted: PathBuf,
    /// The checkpoint that it was made from
    source: PathBuf,
    /// A UTF-8 text to measure the cost on [default: a built-in one]
    #[arg(long, value_name = "FILE", help_heading = "Cost")]
    text: Option<PathBuf>,
    /// The most tokens of the text to use. More take longer, and narrow the error bars [default: 2048]
    #[arg(long, value_name = "N", help_heading = "Cost")]
    tokens: Option<usize>,
    /// The length of the sequences that the text is cut into [default: 128]
    #[arg(long, value_name = "N", help_heading = "Cost")]
    window: Option<usize>,
    /// Fail if the mean KL divergence from the source is over this many nats
    #[arg(long, value_name = "NATS", allow_negative_numbers = true, help_heading = "Cost")]
    max_kl: Option<f64>,
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}

impl Compare {
    /// The comparison that these flags ask for.
    pub fn comparison(&self) -> Comparison {
        let mut comparison = Comparison::of(&self.converted, &self.source);
        comparison.text = self.text.clone();
        comparison.tokens = self.tokens;
        comparison.window = self.window;
        comparison.max_kl = self.max_kl;
        comparison
    }
}

#[cfg(test)]
mod tests {
    use crate::cli::Line;

    #[test]
    fn a_comparison_gives_back_the_line_that_made_it() {
        for line in ["compare a b", "compare 'a b' c --text t.txt --tokens 64 --window 32 --max-kl 0.25"] {
            let words = shlex::split(line).unwrap();
            let parsed = Line::of_words([&["plumbline".into()], &words[..]].concat());
            let Ok((Line::Compare(arguments), _)) = parsed else { panic!("{line}") };
            assert_eq!(arguments.comparison().arguments(), words);
        }
    }
}
