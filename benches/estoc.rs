//! `cargo bench`. The checksums tell a change of speed from a change of rules.

use std::path::Path;

use criterion::{Criterion, criterion_group, criterion_main};

fn all(criterion: &mut Criterion) {
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/reference");
    for (name, mut work) in estoc::bench::workloads(&reference) {
        let results: Vec<_> = (0..49).map(&mut work).collect();
        let (sum, largest) = (results.iter().sum::<u64>(), results.iter().max().unwrap_or(&0));
        println!("{name}: checksum {sum}, largest {largest}");
        let mut numbers = 0..;
        criterion.bench_function(name, |bencher| bencher.iter(|| numbers.next().map(&mut work)));
    }
}

criterion_group!(benches, all);
criterion_main!(benches);
