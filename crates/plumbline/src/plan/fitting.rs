//! Fits a plan to the cases that the user names, and to what one engine can do.

use protocol::{Abilities, Logits, MoreAbilities};

use super::checks::Kind;
use super::{MAX_CONTEXT, PASSAGES, Plan, Prompts, Traits};
use crate::{Error, Result, Vocabulary};

/// The most positions at the end of a model's context that an engine is taken to keep free.
const KEPT_FREE: usize = 4;
const NOT_SPELT: &str = "the server takes only text, and would read their text as other tokens";

impl Plan {
    /// Keeps only the named cases and checks, the stream only if `serve` is named, and the passages only if they are.
    pub fn narrow(&mut self, names: &[String]) -> Result<()> {
        let is_named = |known: &str| names.iter().any(|name| name == known);
        let others = self.passages.as_ref().map(|_| PASSAGES).into_iter().chain(["serve"]);
        let runs: Vec<_> = self.cases.iter().map(|case| case.name.as_str()).chain(others).collect();
        let checks: Vec<_> = self.checks.kinds.iter().map(|kind| kind.id()).collect();
        let known = [&*runs, &checks].concat();
        if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
            return Err(Error::input(
                format!("there is no case {name:?}"),
                format!("pick from {}", known.join(", ")),
            ));
        }

        // A check is judged beside a case, which shows that the forward pass is right and gives it its bounds.
        let needs_a_case =
            checks.iter().any(|id| is_named(id)) && !self.cases.iter().any(|case| is_named(&case.name));
        let beside = self.cases.first().filter(|_| needs_a_case).map(|case| case.name.clone());
        let is_long_kept = self.checks.is_long_a_case && is_named(Kind::Long.id());
        let is_kept = |known: &str| {
            is_named(known) || beside.as_deref() == Some(known) || is_long_kept && known == MAX_CONTEXT
        };
        for group in [runs, checks] {
            let left_out: Vec<_> = group.into_iter().filter(|known| !is_kept(known)).collect();
            if !left_out.is_empty() {
                self.not_exercised.push(format!("{}: left out by --case", left_out.join(", ")));
            }
        }
        self.cases.retain(|case| is_kept(&case.name));
        self.checks.kinds.retain(|kind| is_kept(kind.id()));
        self.stream.take_if(|_| !is_kept("serve"));
        self.passages.take_if(|_| !is_kept(PASSAGES));
        Ok(())
    }

    /// Leaves out what an engine with these abilities cannot run.
    pub fn fit(&mut self, abilities: Abilities) {
        let patched =
            self.cases.extract_if(.., |case| !abilities.config_patch && !case.config_patch.is_empty());
        let names: Vec<_> = patched.map(|case| case.name).collect();
        if !names.is_empty() {
            self.not_exercised
                .push(format!("{}: the engine cannot run under another config", names.join(", ")));
        }
        self.stream.take_if(|_| !abilities.batching);
        if self.passages.take_if(|_| abilities.logits == Logits::None).is_some() {
            self.not_exercised
                .push("the test of the error's size and direction: the engine gives no logits".into());
        }
    }

    /// The same for the rest of its abilities.
    #[doc(hidden)]
    pub fn fit_more(&mut self, more: MoreAbilities) {
        self.more_abilities = more;
        if let Some(context) = more.context {
            self.stop_short_of(context);
            self.fit_checks_to_context(context);
        }
    }

    /// Ends a sequence early that would run into the last few positions of a model, which an engine keeps
    /// free. One that is further past `context` is left as it is, so that the user learns of the limit.
    fn stop_short_of(&mut self, context: usize) {
        let is_just_past = |length: usize| (context + 1..=context + KEPT_FREE).contains(&length);
        for case in &mut self.cases {
            let length = case.request().longest();
            if !is_just_past(length) {
                continue;
            }
            let fewer_steps = (length - context).min(case.max_new - 1);
            case.max_new -= fewer_steps;
            if case.is_an_excerpt() {
                case.prompt_ids.truncate(context + 1 - case.max_new);
            }
        }
        for tokens in self.passages.iter_mut().flat_map(|passages| &mut passages.sequences) {
            if is_just_past(tokens.len()) {
                tokens.truncate(context);
            }
        }
    }

    pub(crate) fn more_abilities(&self) -> MoreAbilities {
        self.more_abilities
    }

    /// Keeps to prompts whose text a tokenizer reads as the same tokens. The oracle's answers must be live
    /// for a prompt to be replaced by another.
    #[doc(hidden)]
    pub fn fit_to_text(&mut self, traits: &Traits, vocabulary: &Vocabulary, is_live: bool) -> Result<()> {
        let is_spelt = |ids: &[u32]| vocabulary.spell(ids).is_some();
        let words = Prompts::new(vocabulary, traits.vocab)?.of_words();

        // Tokenizers that are each right differ on the spaces before a digit, which the prose has.
        for case in self.cases.iter_mut().filter(|case| is_live && case.is_an_excerpt()) {
            case.prompt_ids = words.excerpt(case.prompt_ids.len(), case.prompt_ids.len());
        }
        let unspelt = self.cases.extract_if(.., |case| !is_spelt(&case.prompt_ids));
        let mut left_out: Vec<_> = unspelt.map(|case| case.name).collect();
        if self.cases.is_empty() && !left_out.is_empty() {
            let hint = "give a prompt with --prompt, and check that the checkpoint has its tokenizer.json";
            return Err(Error::input(
                format!("no case can be sent ({}): {NOT_SPELT}", left_out.join(", ")),
                hint,
            ));
        }
        if let Some(stream) = &mut self.stream {
            for (index, request) in stream.requests.iter_mut().enumerate().filter(|_| is_live) {
                request.prompt_ids = words.excerpt(13 + 37 * index, request.prompt_ids.len().max(2));
            }
            let unspelt = stream.requests.extract_if(.., |request| !is_spelt(&request.prompt_ids));
            left_out.extend(unspelt.map(|request| request.id));
        }
        if let Some(passages) = self.passages.as_mut().filter(|_| is_live) {
            for (seed, tokens) in passages.sequences.iter_mut().enumerate() {
                *tokens = words.spliced(seed, tokens.len());
            }
        }
        if self.passages.take_if(|passages| !passages.sequences.iter().all(|it| is_spelt(it))).is_some() {
            left_out.push(PASSAGES.into());
        }
        if !left_out.is_empty() {
            self.not_exercised.push(format!("{}: {NOT_SPELT}", left_out.join(", ")));
        }
        self.fit_checks_to_text(vocabulary);
        Ok(())
    }
}
