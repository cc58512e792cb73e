//! Homeservers that page differently from Synapse, or whose clocks are ahead.

use super::rig::{Gate, Hall, Kind, Paging, in_thread, text};
use crate::support::{DAY, eventually};

#[tokio::test]
async fn a_gap_is_read_whole_however_the_homeserver_pages() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let table = hall.game(room, "").await;
    let gate = Gate::before(&hall.synapse).await;
    let moves = ["a2-a3", "a7-a6", "c2-c3", "c7-c6", "e2-e3", "e7-e6", "g2-g3", "g7-g6"];
    for (round, paging) in Paging::ALL.into_iter().enumerate() {
        hall.assert_ignored(&hall.cat, room, text("still here")).await;
        hall.club.bot.kill();
        hall.ann.send(room, in_thread(&table.thread, moves[2 * round])).await;
        let last = hall.ben.send(room, in_thread(&table.thread, moves[2 * round + 1])).await;
        gate.page_as(paging);
        hall.restart_behind(&gate).await;
        assert_eq!(hall.answers_to(&hall.ben, &last).await.len(), 2, "{paging:?}");
        assert_eq!(hall.moves(1).await, moves[..2 * round + 2], "{paging:?}");
    }
    hall.close().await;
}

#[tokio::test]
async fn old_commands_are_not_run_again_once_their_ids_are_pruned() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let table = hall.game(room, "").await;
    hall.say_at(&hall.ann, &table, "!draw").await;
    hall.say_at(&hall.ann, &table, "e2-e4").await;
    hall.say_at(&hall.ben, &table, "a7-a6").await;
    hall.say_at(&hall.ben, &table, "!draw").await;
    let gate = Gate::before(&hall.synapse).await;
    // The second time, only the room's cursor is left.
    for kept in [2, 0] {
        for paging in Paging::ALL {
            for _ in 0..2 {
                hall.assert_ignored(&hall.cat, room, text("a week of talk")).await;
            }
            hall.club.bot.kill();
            let pruning = format!(
                "DELETE FROM events; DELETE FROM matrix_events WHERE serial NOT IN (
                     SELECT serial FROM matrix_events ORDER BY serial DESC LIMIT {kept})"
            );
            hall.club.database.execute(&pruning).await;
            let asked = hall.cat.send(room, text("!games")).await;
            gate.page_as(paging);
            hall.restart_behind(&gate).await;
            assert_eq!(hall.answers_to(&hall.cat, &asked).await.len(), 1, "{paging:?}");
            assert_eq!(hall.club.database.count("events").await, 1, "{paging:?}");
        }
    }
    assert_eq!(hall.club.database.count("games WHERE ended_at IS NULL").await, 1);
    hall.close().await;
}

#[tokio::test]
async fn a_move_that_is_dated_in_the_future_counts_as_sent_now() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let table = hall.game(room, "").await;
    let gate = Gate::before(&hall.synapse).await;
    gate.date_ahead(&hall.ann.id, 400 * DAY);
    hall.restart_behind(&gate).await;
    hall.ann.send(room, in_thread(&table.thread, "e2-e4")).await;
    eventually("the move is played", async || hall.moves(1).await.len() == 1).await;
    for ahead in ["games WHERE changed_at > app_now()", "events WHERE sent_at > app_now()"] {
        assert_eq!(hall.club.database.count(ahead).await, 0, "{ahead}");
    }
    hall.delivered().await;
    hall.say_at(&hall.ben, &table, "a7-a6").await.says("ben played");
    hall.close().await;
}
