//! An engine's tokenizer, chat template and stop rule, and the answers to a job's questions about them.

use anyhow::Context;
use protocol::{Chat, Reading, TextJob, TextRecording};

use crate::{Result, failed};

/// An engine's own handling of text. Where a method returns `None`, that part is not checked.
pub trait Text {
    /// The tokens that the model would be fed for a completion of `text`, with any BOS that the engine adds.
    fn tokenize(&self, text: &str) -> Result<Vec<u32>>;

    /// The tokens from which the model would generate the assistant's next turn.
    fn chat_prompt(&self, _chat: &Chat) -> Result<Option<Vec<u32>>> {
        Ok(None)
    }

    /// Whether picking this token ends a generation.
    fn stops_at(&self, _token: u32) -> Result<Option<bool>> {
        Ok(None)
    }
}

pub(crate) fn answer(text: &dyn Text, questions: &TextJob) -> anyhow::Result<TextRecording> {
    let mut answers = TextRecording::default();
    for prompt in &questions.texts {
        let ids = text.tokenize(prompt).map_err(failed("tokenize"));
        answers.texts.push(Some(Reading::Ids(ids.with_context(|| format!("the text {prompt:?}"))?)));
    }
    for chat in &questions.chats {
        answers.chats.push(text.chat_prompt(chat).map_err(failed("chat_prompt"))?.map(Reading::Ids));
    }
    for &token in &questions.tokens {
        answers.stops.push(text.stops_at(token).map_err(failed("stops_at"))?);
    }
    Ok(answers)
}
