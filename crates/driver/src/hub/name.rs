//! What a user calls a model on the hub: `owner/model`, with an optional `:tag` and `@revision`.

/// The parts of such a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name<'a> {
    pub id: &'a str,
    pub revision: &'a str,
    /// Which of its GGUF files: a quantization such as `Q4_K_M`, or a file's name.
    pub tag: Option<&'a str>,
}

impl<'a> Name<'a> {
    /// `None` if the text cannot be a hub id, or looks like a local file. The tag and the revision may come
    /// in either order.
    pub fn parse(text: &'a str) -> Option<Self> {
        let id = text.split([':', '@']).next()?;
        let revision = match text.split_once('@') {
            Some((_, rest)) => rest.split_once(':').map_or(rest, |(revision, _)| revision),
            None => "main",
        };
        let tag = text.split_once(':').map(|(_, rest)| rest.split_once('@').map_or(rest, |(tag, _)| tag));

        let has_each_once = text.matches(':').count() <= 1 && text.matches('@').count() <= 1;
        let is_id = id.split('/').count() <= 2 && id.split('/').all(is_legal);
        let is_file = [".json", ".safetensors", ".gguf"].iter().any(|end| id.to_lowercase().ends_with(end));
        let is_name = has_each_once && is_id && revision.split('/').all(is_legal) && tag != Some("");
        (is_name && (tag.is_some() || !is_file)).then_some(Self { id, revision, tag })
    }

    /// The tag, if it is the name of a file.
    pub fn file(self) -> Option<&'a str> {
        self.tag.filter(|tag| tag.ends_with(".gguf"))
    }
}

fn is_legal(part: &str) -> bool {
    part.starts_with(|c: char| c.is_ascii_alphanumeric())
        && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn a_tag_and_a_revision_come_in_either_order() {
        for text in ["a/b:sub/c.gguf@refs/pr/1", "a/b@refs/pr/1:sub/c.gguf"] {
            assert_eq!(
                Name::parse(text),
                Some(Name { id: "a/b", revision: "refs/pr/1", tag: Some("sub/c.gguf") })
            );
        }
        assert_eq!(
            Name::parse("a/b.gguf:F16"),
            Some(Name { id: "a/b.gguf", revision: "main", tag: Some("F16") })
        );
    }

    #[test]
    fn a_path_is_no_name() {
        for text in
            ["model.gguf", "out/model.GGUF", "a/config.json", "./a:F16", "a/b:", "a/b:c:d", "a/b@../c"]
        {
            assert_eq!(Name::parse(text), None, "{text}");
        }
    }
}
