//! `restore` on files that are sound in form, and hold anything.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::Scratch;
use crate::content::tests::seeded;
use crate::db::Db;
use crate::db::backup::verify_backup;

fn line() -> impl Strategy<Value = Value> {
    let name = || prop_oneof!["requests|servers|id|at|settings", "[a-z_\"; ]{0,8}"];
    let cell = prop_oneof![
        Just(Value::Null),
        any::<i64>().prop_map(Value::from),
        ".{0,6}".prop_map(Value::from),
        any::<f64>().prop_map(Value::from)
    ];
    prop_oneof![
        1 => Just(json!({"table": {"name": "requests", "columns": ["id", "at"]}})),
        1 => (name(), prop::collection::vec(name(), 0..3)).prop_map(|(name, columns)| json!({"table": {"name": name, "columns": columns}})),
        2 => prop::collection::vec(cell, 1..3).prop_map(|cells| json!({"row": cells})),
    ]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn restore_takes_all_or_nothing_and_never_panics(lines in prop::collection::vec(line(), 0..4), noise: Vec<u8>) {
        prop_assert!(verify_backup(&noise[..]).is_err());
        let lines: Vec<_> = [json!({"estoc_backup": {"schema": 1}})].iter().chain(&lines).map(Value::to_string).collect();
        let file = format!("{}\n{}\n", lines.join("\n"), json!({"end": {"crc32": crc32fast::hash(lines.concat().as_bytes())}}));
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let scratch = Scratch::new().await;
            let store = Db::open_unmigrated(&scratch.url).await.unwrap();
            let restored = store.restore(file.as_bytes()).await.unwrap_or(0);
            assert_eq!(store.count("SELECT (SELECT COUNT(*) FROM requests) + (SELECT COUNT(*) FROM servers)").await, restored as i64);
            store.close().await;
        });
    }
}
