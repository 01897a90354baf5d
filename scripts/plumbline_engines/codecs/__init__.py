"""One file for each stored form of a weight. None shares code with the Rust loader's."""
