use futures::future::join_all;
use sqlx::{AssertSqlSafe, Column, Executor, SqlSafeStr, Statement};

use super::Scratch;
use crate::db::tables::TABLES;
use crate::db::{Db, OpenError, jobs, requests, servers};
use crate::units::{Moment, RequestId, ServerId};

#[tokio::test]
async fn a_request_is_claimed_once_until_it_is_forgotten() {
    let scratch = Scratch::new().await;
    let db = scratch.open().await;
    let claim = async |at| {
        let mut session = db.begin(ServerId(1)).await.unwrap();
        let is_first = requests::claim(&mut session, RequestId(9), Moment(at)).await.unwrap();
        session.commit().await.map(|()| is_first).unwrap()
    };
    assert_eq!(join_all([10; 5].map(&claim)).await.into_iter().filter(|it| *it).count(), 1);
    requests::forget(&db, Moment(11)).await.unwrap();
    assert!(claim(12).await);
}

#[tokio::test]
async fn a_job_scheduled_by_several_times_is_due_at_the_earliest() {
    let scratch = Scratch::new().await;
    let db = scratch.open().await;
    let mut session = db.begin(ServerId(1)).await.unwrap();
    servers::create(&mut session, ()).await.unwrap();
    for at in [20, 10, 30] {
        jobs::schedule_by(&mut session, "job", Moment(at)).await.unwrap();
    }
    session.commit().await.unwrap();
    assert_eq!(db.count("SELECT due_at FROM jobs").await, 10);
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_left_alone() {
    let scratch = Scratch::new().await;
    scratch.open().await
        .run(
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             SELECT 9999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
        )
        .await;
    assert!(matches!(Db::open(&scratch.url).await, Err(OpenError::Newer)));
}

#[tokio::test]
async fn a_file_cut_in_half_is_called_damaged() {
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stored/1/estoc.sqlite");
    let scratch = Scratch::copy_of(released.as_ref());
    let file =
        std::fs::File::options().write(true).open(&scratch.url["sqlite://".len()..]).unwrap();
    file.set_len(file.metadata().unwrap().len() / 2).unwrap();
    let said = Db::open(&scratch.url).await.err().unwrap().to_string();
    assert!(said.contains("is damaged") && said.contains("restore a backup"), "{said}");
}

/// A column that is left out here would keep a person's id after their deletion.
#[tokio::test]
async fn every_table_is_declared_and_so_is_every_column_that_holds_a_person() {
    let scratch = Scratch::new().await;
    let db = scratch.open().await;
    let not_people = ["server", "channel", "held_channel", "message", "role", "fight", "request"];
    for name in db.dump().await.into_keys() {
        let table = TABLES.iter().find(|it| it.name == name).expect(&name);
        let select = AssertSqlSafe(format!("SELECT * FROM {name}")).into_sql_str();
        for column in db.reader.prepare(select).await.unwrap().columns().iter().map(Column::name) {
            let is_person = column.strip_suffix("_id").is_some_and(|it| !not_people.contains(&it));
            assert_eq!(
                [table.owners, table.mentions].concat().contains(&column),
                is_person,
                "{name}.{column}"
            );
        }
    }
}
