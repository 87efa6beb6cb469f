//! Turning bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Turns a text file's bytes, in whichever encoding, into text with `\n` line ends and no byte-order mark.
///
/// ```
/// assert_eq!(sim::decode_text(b"\xEF\xBB\xBFa\r\nb"), "a\nb");
/// assert_eq!(sim::decode_text(b"\xFF\xFEa\0\xE9\0"), "aé");
/// assert_eq!(sim::decode_text(b"11\x9615 caf\xE9"), "11–15 café");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // UTF-16 without its mark has a NUL beside each letter, and DOS editors end a file with Ctrl+Z.
    let mut text = text.into_owned();
    for (untidy, tidy) in [("\0", ""), ("\u{1a}", ""), ("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n")] {
        if text.contains(untidy) {
            text = text.replace(untidy, tidy);
        }
    }
    text
}
