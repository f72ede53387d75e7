//! Rebuilds when a file is added to the folders that the binary embeds.

fn main() {
    println!("cargo:rerun-if-changed=data");
    println!("cargo:rerun-if-changed=migrations");
}
