//! How text is split into words before byte-level merges. A file has only a name for its rules.

/// The patterns are those of the tokenizers that the names stand for.
pub(super) struct Splitting {
    /// Values of `tokenizer.ggml.pre`.
    names: &'static [&'static str],
    /// Each splits the pieces that the one before it left.
    pub patterns: &'static [&'static str],
    /// Whether a word that is a token is taken whole, though no merges lead to it.
    pub ignores_merges: bool,
    /// Whether BOS is added if the file does not say.
    pub adds_bos: bool,
}

const GPT2: &str = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+";
const LLAMA3: &str = concat!(
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}",
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+",
);
const QWEN2: &str = concat!(
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}",
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+",
);
const TEKKEN: &str = concat!(
    r"[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+",
    r"|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*",
    r"|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+",
);
const GPT4O: &str = concat!(
    r"[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+(?i:'s|'t|'re|'ve|'m|'ll|'d)?",
    r"|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*(?i:'s|'t|'re|'ve|'m|'ll|'d)?",
    r"|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+",
);
const THREE_DIGITS: &str = "[0-9][0-9][0-9]";

const SPLITTINGS: &[Splitting] = &[
    // The first name is that of a file without the key.
    Splitting::new(&["", "default"], &[r"[\p{P}\$\+<=>\^~\|]+", GPT2, r"\p{N}+", THREE_DIGITS]),
    Splitting::new(
        &["gpt-2", "phi-2", "mpt", "olmo", "jais", "mellum", "trillion", "granite-docling"],
        &[GPT2],
    ),
    Splitting::new(
        &["smollm", "starcoder", "refact", "command-r", "exaone", "minerva-7b"],
        &[r"\p{N}", GPT2],
    ),
    Splitting::new(&["qwen2", "deepseek-r1-qwen", "stablelm2", "megrez"], &[QWEN2]),
    Splitting::new(&["dbrx", "smaug-bpe"], &[LLAMA3]),
    Splitting::new(&["llama-bpe", "llama3", "llama-v3", "falcon3", "pixtral"], &[LLAMA3]).like_llama3(),
    Splitting::new(&["tekken"], &[TEKKEN]).like_llama3(),
    Splitting::new(&["gpt-4o"], &[GPT4O]),
    Splitting::new(&["falcon"], &[r"[\p{P}\$\+<=>\^~\|`]+", GPT2, THREE_DIGITS]),
    Splitting::new(
        &["deepseek-coder"],
        &[r"[\r\n]", r"\s?\p{L}+", r"\s?\p{P}+", "[一-龥ࠀ-一가-\u{d7ff}]+", r"\p{N}"],
    ),
];

impl Splitting {
    pub fn named(name: &str) -> Option<&'static Self> {
        SPLITTINGS.iter().find(|splitting| splitting.names.contains(&name))
    }

    const fn new(names: &'static [&'static str], patterns: &'static [&'static str]) -> Self {
        Self { names, patterns, ignores_merges: false, adds_bos: false }
    }

    const fn like_llama3(self) -> Self {
        Self { ignores_merges: true, adds_bos: true, ..self }
    }
}
