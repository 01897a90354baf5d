"""What transformers' tokenizer and chat template make of a job's `text`. The answer is `text.json`."""

import json
from pathlib import Path
from typing import Any

import jinja2
import transformers

from .protocol import Json, Progress

TEMPLATE_FILE = "chat_template.jinja"


def run(folder: Path, out: Path, progress: Progress) -> None:
    job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
    answer = reference(Path(job["checkpoint"]), job["text"])
    (out / "text.json").write_text(json.dumps(answer), encoding="utf-8")


def reference(checkpoint: Path, questions: Json) -> Json:
    has_config = (checkpoint / "tokenizer_config.json").exists()
    if not has_config and not (checkpoint / TEMPLATE_FILE).exists():
        return {"texts": [], "chats": []}
    # Without a config transformers would guess a class from the model's type, and rebuild the tokenizer by it.
    kind = transformers.AutoTokenizer if has_config else transformers.PreTrainedTokenizerFast
    tokenizer = kind.from_pretrained(checkpoint, trust_remote_code=False, local_files_only=True)
    chats = questions["chats"] if tokenizer.chat_template else []
    return {
        "texts": [tokenizer(text).input_ids for text in questions["texts"]],
        "chats": [chat_prompt(tokenizer, chat) for chat in chats],
    }


def chat_prompt(tokenizer: Any, chat: Json) -> Json | None:
    """None if the template refuses the chat, or ignores its tools: an engine may then add words of its own."""

    def rendered(tools: list[Json] | None) -> str:
        text: str = tokenizer.apply_chat_template(
            chat["messages"], tools=tools, add_generation_prompt=True, tokenize=False
        )
        return text

    try:
        text = rendered(chat.get("tools"))
        if "tools" in chat and text == rendered(None):
            return None
    except jinja2.TemplateError:
        return None
    adds_bos = tokenizer.bos_token is not None and tokenizer("").input_ids[:1] == [tokenizer.bos_token_id]
    return {
        "text": text,
        "text_after_bos": text.removeprefix(tokenizer.bos_token) if adds_bos else text,
        "ids": tokenizer(text, add_special_tokens=False).input_ids,
    }
