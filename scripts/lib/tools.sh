# Finds or installs the tools that the scripts need. Sourced by them; runs under bash 3.2, which macOS has.
#
# A tool that is missing or too old comes from micromamba if there is one, and else from rustup, cargo or npm. It goes
# to the user's cache folder, where another clone finds it. That folder leads PATH, to hide the one that was too old.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="${IGISORO_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/igisoro}"
export PATH="$TOOLS/cargo/bin:$TOOLS/conda/bin:$TOOLS/npm/node_modules/.bin:$PATH"

# Trunk refuses any value but "true" and "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

RUST_VERSION=1.96.0
OLDEST_RUST=1.88
TRUNK_VERSION=0.21.14
WASM_PACK_VERSION=0.14.0
BINARYEN_VERSION=121
RELAY_VERSION=0.45.1

say() { printf '==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

# Whether `$1 --version` names version $2 or a later one.
have_version() {
  local found
  have "$1" || return 1
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) || return 1
  [ "$(printf '%s\n' "$2" "$found" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)" = "$2" ]
}

# Fails if there is no micromamba or it cannot deliver, so that the caller can try another way.
conda_install() {
  have micromamba || return 1
  local verb=create
  [ -d "$TOOLS/conda/conda-meta" ] && verb=install
  say "installing $* with micromamba"
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@" >&2 || return 1
  hash -r
}

cargo_install() {
  say "building $1 with cargo, which takes a few minutes once"
  cargo install --root "$TOOLS/cargo" "$@" >&2
  hash -r
}

have_wasm_target() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  have_version rustc "$OLDEST_RUST" && have_wasm_target && return
  conda_install "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" && return
  have rustup || fail "Rust is needed, with its wasm32-unknown-unknown target. Get it from https://rustup.rs"
  have_version rustc "$OLDEST_RUST" || fail "Rust $OLDEST_RUST or later is needed. Run: rustup update"
  rustup target add wasm32-unknown-unknown
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  have rustup || fail "rustfmt and clippy are needed. Install them the way that you installed Rust."
  rustup component add rustfmt clippy
}

# The command must be the very version of the library.
need_wasm_bindgen() {
  local version
  version=$(grep -A 1 '^name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)".*/\1/p' | head -n 1)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo_install wasm-bindgen-cli --version "$version" --force
}

need_node_packages() {
  have_version node 20 || conda_install "nodejs=22" || fail "Node.js 20 or later is needed. Get it from https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --include=dev >&2
}

need_wasm_opt() {
  have_version wasm-opt "$BINARYEN_VERSION" || conda_install "binaryen=$BINARYEN_VERSION" ||
    npm install --silent --prefix "$TOOLS/npm" "binaryen@$BINARYEN_VERSION" >&2 ||
    fail "Install binaryen $BINARYEN_VERSION or later, for its wasm-opt."
  hash -r
}

need_site_tools() {
  need_rust
  need_node_packages
  have_version trunk "$TRUNK_VERSION" || conda_install "trunk=$TRUNK_VERSION" ||
    cargo_install trunk --version "$TRUNK_VERSION" --locked
  need_wasm_opt
  need_wasm_bindgen
  cargo fetch --locked --quiet
  export TRUNK_SKIP_VERSION_CHECK=true
}

need_wasm_pack() {
  have_version wasm-pack "$WASM_PACK_VERSION" || conda_install "wasm-pack=$WASM_PACK_VERSION" ||
    cargo_install wasm-pack --version "$WASM_PACK_VERSION" --locked
}

# rust-nostr's relay, from its makers' Python package.
need_relay() {
  [ -f "$TOOLS/relay/$RELAY_VERSION" ] && return
  say "installing nostr-sdk $RELAY_VERSION with pip"
  python3 -m venv --clear "$TOOLS/relay" >&2 || { conda_install python=3.12 && python3 -m venv --clear "$TOOLS/relay"; } ||
    fail "The relay needs Python 3.9 or later, with its venv module."
  "$TOOLS/relay/bin/pip" install --quiet --disable-pip-version-check "nostr-sdk==$RELAY_VERSION" >&2 ||
    fail "nostr-sdk could not be installed."
  touch "$TOOLS/relay/$RELAY_VERSION"
}

# Prints the first port from $1 on that nothing listens on.
free_port() {
  local port=$1
  while (exec 3<>"/dev/tcp/127.0.0.1/$port") 2>/dev/null; do port=$((port + 1)); done
  echo "$port"
}

# A browser is installed only for root on Debian and its kin, as in CI. Anyone else is told what to get.
apt_install() {
  have apt-get && [ "$(id -u)" = 0 ] || return 1
  say "installing $* with apt-get"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >&2
}

# Prints the first of these commands or paths that can be run.
first_of() {
  local candidate
  for candidate in "$@"; do
    command -v "$candidate" 2>/dev/null && return
  done
  return 1
}

find_chromium() {
  first_of "${CHROMIUM:-chromium}" chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" "/Applications/Chromium.app/Contents/MacOS/Chromium"
}

need_chromium() {
  find_chromium >/dev/null || apt_install chromium || fail "Install Chromium or Google Chrome, or set CHROMIUM to its path."
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

# The tests do without it, in twice the time.
want_chromium_shell() {
  have chromium-headless-shell || apt_install chromium-headless-shell || true
  CHROMIUM_SHELL=$(first_of chromium-headless-shell) || true
  export CHROMIUM_SHELL
}

need_browser_drivers() {
  have chromedriver || apt_install chromium-driver ||
    fail "Install the chromedriver that matches your browser (Debian: chromium-driver; Homebrew: chromedriver)."
  first_of firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox >/dev/null || apt_install firefox-esr ||
    fail "Install Firefox."
  have geckodriver || conda_install geckodriver || cargo_install geckodriver --locked
}
