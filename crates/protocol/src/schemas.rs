//! Holds the JSON Schemas under `docs/schemas` to the types.

use std::path::Path;

use crate::{Job, Recording};

#[test]
fn the_published_schemas_are_those_of_the_types() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/schemas");
    // The runner's copy of this crate comes without the docs.
    let Ok(folder) = folder.canonicalize() else { return };
    for (name, schema) in
        [("job", schemars::schema_for!(Job)), ("recording", schemars::schema_for!(Recording))]
    {
        let (file, text) = (folder.join(format!("{name}.json")), format!("{:#}\n", schema.as_value()));
        if std::env::var_os("WRITE_SCHEMAS").is_some() {
            std::fs::write(&file, &text).unwrap();
        }
        let current = std::fs::read_to_string(&file).is_ok_and(|published| published == text);
        assert!(current, "{} is out of date; run: WRITE_SCHEMAS=1 cargo test schemas", file.display());
    }
}
