//! Writing an argument so that a shell passes it on as it is, and a terminal obeys nothing in it.

use std::ffi::OsStr;

use crate::escape::escaped;

pub fn quoted(word: &OsStr) -> String {
    if cfg!(windows) { for_powershell(&word.to_string_lossy()) } else { for_posix(word) }
}

fn for_posix(word: &OsStr) -> String {
    if let Some(text) = word.to_str()
        && let Ok(quoted) = shlex::try_quote(text)
        && escaped(text) == text
    {
        return quoted.into_owned();
    }
    let spelt = |byte: u8| match byte {
        b' '..=b'~' if !b"'\\!".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\x{byte:02x}"),
    };
    format!("$'{}'", String::from_iter(word.as_encoded_bytes().iter().copied().map(spelt)))
}

/// A plain word, or one that needs quotes only for its spaces, suits `cmd` as well.
fn for_powershell(word: &str) -> String {
    let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || r"\/:._-".contains(symbol);
    // PowerShell splits a bare `-a.b` in two.
    let is_split = word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && !is_split && word.chars().all(is_plain) {
        return word.into();
    }
    let spelt = |symbol: char| match symbol {
        '"' | '$' | '`' | '“' | '”' | '„' => format!("`{symbol}"),
        _ if escaped(&symbol.to_string()).chars().count() > 1 => {
            format!("$([char]::ConvertFromUtf32({}))", u32::from(symbol))
        }
        _ => symbol.into(),
    };
    format!("\"{}\"", String::from_iter(word.chars().map(spelt)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        for (word, posix, powershell) in [
            ("a.py", "a.py", "a.py"),
            ("", "''", r#""""#),
            (r"C:\my files\a.exe", r#""C:\\my files\\a.exe""#, r#""C:\my files\a.exe""#),
            ("$(x);`", "'$(x);`'", r#""`$(x);``""#),
            ("-Da.b", "-Da.b", r#""-Da.b""#),
            ("\x1b[m", r"$'\x1b[m'", r#""$([char]::ConvertFromUtf32(27))[m""#),
        ] {
            assert_eq!([for_posix(word.as_ref()), for_powershell(word)], [posix, powershell]);
        }
    }

    #[cfg(unix)]
    #[test]
    fn bytes_that_are_not_utf_8_are_kept() {
        use std::os::unix::ffi::OsStrExt;

        assert_eq!(quoted(OsStr::from_bytes(b"caf\xe9.py")), r"$'caf\xe9.py'");
    }
}
