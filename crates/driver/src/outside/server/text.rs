//! Asks a server about its tokenizer, its chat template and the tokens that it stops on.

use protocol::{Chat, Reading, TextJob, TextRecording};

use super::Server;
use super::completion::{Completion, Prompt};
use super::http::Line;
use super::reply::{Finish, Reply};

/// Any tokenizer that has words reads this as far fewer tokens than it has characters.
const WORDS: &str = "the and that with the and that with";
/// How many times a server is made to pick a token.
const REPEATS: usize = 3;

/// Its answers. Whatever it cannot or will not tell is `None`.
pub(super) fn answer(server: &Server, line: &Line, job: &TextJob) -> TextRecording {
    let mut answers = TextRecording::default();
    let reads_text = !job.texts.is_empty() && reads_text(server, line);
    for text in &job.texts {
        let shown = server.dialect.tokenize(line, text).map(Reading::Ids);
        let fed = if reads_text { feed(server, line, text) } else { None };
        answers.texts.push(confirmed(shown, fed));
    }
    answers.chats = job.chats.iter().map(|chat| read_chat(server, line, chat)).collect();

    let honours_bias = !job.tokens.is_empty() && honours_bias(server, line);
    for &token in &job.tokens {
        answers.stops.push(if honours_bias { stops_on(server, line, token) } else { None });
    }
    answers
}

/// What a route shows counts only if the model is really fed that. Otherwise what it is fed counts.
fn confirmed(shown: Option<Reading>, fed: Option<Reading>) -> Option<Reading> {
    match (shown, fed) {
        (Some(Reading::Ids(ids)), Some(Reading::Length(length))) if ids.len() == length => {
            Some(Reading::Ids(ids))
        }
        (Some(Reading::Text(text)), Some(Reading::Length(_))) => Some(Reading::Text(text)),
        (shown, None) => shown,
        (_, fed) => fed,
    }
}

/// What a real completion of `text` is fed.
fn feed(server: &Server, line: &Line, text: &str) -> Option<Reading> {
    let completion = Completion::new(Prompt::Text(text.into()), 1, None);
    let reply = server.dialect.complete(line, &completion).ok()?;
    reply.prompt_ids.map(Reading::Ids).or(reply.read.filter(|&read| read > 0).map(Reading::Length))
}

/// A server that is made for lists of ids may refuse a string, or take it for a list of characters.
fn reads_text(server: &Server, line: &Line) -> bool {
    server.profile.takes_only_text || feed(server, line, WORDS) != Some(Reading::Length(WORDS.len()))
}

fn read_chat(server: &Server, line: &Line, chat: &Chat) -> Option<Reading> {
    let fed = match server.dialect.feed_chat(line, chat) {
        Err(failure) if failure.kind.is_refusal() => return None,
        outcome => outcome.ok().flatten(),
    };
    confirmed(server.dialect.render_chat(line, chat, fed.as_ref()), fed)
}

/// Whether the server can be made to pick a token that is no end, and then goes on.
fn honours_bias(server: &Server, line: &Line) -> bool {
    let control = server.rare_token;
    let Some(reply) = favouring(server, line, control) else { return false };
    let picks = reply.picks(&server.pieces);
    picks.len() == REPEATS && picks.iter().all(|pick| pick.id == control)
}

fn stops_on(server: &Server, line: &Line, token: u32) -> Option<bool> {
    let reply = favouring(server, line, token)?;
    let has_picked_it = match reply.picks(&server.pieces).first() {
        Some(pick) => pick.id == token,
        // Servers leave special tokens out of their text.
        None => reply.text.as_ref().is_some_and(String::is_empty),
    };
    match reply.generated? {
        0 | 1 if has_picked_it && reply.finish == Finish::Stop => Some(true),
        REPEATS if has_picked_it => Some(false),
        _ => None,
    }
}

fn favouring(server: &Server, line: &Line, token: u32) -> Option<Reply> {
    let prompt = match server.profile.takes_only_text {
        true => Prompt::Text("a".into()),
        false => Prompt::Ids(vec![server.plain_token]),
    };
    let completion = Completion { favoured: Some(token), ..Completion::new(prompt, REPEATS, server.top) };
    server.dialect.complete(line, &completion).ok()
}
