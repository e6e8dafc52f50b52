//! The link that a host sends to a friend, and the secrets that go into it.

use super::relay::{self, LINK_MARK};
use brick_sdk::host::text;
use siphasher::sip128::SipHasher;
use std::fmt;

/// The most bytes in a server's address. A longer link would need too fine a QR code.
const MAX_SERVER: usize = 200;
/// At five bits each, too many to guess.
const NAME_LETTERS: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The address of the server's page, with a final slash.
    pub server: String,
    pub code: String,
}

impl Link {
    pub fn parse(typed: &str) -> Result<Self, String> {
        let typed = typed.trim().trim_matches(['<', '>', '"']);
        let wrong = |why: &str| format!("{} {why}", text::quoted(typed));
        let Some((server, code)) = typed.split_once(LINK_MARK) else {
            return Err(wrong("is not a link to a game; one ends in `#join=` and a code"));
        };
        let code = code.to_ascii_lowercase();
        if !relay::is_name(&code) {
            return Err(wrong("has a damaged code; copy all of the link"));
        }
        Ok(Self { server: server_address(server)?, code })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{LINK_MARK}{}", self.server, self.code)
    }
}

/// The address of a server's page, as a link has it. That of its sockets does as well.
pub fn server_address(typed: &str) -> Result<String, String> {
    let wrong = |why: &str| format!("{} is not a server's address; {why}", text::quoted(typed));
    let (scheme, place) = typed.trim().split_once("://").unwrap_or_default();
    let scheme = match &*scheme.to_ascii_lowercase() {
        "http" | "ws" => "http",
        "https" | "wss" => "https",
        _ => return Err(wrong("begin it with http:// or https://")),
    };
    // A chat program may have added a query.
    let place = place.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
    if place.is_empty() || place.len() > MAX_SERVER || !place.bytes().all(|b| b.is_ascii_graphic())
    {
        return Err(wrong(&format!("it has 1 to {MAX_SERVER} ASCII characters, and no space")));
    }
    Ok(format!("{scheme}://{place}/"))
}

/// Makes names that nobody can guess, even from the earlier ones.
#[derive(Clone, Default)]
pub struct Secrets {
    key: [u8; 16],
    count: u64,
}

impl Secrets {
    /// The key must be from a secure generator.
    pub fn new(key: [u8; 16]) -> Self {
        Self { key, count: 0 }
    }

    pub fn number(&mut self) -> u128 {
        self.count += 1;
        SipHasher::new_with_key(&self.key).hash(&self.count.to_le_bytes()).as_u128()
    }

    /// For a room or a seat. It has none of the letters that look like digits.
    pub fn name(&mut self) -> String {
        const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let number = self.number();
        (0..NAME_LETTERS)
            .map(|place| LETTERS[(number >> (5 * place)) as usize % 32] as char)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "https://example.org/brick/#join=0123456789abcdef";

    #[test]
    fn a_link_is_read_as_people_paste_it() {
        for typed in [
            LINK,
            " <https://example.org/brick/#join=0123456789ABCDEF>\r\n",
            "HTTPS://example.org/brick?from=chat#join=0123456789abcdef",
            "wss://example.org/brick#join=0123456789abcdef",
        ] {
            assert_eq!(Link::parse(typed).unwrap().to_string(), LINK);
        }
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        let error = |typed: &str| Link::parse(typed).unwrap_err();
        assert!(error("https://example.org/").contains("is not a link to a game"));
        assert!(error(&LINK[..LINK.len() - 1]).contains("copy all of the link"));
        assert!(error(&LINK.replace("https", "file")).contains("begin it with http://"));
        assert!(error(&LINK.replace("brick", "a b")).contains("no space"));
    }

    #[test]
    fn each_name_is_new_and_depends_on_the_key() {
        let mut secrets = Secrets::new([1; 16]);
        let names = [secrets.name(), secrets.name(), Secrets::new([2; 16]).name()];
        assert!(names.iter().all(|name| relay::is_name(name)));
        assert!(names[0] != names[1] && names[0] != names[2]);
    }
}
