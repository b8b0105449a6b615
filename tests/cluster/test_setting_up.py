from tests.support.commands import blackjack
from tests.support.daemons import Redis
from tests.support.daily_forms import DailyPlayer
from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.server import free_port


def refusal(*options, **environment):
    done = blackjack("serve", "--host", "127.0.0.1", "--port", 0, *options, **environment)
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 1), done.stdout
    return done.stdout


def test_a_process_that_could_not_keep_in_step_is_refused(cluster):
    shared = ("--database", cluster.database, "--redis", cluster.redis.url)
    assert "not the key" in refusal(*shared, BLACKJACK_SECRET_KEY="another key, just as long")
    assert "the same --redis" in refusal(*shared[:2])
    with Redis() as other:
        assert "a different Redis" in refusal(*shared[:3], other.url)
    assert "Cannot use Redis" in refusal(*shared[:3], other.url)


class OldRedis(Redis):
    def command(self):
        return [*super().command(), "--rename-command", "GETEX", ""]


def test_a_redis_that_is_too_old_is_named_as_that(postgresql):
    with OldRedis() as old:
        assert "need 6.2" in refusal("--database", postgresql.new_database(), "--redis", old.url)


def test_settings_that_cannot_work_are_refused(own_server):
    assert "--redis needs --database" in refusal("--redis", "redis://127.0.0.1:1")
    assert "16 characters" in refusal(BLACKJACK_SECRET_KEY="short")
    assert "Another blackjack server" in refusal("--data-dir", own_server.data_dir)
    unreachable = refusal("--database", f"postgresql://me:hunter2@127.0.0.1:{free_port()}/x")
    assert ("Cannot use the database" in unreachable, "hunter2" in unreachable) == (True, False)


def test_one_command_moves_tables_seats_and_history_to_postgresql(own_server, postgresql):
    (ann,) = table_of(own_server, 1)
    deal([ann], deck("A K", dealer="T 8"))
    decision = deal([ann], deck("T 9", dealer="T 8")).select_one("[name=decision]")["value"]
    (daily := DailyPlayer(own_server, ann)).play("stand")
    database = postgresql.new_database()
    move = ("move-to-postgresql", "--data-dir", own_server.data_dir, "--database", database)
    assert "Stop it" in blackjack(*move).stdout
    own_server.kill()
    assert "Tables copied: 1" in blackjack(*move).stdout
    assert "already has tables" in blackjack(*move).stdout
    own_server.settings["database"] = database
    own_server.start()
    assert ann.do("stand", decision=decision).chips == {"Ann": 102_500}
    assert "Hand 2 of 10" in daily.play("next").text
    assert len(ann.get(ann.path + "/rounds").select(".rounds a")) == 2
    assert "Profit over 2 rounds" in ann.get(ann.path + "/recap").text
