//! What an engine is asked about text: awkward prompts, chats, and the tokens that should end a generation.

use protocol::{Chat, ChatTool, TextJob};
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::Vocabulary;
use crate::plan::Traits;

/// Texts on which tokenizers differ, each with a name. All are in Unicode's composed form, as typed text is.
const AWKWARD: [(&str, &str); 20] = [
    ("plain", "The ferry leaves at noon."),
    ("leading-space", " The ferry"),
    ("leading-spaces", "    four spaces, then  two and   three"),
    ("trailing-spaces", "It ends here.  "),
    ("line-ends", "\n\none\n\n\ntwo \r\nthree\t\tfour\n \n five\n"),
    ("digits", "1234567890 is not 12, 345 or 6789; 3.14159, 1,000,000, 2024-02-29 and 0x7F"),
    ("spaced-digits", "a  1   22\n333\t4444 x5y 6th"),
    ("contractions", "I'm sure they'll say it's HE'S, WE'VE and don’t; 'til 'twas o'clock"),
    ("letter-case", "parseHTTPResponse snake_case_name McDonald iPhone XMLHttpRequest"),
    ("punctuation", "What?!... (really) -- \"yes\"; [a]{b}<c> @d #e $f %g ^h &i *j ~k `l` \\m/ |n|.\n\n"),
    ("python", "def area(r):\n    if r <= 0:\n        return None\n\n    return 3.14 * r ** 2  # πr²\n"),
    ("c", "for (int i = 0; i != n; ++i) {\n\tp->x[i] += q[i] >> 2; /* halve */\n}\n"),
    ("json", "{\"id\": 42, \"tags\": [\"a\", \"b\"], \"path\": \"/usr/lib/x.so\", \"ok\": null}"),
    ("emoji", "Done 🎉🎉 👍🏽 family: 👩‍👩‍👧 flag: 🇰🇷 ❤️"),
    ("accents", "Größe, café, señor, naïve, Łódź, İstanbul, Việt Nam"),
    ("greek-and-cyrillic", "Καλημέρα κόσμε. Привет, мир! Їжак"),
    ("chinese-and-japanese", "今天天气很好。東京タワーへ行きましょう、3時に。"),
    ("korean-and-thai", "안녕하세요 세계. สวัสดีครับ"),
    ("right-to-left", "مرحبا بالعالم ١٢٣ שלום עולם"),
    ("devanagari", "नमस्ते दुनिया, १२३"),
];
/// The most special tokens that are each put in a text.
const MOST_SPECIAL: usize = 3;

/// The questions, and what the checkpoint's own `tokenizer.json` makes of the texts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Texts {
    /// Empty if there is no tokenizer.
    pub prompts: Vec<Prompt>,
    pub eos_ids: Vec<u32>,
    /// The tokens that the model has.
    pub vocab: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Prompt {
    pub name: String,
    pub text: String,
    pub ids: Vec<u32>,
}

impl Texts {
    pub fn new(tokenizer: &Vocabulary, traits: &Traits) -> Self {
        let vocab = traits.vocab as u32;
        let eos_ids: Vec<_> = traits.eos_ids.iter().copied().filter(|&id| id < vocab).collect();
        let mut prompts = Vec::new();
        if tokenizer.has_text() {
            let awkward = AWKWARD.into_iter().map(|(name, text)| (name.to_owned(), text.to_owned()));
            for (name, text) in awkward.chain(with_special_tokens(tokenizer, &eos_ids)) {
                // A tokenizer without an unknown token may refuse a script that it lacks.
                prompts.extend(tokenizer.encode(&text).ok().map(|ids| Prompt { name, text, ids }));
            }
        }
        Self { prompts, eos_ids, vocab }
    }

    /// The chats, each with a name.
    pub fn chats() -> [(&'static str, Chat); 5] {
        let system = ("system", "You answer in one line.");
        let user = ("user", "When does the next ferry leave?");
        let earlier = [("user", "Hello!"), ("assistant", "Hello. How can I help?")];
        let with_tool = |mut chat: Chat| {
            let function = ("next_ferry", "Looks up the next sailing.");
            chat.tools.push(ChatTool::new(function, ("harbour", "Where it leaves from.")));
            chat
        };
        [
            ("user", Chat::new(&[user])),
            ("system", Chat::new(&[system, user])),
            ("turns", Chat::new(&[earlier[0], earlier[1], user])),
            ("tools", with_tool(Chat::new(&[user]))),
            ("system-and-tools", with_tool(Chat::new(&[system, user]))),
        ]
    }

    /// The questions of these checks.
    pub fn job(&self, kinds: &[Kind]) -> TextJob {
        let mut job = TextJob::default();
        if kinds.contains(&Kind::Tokenizer) {
            job.texts = self.prompts.iter().map(|prompt| prompt.text.clone()).collect();
        }
        if kinds.contains(&Kind::Template) && !self.prompts.is_empty() {
            job.chats = Self::chats().into_iter().map(|(_, chat)| chat).collect();
        }
        if kinds.contains(&Kind::Stopping) {
            job.tokens = self.eos_ids.clone();
        }
        job
    }
}

/// Texts with a special token in them, EOS first. None begins with one: some engines add no BOS to a text
/// that has its own, which is no fault.
fn with_special_tokens(tokenizer: &Vocabulary, eos_ids: &[u32]) -> Vec<(String, String)> {
    let mut special = tokenizer.special_ids();
    special.sort_by_key(|id| (!eos_ids.contains(id), *id));
    let text = |id: u32| {
        let token = tokenizer.decode(&[id])?;
        Some((format!("special-{id}"), format!("One{token}two {token} three{token}\nfour")))
    };
    special.into_iter().take(MOST_SPECIAL).filter_map(text).collect()
}
