//! What one visitor with a table's link can and cannot do to everybody else.

use std::net::Ipv4Addr;
use std::process::Stdio;

use serde_json::{Value, json};

use super::evening::{Evening, key, proof, token};
use crate::http::{Client, Server};

const NONE: Value = Value::Null;

async fn evening() -> Evening {
    Evening::new(json!({"roles": "wolf,villager=rest"})).await
}

fn join(name: &str, phone: usize) -> Value {
    json!({"name": name, "key": key(phone).public()})
}

/// A join with the proof that the spec defines, made by the key of `signer`.
fn proved(evening: &Evening, name: &str, phone: usize, signer: usize) -> Value {
    json!({"name": name, "key": key(phone).public(), "proof": proof(evening, phone, signer)})
}

async fn names(evening: &Evening) -> Vec<String> {
    let table = evening.ok("GET ~", "", NONE).await;
    table["players"].as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn a_borrowed_key_locks_nobody_out() {
    let evening = evening().await;
    evening.ok("POST ~/join", &token(66), join("Zed", 9)).await;
    assert_eq!(evening.refusal("POST ~/join", &token(9), proved(&evening, "Zed", 9, 8)).await, "400 invalid");
    evening.ok("POST ~/join", &token(9), proved(&evening, "Zed", 9, 9)).await;
    assert_eq!(evening.refusal("GET ~/me", &token(66), NONE).await, "401 unauthorized");
    assert_eq!(evening.refusal("POST ~/join", &token(66), join("Yan", 9)).await, "409 conflict");
    assert_eq!(evening.refusal("POST ~/join", &token(66), proved(&evening, "Yan", 9, 9)).await, "400 invalid");

    // A phone that sends no proof still gets back the key that it last played with.
    evening.hosts("PUT ~/games/1", NONE).await;
    evening.hosts("DELETE ~/players/1", NONE).await;
    evening.ok("POST ~/join", &token(66), join("Mal", 1)).await;
    assert_eq!(evening.ok("POST ~/join", &token(1), join("Ana", 1)).await["player"], 1);
    assert_eq!(names(&evening).await, ["Bo", "小鱼", "Dee", "Eve", "Zed", "Ana"]);
}

#[tokio::test]
async fn a_name_that_swells_when_spelt_out_is_refused() {
    let evening = evening().await;
    assert_eq!(evening.refusal("POST ~/join", &token(9), join(&"\u{FDFA}".repeat(84), 9)).await, "400 input");
    evening.ok("POST ~/join", &token(9), join(&"鱼".repeat(85), 9)).await;
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn one_address_cannot_fill_a_table() {
    let evening = evening().await;
    let mut hog = Client::connect(evening.server.address, Ipv4Addr::new(127, 0, 0, 2)).await.unwrap();
    let mut joined = 0;
    for phone in 10..140 {
        let line = format!("POST {}/join", evening.table);
        joined +=
            usize::from(hog.ask(&line, &token(phone), &join(&format!("p{phone}"), phone)).await.unwrap().0 == 200);
    }
    assert_eq!(joined, 48);
    evening.ok("POST ~/join", &token(9), join("Zed", 9)).await;
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn one_address_cannot_take_every_connection_when_open_files_are_few() {
    let mut evening = evening().await;
    let mut limited = evening.shell.program("sh", "-c");
    limited.args(["ulimit -n 256; exec \"$0\" \"$@\"", super::shell::PROGRAM]).stderr(Stdio::null());
    evening.server = Server::start(&mut limited, &[]);
    let mut held = Vec::new();
    for _ in 0..150 {
        let mut client = Client::connect(evening.server.address, Ipv4Addr::new(127, 0, 0, 2)).await.unwrap();
        if matches!(client.ask("GET /api/v1/health", "", &NONE).await, Ok((200, _))) {
            held.push(client);
        }
    }
    assert_eq!(held.len(), 32);
    evening.ok("GET /api/v1/health", "", NONE).await;
}

#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_no_request() {
    let mut evening = evening().await;
    evening.server = Server::start(evening.shell.command("").stderr(Stdio::piped()), &[]);
    let mut client = evening.client().await;
    // Far more lines than a pipe holds. The time limit only turns a hang into a failure.
    let requests = async {
        for _ in 0..2500 {
            assert_eq!(client.ask("GET /api/v1/tables/x/games/1", "", &NONE).await.unwrap().0, 404);
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(300), requests).await.unwrap();
}
