//! candle's Llama as a program for `plumbline validate --engine cmd:PROGRAM`.

mod llama;
mod text;

fn main() -> std::process::ExitCode {
    plumbline_engine::run::<llama::CandleLlama>()
}
