//! The bytes of an operator's file, as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few accents are little to go on, so the detector is told to expect French.
    let (text, _, is_damaged) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    if is_damaged || text.contains('\0') {
        return Err("is damaged, or is UTF-16 with no byte-order mark: save it as UTF-8");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
