//! The `igisoro` command. It is native only: the wasm target gets an empty `main`.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

fn main() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::main();
    #[cfg(target_arch = "wasm32")]
    std::process::ExitCode::FAILURE
}
