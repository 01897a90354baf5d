//! What an engine is asked about text, and what it answers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Questions about an engine's own tokenizer, chat template and stop rule. None needs the model to run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct TextJob {
    /// Prompts to tokenize as the engine would for a completion, with any BOS that it would add.
    pub texts: Vec<String>,
    /// Chats to turn into the prompt from which the engine would generate the assistant's next turn.
    pub chats: Vec<Chat>,
    /// Tokens of which to say whether picking one ends a generation.
    pub tokens: Vec<u32>,
}

/// The answers to a [`TextJob`]. Each list is in the order of its questions, and has null where the engine
/// cannot tell. One that is left out is all null.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct TextRecording {
    /// What the model would be fed for each of `texts`.
    pub texts: Vec<Option<Reading>>,
    /// The same for each of `chats`.
    pub chats: Vec<Option<Reading>>,
    /// Whether each of `tokens` ends a generation.
    pub stops: Vec<Option<bool>>,
}

/// A prompt as an engine has it, in the fullest form that the engine can show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a list of token ids, a string or a number of tokens")]
#[non_exhaustive]
pub enum Reading {
    /// Its tokens.
    Ids(Vec<u32>),
    /// Its text, before that is tokenized. Only a chat has this form.
    Text(String),
    /// The number of its tokens.
    Length(usize),
}

/// A conversation in OpenAI's form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chat {
    /// Its turns. The last is the user's.
    pub messages: Vec<Message>,
    /// The tools that the model is offered. A template prints their keys in the order that they have here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tools: Vec<ChatTool>,
}

/// One turn of a [`Chat`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Message {
    /// `system`, `user` or `assistant`.
    pub role: String,
    /// What was said.
    pub content: String,
}

/// A function that a model may call. It is typed since a map of JSON would sort the keys, and servers put
/// them in this order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChatTool {
    r#type: String,
    function: Function,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Function {
    name: String,
    description: String,
    parameters: Parameters,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Parameters {
    r#type: String,
    properties: BTreeMap<String, Parameter>,
    required: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Parameter {
    r#type: String,
    description: String,
}

impl Chat {
    /// A chat of these turns, each a role and what was said.
    pub fn new(turns: &[(&str, &str)]) -> Self {
        let message =
            |&(role, content): &(&str, &str)| Message { role: role.into(), content: content.into() };
        Self { messages: turns.iter().map(message).collect(), tools: Vec::new() }
    }
}

impl ChatTool {
    /// A function that takes one string. Each pair is a name and a description.
    #[doc(hidden)]
    pub fn new(function: (&str, &str), parameter: (&str, &str)) -> Self {
        let string = Parameter { r#type: "string".into(), description: parameter.1.into() };
        let parameters = Parameters {
            r#type: "object".into(),
            properties: [(parameter.0.into(), string)].into(),
            required: vec![parameter.0.into()],
        };
        let function = Function { name: function.0.into(), description: function.1.into(), parameters };
        Self { r#type: "function".into(), function }
    }
}

impl TextRecording {
    /// Says what is wrong if these are not answers to `job`.
    pub fn check_answers(&self, job: &TextJob) -> Result<(), String> {
        let lengths = [
            ("texts", self.texts.len(), job.texts.len()),
            ("chats", self.chats.len(), job.chats.len()),
            ("stops", self.stops.len(), job.tokens.len()),
        ];
        for (name, answers, questions) in lengths {
            if answers != 0 && answers != questions {
                return Err(format!("`text.{name}` has {answers} answers to {questions} questions"));
            }
        }
        if self.texts.iter().flatten().any(|reading| matches!(reading, Reading::Text(_))) {
            return Err("`text.texts` has a string in place of a list of token ids".into());
        }
        Ok(())
    }
}
