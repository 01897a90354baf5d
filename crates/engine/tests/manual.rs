//! The Rust in the manual's page is that of the example, which the sweep `candle` builds and runs.

#[test]
fn the_page_shows_the_example_as_it_is() {
    let page = include_str!("../../../docs/rust-engines.md");
    let blocks: Vec<&str> = page.split("```").filter_map(|part| part.strip_prefix("rust\n")).collect();
    let example = [
        include_str!("../../../examples/candle/src/llama.rs"),
        include_str!("../../../examples/candle/src/main.rs"),
    ];
    assert_eq!(blocks, example, "copy the example's files into docs/rust-engines.md");
}
