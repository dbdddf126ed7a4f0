//! The server's routes, with their parameters and bodies.

use std::net::Ipv4Addr;

use serde_json::Value;

use super::facts::Facts;
use crate::http::{Client, Server};
use crate::program::shell::{Shell, text};

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// The keys and types below `path`. The names of schemas are left out, because no client sends or reads them.
fn shape(api: &Value, schema: &Value, path: &str) -> Vec<String> {
    if let Some(name) = schema["$ref"].as_str() {
        return shape(api, api.pointer(name.trim_start_matches('#')).unwrap(), path);
    }
    let mut facts = Vec::new();
    let types: Vec<&str> = items(&schema["type"]).map(text).chain(schema["type"].as_str()).collect();
    if !types.is_empty() {
        facts.push(format!("{path}:{}", types.join("|")));
    }
    facts.extend(items(&schema["enum"]).map(|code| format!("{path}={}", text(code))));
    for key in items(&schema["required"]).map(text) {
        match path {
            "request" => facts.push(format!("needs {key}")),
            _ if path.starts_with("request") => {}
            _ => facts.push(format!("always {path}.{key}")),
        }
    }
    for part in items(&schema["oneOf"]).chain(items(&schema["allOf"])) {
        facts.extend(shape(api, part, path));
    }
    for (key, property) in members(&schema["properties"]) {
        facts.extend(shape(api, property, &format!("{path}.{key}")));
    }
    if let Some(item) = schema.get("items") {
        facts.extend(shape(api, item, &format!("{path}[]")));
    }
    facts
}

fn describe(api: &Value, operation: &Value) -> Vec<String> {
    let mut facts = Vec::new();
    for parameter in items(&operation["parameters"]) {
        let name = format!("{} {}", text(&parameter["in"]), text(&parameter["name"]));
        facts.extend(shape(api, &parameter["schema"], &name));
        if parameter["required"] == true {
            facts.push(format!("needs {name}"));
        }
    }
    if items(&operation["security"]).next().is_some() {
        facts.push("needs a token".to_owned());
    }
    let responses = members(&operation["responses"]).map(|(status, body)| (status.as_str(), body));
    for (name, body) in responses.chain([("request", &operation["requestBody"])]) {
        for (media_type, content) in members(&body["content"]) {
            facts.push(format!("{name} {media_type}"));
            facts.extend(shape(api, &content["schema"], name));
        }
    }
    facts
}

#[tokio::test]
async fn every_route_keeps_its_method_and_keys() {
    let shell = Shell::new();
    let server = Server::start(shell.command("").stderr(std::process::Stdio::null()), &[]);
    let mut client = Client::connect(server.address, Ipv4Addr::LOCALHOST).await.unwrap();
    let (_, api) = client.ask("GET /openapi.json", "", &Value::Null).await.unwrap();
    let api: Value = serde_json::from_str(&api).unwrap();

    let mut facts = Facts::default();
    for (path, operations) in members(&api["paths"]) {
        for (method, operation) in members(operations) {
            let route = format!("{} {path}", method.to_uppercase());
            describe(&api, operation).into_iter().for_each(|fact| facts.add(&route, fact));
        }
    }
    facts.assert_keeps(include_str!("../../fixtures/released/routes.tsv"));

    // A build without Node.js has no pages, and says so at these routes.
    let page: Value = serde_json::from_slice(&shell.output("page --json").stdout).unwrap();
    let has_pages = page["error"].is_null();
    assert_eq!(page["text"].is_string(), has_pages);
    for route in ["GET /", "GET /t/any", "GET /audit"] {
        let (status, body) = client.ask(route, "", &Value::Null).await.unwrap();
        assert!(if has_pages { status == 200 && body.contains("<html") } else { body.contains("Node.js") }, "{route}");
    }
}
