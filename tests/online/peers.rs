//! Several servers on one PostgreSQL.

use serde_json::json;

use crate::support::{
    WIN, eventually,
    raw::{Bot, play, together},
    server::{POSTGRES, Server, sql},
};

fn two_servers(flags: &str) -> [Server; 2] {
    let database = POSTGRES.new_database();
    // Started together, so that both try to make the tables.
    std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| Server::on(&database, flags))).map(|s| s.join().unwrap())
    })
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_players_on_different_servers_play_and_see_each_other_come_and_go() {
    let [one, two] = two_servers("--watchers 1");
    let mut pair = Bot::pair_across([one.address, two.address]);
    play(&mut pair, WIN);
    let [mut host, guest] = pair;
    let _watcher = Bot::watch(two.address, &host.code());
    host.until(|seen| seen["watchers"] == 1);
    assert_eq!(Bot::connect(one.address).try_hello(&host.code())["reason"], "too-many-watchers");
    drop(guest);
    host.until(|seen| seen["here"] == json!([true, false]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn races_between_servers_have_one_winner() {
    let servers = two_servers("");
    for _ in 0..15 {
        let code = Bot::invite(servers[0].address).code();
        let mut visitors = [0, 1, 0, 1].map(|which| Bot::watch(servers[which].address, &code));
        let mut answers = together(&mut visitors, &json!({"type": "join"}));
        answers.sort();
        assert_eq!(answers, ["done", "seat-taken", "seat-taken", "seat-taken"]);

        let mut pair = Bot::pair_across(servers.each_ref().map(|server| server.address));
        let mut answers = together(&mut pair, &json!({"type": "resign", "game": 1}));
        answers.sort();
        assert_eq!(answers, ["done", "game-over"]);
        together(&mut pair, &json!({"type": "rematch", "game": 1, "wanted": true}));
        pair.iter_mut().for_each(|bot| bot.until(|seen| seen["at"]["game"] == 2));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_players_of_a_server_that_dies_are_soon_not_here() {
    let [one, mut two] = two_servers("--ping-every 2s");
    let [mut host, _guest] = Bot::pair_across([one.address, two.address]);
    two.kill();
    host.until(|seen| seen["here"] == json!([true, false]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_change_that_no_listener_heard_of_is_found_when_it_reconnects() {
    let server = Server::on(&POSTGRES.new_database(), "");
    let [mut host, _guest] = Bot::pair(server.address);
    let listener =
        "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    eventually(|| !sql(&server.database, &format!("SELECT query {listener}")).is_empty());
    let change = r#"version = version + 1, room = replace(room, '"moves":"-"', '"moves":"44"')"#;
    sql(&server.database, &format!("UPDATE rooms SET {change}"));
    sql(&server.database, &format!("SELECT pg_terminate_backend(pid)::text {listener}"));
    host.until(|seen| seen["room"]["game"]["moves"] == "44");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_that_was_taken_for_dead_says_again_who_is_here() {
    let [one, two] = two_servers("--ping-every 3s");
    let [host, _guest] = Bot::pair_across([one.address, two.address]);
    sql(&one.database, "TRUNCATE servers CASCADE");
    host.again(one.address).until(|seen| seen["here"] == json!([true, true]));
}
