//! The map for a few entries.

/// A sorted `Vec`. Each new type of `BTreeMap` adds over 1 KB to every page, and each of these far
/// less. `BTreeMap<String, String>` is in the page anyway.
pub type Map<K, V> = litemap::LiteMap<K, V>;

/// For `#[serde(with)]`: a map as a list of its keys and values.
pub(crate) mod as_pairs {
    use super::Map;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<K: Serialize, V: Serialize, S: Serializer>(
        map: &Map<K, V>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(map.iter())
    }

    pub fn deserialize<'de, K, V, D>(deserializer: D) -> Result<Map<K, V>, D::Error>
    where
        K: Deserialize<'de> + Ord,
        V: Deserialize<'de>,
        D: Deserializer<'de>,
    {
        Ok(Vec::<(K, V)>::deserialize(deserializer)?.into_iter().collect())
    }
}
