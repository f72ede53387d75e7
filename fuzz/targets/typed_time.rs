#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| estoc::fuzz::typed_time(input));
