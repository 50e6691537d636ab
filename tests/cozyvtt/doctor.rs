//! `tablehost doctor` finds the step that fails, and names the fix.

use cozyvtt_test_server::{Options, seed};

use super::game::{Game, LOGIN, VERSIONS, Vacant, assert_says, each};
use crate::support::text;

/// Its exit code and its report.
fn examine(game: &Game, variables: &[(&str, &str)]) -> (Option<i32>, String) {
    let output = game.command(&["doctor"]).envs(variables.iter().copied()).output().unwrap();
    assert_eq!(game.writes(), [""; 0]);
    (output.status.code(), text(&output.stdout))
}

#[track_caller]
fn finds(game: &Game, variables: &[(&str, &str)], fix: &str) {
    let (code, report) = examine(game, variables);
    assert_eq!(code, Some(1), "{report}");
    assert_says(&report, fix);
}

#[test]
fn a_sound_setup_passes_each_step() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let (code, report) = examine(&game, &[]);
        assert_eq!(code, Some(0), "{report}");
        for step in [game.vtt.url(), seed::DM, "The Old Mill", "socket"] {
            assert_says(&report, step);
        }
        assert_eq!((game.count(LOGIN), game.count("authenticate")), (1, 1));
    });
}

#[test]
fn a_role_other_than_the_dm_s_is_pointed_out() {
    let game = Game::new();
    assert_says(&examine(&game, &[("COZYVTT_EMAIL", &seed::email(seed::SPECTATOR))]).1, "spectator");
}

#[test]
fn a_wrong_address_is_found() {
    let game = Game::with(Options { prefix: "/vtt", ..Options::default() });
    let vacant = Vacant::new();
    for url in [&vacant.url, game.vtt.url().trim_end_matches("/vtt")] {
        let output = game.command(&["doctor"]).env("COZYVTT_URL", url).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_says(&text(&output.stdout), "COZYVTT_URL");
    }
}

#[test]
fn an_untrusted_certificate_is_found() {
    finds(&Game::with(Options { tls: true, ..Options::default() }), &[], "SSL_CERT_FILE");
}

#[test]
fn a_wrong_password_is_found_at_one_try() {
    let game = Game::new();
    finds(&game, &[("COZYVTT_PASSWORD", "guess")], "COZYVTT_PASSWORD");
    assert_eq!(game.count(LOGIN), 1);
}

#[test]
fn a_wrong_campaign_is_found() {
    finds(&Game::new(), &[("COZYVTT_CAMPAIGN_ID", "another-campaign")], "COZYVTT_CAMPAIGN_ID");
}

#[test]
fn a_blocked_socket_is_found() {
    let game = Game::new();
    game.table().blocks_sockets = true;
    finds(&game, &[], "WebSocket");
}
