//! The map for a few entries.

/// A sorted `Vec`. Each new type of `BTreeMap` adds over 1 KB to every page, and each of these far
/// less. `BTreeMap<String, String>` is in the page anyway.
pub type Map<K, V> = litemap::LiteMap<K, V>;
