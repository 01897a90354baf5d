//! Chooses one model among a repository's GGUF files, by the tag in `owner/model:Q4_K_M`.

use std::collections::BTreeSet;

use checkpoint::SplitName;
use plumbline::{Error, Result};

use super::name::Name;

/// How the names of quantizations begin. A digit follows.
const QUANTIZATION_PREFIXES: [&str; 8] = ["Q", "IQ", "TQ", "F", "BF", "FP", "MXFP", "NVFP"];

/// Whether any of these files is a language model in GGUF.
pub fn has_model(files: &[String]) -> bool {
    files.iter().any(|file| is_language_model(file))
}

/// The file of the model that `name` asks for, or all of its parts. `place` says where `files` are.
pub fn choose(name: Name, files: &[String], place: &str) -> Result<Vec<String>> {
    let id = name.id;
    let models = models(files);
    if models.is_empty() {
        return Err(Error::input(
            format!("{id} has no GGUF model {place}"),
            "name a repository of GGUF files, or leave out the tag to use safetensors",
        ));
    }
    let fitting = name.tag.map_or_else(|| models.iter().collect(), |tag| matching(&models, tag));
    let (message, choices) = match (fitting.as_slice(), name.tag) {
        ([only], _) => return Ok(only.parts.clone()),
        ([], Some(tag)) => (format!("{id} has no GGUF model tagged {tag} {place}"), models.iter().collect()),
        (_, Some(tag)) => (format!("{id} has {} GGUF models tagged {tag} {place}", fitting.len()), fitting),
        (_, None) => (format!("{id} has {} GGUF models {place}", fitting.len()), fitting),
    };
    let tags: Vec<_> = choices.iter().map(|model| model.tag_among(&models)).collect();
    Err(Error::input(message, format!("name one as {id}:TAG, where TAG is one of {}", tags.join(", "))))
}

/// A whole file, or the parts of a split one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Model {
    parts: Vec<String>,
}

fn models(files: &[String]) -> Vec<Model> {
    let mut split_sets = BTreeSet::new();
    let mut models = Vec::new();
    for file in files.iter().filter(|file| is_language_model(file)) {
        match SplitName::parse(file).filter(|part| part.count > 0) {
            Some(part) if !split_sets.insert((part.stem, part.count)) => {}
            Some(part) => models.push(Model { parts: part.all_parts().collect() }),
            None => models.push(Model { parts: vec![file.clone()] }),
        }
    }
    models.sort();
    models
}

/// Encoders of images, draft heads and importance matrices are GGUF files too.
fn is_language_model(file: &str) -> bool {
    let stays_in_the_snapshot = file.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));
    let name = file_name(file).to_lowercase();
    let is_importance_matrix = name.contains("imatrix") && quantization(&name).is_none();
    let is_accessory = name.contains("mmproj") || name.starts_with("mtp-") || is_importance_matrix;
    file.ends_with(".gguf") && stays_in_the_snapshot && !is_accessory
}

/// The models that fit `tag` in the strictest way in which any does.
fn matching<'m>(models: &'m [Model], tag: &str) -> Vec<&'m Model> {
    for fits in [Model::has_path, Model::has_file_name, Model::has_quantization, Model::has_words] {
        let fitting: Vec<_> = models.iter().filter(|model| fits(model, tag)).collect();
        if !fitting.is_empty() {
            return fitting;
        }
    }
    Vec::new()
}

impl Model {
    fn has_path(&self, tag: &str) -> bool {
        self.parts.iter().any(|part| part == tag)
    }

    fn has_file_name(&self, tag: &str) -> bool {
        self.parts
            .iter()
            .any(|part| part.eq_ignore_ascii_case(tag) || file_name(part).eq_ignore_ascii_case(tag))
    }

    fn has_quantization(&self, tag: &str) -> bool {
        quantization(&self.parts[0]).is_some_and(|own| own.eq_ignore_ascii_case(tag))
    }

    /// An underscore does not end a word, or `Q4_K` would fit `Q4_K_M`.
    fn has_words(&self, tag: &str) -> bool {
        let path = format!("/{}", self.parts[0].to_uppercase());
        path.match_indices(&tag.to_uppercase()).any(|(start, found)| {
            path[..start].ends_with(['/', '-', '.', '_'])
                && path[start + found.len()..].starts_with(['/', '-', '.'])
        })
    }

    /// What names this model and no other: its quantization if that does, and else its path.
    fn tag_among(&self, models: &[Model]) -> String {
        let unique = quantization(&self.parts[0]).filter(|tag| matching(models, tag).len() == 1);
        unique.unwrap_or_else(|| self.parts[0].clone())
    }
}

/// The last word of a path that names a quantization. `UD-` before it marks another mixture of types.
fn quantization(path: &str) -> Option<String> {
    let path = path.to_uppercase();
    let words: Vec<_> = path.split(['/', '-', '.']).collect();
    let index = words.iter().rposition(|word| is_quantization(word))?;
    let prefix = if words[..index].ends_with(&["UD"]) { "UD-" } else { "" };
    Some(format!("{prefix}{}", words[index]))
}

fn is_quantization(word: &str) -> bool {
    word.find(|c: char| c.is_ascii_digit())
        .is_some_and(|digit| QUANTIZATION_PREFIXES.contains(&&word[..digit]))
}

fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILES: [&str; 15] = [
        "README.md",
        "../M-Q2_K.gguf",
        "/M-Q2_K.gguf",
        "M-BF16.gguf",
        "M-IQ3_S-imatrix.gguf",
        "M-Q4_K_M.gguf",
        "M-UD-Q4_K_M.gguf",
        "M-UD-Q5_K_XL.gguf",
        "M-imatrix.gguf",
        "Q8_0/M-Q8_0-00002-of-00002.gguf",
        "m_q6_k.gguf",
        "mmproj-F16.gguf",
        "mtp-M-Q4_K_M.gguf",
        "new/M.q4_0.gguf",
        "old/M.q4_0.gguf",
    ];

    fn chosen(tag: &str) -> Result<Vec<String>> {
        choose(Name { id: "a/b", revision: "main", tag: Some(tag) }, &FILES.map(String::from), "here")
    }

    #[test]
    fn a_tag_names_one_model() {
        for (tag, file) in [
            ("q4_k_m", "M-Q4_K_M.gguf"),
            ("UD-Q4_K_M", "M-UD-Q4_K_M.gguf"),
            ("Q5_K_XL", "M-UD-Q5_K_XL.gguf"),
            ("IQ3_S", "M-IQ3_S-imatrix.gguf"),
            ("Q6_K", "m_q6_k.gguf"),
            ("m-bf16.gguf", "M-BF16.gguf"),
            ("old/M.q4_0.gguf", "old/M.q4_0.gguf"),
        ] {
            assert_eq!(chosen(tag).unwrap(), [file]);
        }
        for tag in ["Q8_0", "M-Q8_0-00002-of-00002.gguf"] {
            assert_eq!(chosen(tag).unwrap(), ["Q8_0/M-Q8_0-00001-of-00002.gguf", FILES[9]]);
        }
    }

    #[test]
    fn a_tag_that_fits_none_or_several_is_told_the_choices() {
        let choices =
            "BF16, IQ3_S, Q4_K_M, UD-Q4_K_M, UD-Q5_K_XL, Q8_0, m_q6_k.gguf, new/M.q4_0.gguf, old/M.q4_0.gguf";
        for tag in ["Q4_K", "F16", "Q3_S", "Q2_K", "mmproj-F16.gguf"] {
            let error = chosen(tag).unwrap_err();
            assert_eq!(error.to_string(), format!("a/b has no GGUF model tagged {tag} here"));
            assert_eq!(error.hint, format!("name one as a/b:TAG, where TAG is one of {choices}"));
        }
        assert!(chosen("Q4_0").unwrap_err().hint.ends_with("is one of new/M.q4_0.gguf, old/M.q4_0.gguf"));
    }
}
