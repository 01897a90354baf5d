//! What the hub's HTTP client and a server's have in common.

use reqwest::blocking::{Client, ClientBuilder};

/// The start of a client that follows no redirect, since one could take a token or a key to another host.
pub fn builder() -> ClientBuilder {
    // TLS uses `ring`, which builds in a fraction of the time of `aws-lc`, reqwest's own choice.
    #[expect(deprecated, reason = "rustls prefers `aws-lc` for its post-quantum key exchange")]
    let provider = rustls::crypto::ring::default_provider();
    // This fails only if the process has a provider already, and that one is then used.
    let _ = provider.install_default();
    Client::builder().redirect(reqwest::redirect::Policy::none())
}
