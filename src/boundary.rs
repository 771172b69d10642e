//! How the game's own words cross to JavaScript and back: pits, sides, choices and levels.

use crate::engine::Level;
use crate::rules::{Choice, Pit, Side};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(all(feature = "typed", target_arch = "wasm32"))]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Pit = `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4}`;
export type Side = "s" | "n";
export type Choice = "x" | "p" | "r" | "n";
export type Level = number;
"#;

/// Serialises a type as a simpler one. The impls are hidden from the docs, since the public API does not promise them.
macro_rules! crosses_as {
    ($type:ty, $form:ty, $write:expr, $read:expr) => {
        #[doc(hidden)]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(*self).serialize(serializer)
            }
        }

        #[doc(hidden)]
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                let form = <$form>::deserialize(deserializer)?;
                $read(form).ok_or_else(|| D::Error::custom(concat!("no such ", stringify!($type))))
            }
        }
    };
}

crosses_as!(Pit, String, |pit: Pit| pit.to_string(), |name: String| Pit::from_name(&name));
crosses_as!(Side, String, Side::letter, |letter: String| Side::from_letter(&letter));
crosses_as!(Choice, char, Choice::letter, Choice::from_letter);
crosses_as!(Level, u8, Level::number, Level::new);
