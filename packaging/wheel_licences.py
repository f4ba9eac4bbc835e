"""Put the licences that a published wheel must carry in the Python package, where maturin finds them."""

import licences
import rust

if __name__ == "__main__":
    licences.write(rust.ROOT / "python" / "duckman", [rust.host()], crate="duckman-python")
