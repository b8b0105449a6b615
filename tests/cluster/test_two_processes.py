import copy
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle

import redis
from playwright.sync_api import expect

from blackjack_core import TWISTS, Name, Phase
from tests.support.browsers import Person
from tests.support.daily_forms import DailyPlayer
from tests.support.decks import deck
from tests.support.forms import next_form
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until, until_timers_bring
from web.history.recording import record
from web.rooms.codes import log_tag
from web.runtime import limits

LOW_HANDS = deck("2 3", "T 9", dealer="T 8", draws="4 5")


def at(process, guest):
    """The same browser, at one process in particular."""
    there = copy.copy(guest)
    there.server = process
    return there


def spread(cluster, guests):
    return [
        at(process, guest).connect() for process, guest in zip(cycle(cluster.processes), guests)
    ]


def wait_until_current(cluster, lines):
    def version(line):
        return line.catch_up()[-1]["frames"][-1]["marks"]["version"]

    until(lambda: {*map(version, lines)} == {cluster.room(lines[0].guest.code).version})


def test_simultaneous_bets_and_moves_each_count_once(cluster):
    ann, *_friends = guests = table_of(cluster, 7)
    lines = spread(cluster, guests)
    with ThreadPoolExecutor(7) as pool:
        for amount in range(1_000, 2_000, 100):
            assert not any(pool.map(lambda line, bet=amount: line.send("bet", amount=bet), lines))
            assert list(ann.get().chips.values()) == [100_000 - amount] * 7
        cluster.stack("2S 9S 9H 9D 9C 8S 8H 8D 2H 7S 7H 7D 7C 6S 6H 8C 3S 3H")
        ann.do("deal")
        tabs, hit = spread(cluster, [ann] * 6), ann.form("hit")
        answers = list(pool.map(lambda tab: tab.emit("command", hit), tabs))
    assert answers.count({}) == 1
    assert len(ann.get().cards("Ann")) == 3
    wait_until_current(cluster, lines)


def test_each_daily_form_sent_to_both_processes_at_once_counts_once(cluster):
    ann = DailyPlayer(cluster)
    both = [at(process, ann.guest) for process in cluster.processes]
    with ThreadPoolExecutor(2) as pool:
        for number in range(1, 11):
            for command in ("surrender", "next"):
                assert f"Hand {number} of 10" in ann.page.text
                form = ann.form(command)
                pages = list(pool.map(lambda it, form=form: it.post("/daily", form), both))
                assert [page.status for page in pages] == [200, 200]
                ann.page = next((page for page in pages if page.commands), pages[0])
    assert {there.get("/daily").select_one("[data-streak]").text for there in both} == {
        "1 day in a row"
    }


def test_a_match_runs_on_two_processes_and_outlives_one(cluster):
    ann, *_friends = guests = table_of(
        cluster, 4, preset="party", **{"party-decks": "6", "party-rounds": "5"}
    )
    cluster.stack(deck("T K", "T 9", "T 8", "T 7", dealer="Q 9"))
    lines = spread(cluster, guests)
    ann.do("deal")
    with ThreadPoolExecutor(4) as pool:
        for played in range(1, 6):
            assert not any(pool.map(lambda line: line.send("stand"), lines))
            if played == 3:
                cluster.processes[1].kill()
                lines = [at(cluster.processes[0], guest).connect() for guest in guests]
            if played < 5:
                assert not any(pool.map(lambda line: line.send("bet", amount=10_000), lines))
                until_timers_bring(cluster, ann.code, lambda room: room.table.is_in_play)
    places = ann.get().select("[data-place]")
    assert [int(each["data-chips"]) for each in places] == [141_000, 100_000, 59_000, 59_000]
    assert len(ann.get(ann.path + "/season").select(".season tbody tr")) == 4


def test_a_finale_and_its_season_reach_the_screens_of_both_processes(cluster):
    guests = table_of(cluster, 2, preset="party", **{"party-decks": "6", "party-rounds": "5"})
    for _ in range(4):
        deal(guests, deck("A K", "A Q", dealer="A T"), amount=10_000)
    lines = spread(cluster, guests)
    wait_until_current(cluster, lines)
    deal(guests, deck("T 9", "T 7", dealer="T 8"), amount=10_000)
    for line in lines:
        assert line.send("stand") == {}
    wait_until_current(cluster, lines)
    for line in lines:
        frames = [frame for update in line.updates for frame in update["frames"]]
        stages = [each["marks"]["finale"] for each in frames if "finale" in each.get("marks", {})]
        assert stages == ["no", "bets", "no", "card", "no"]
        assert 'data-points="2"' in "".join(
            each.get("parts", {}).get("season-so-far", "") for each in frames
        )


def test_every_twist_runs_on_two_processes_and_a_secret_choice_outlives_one(cluster):
    rules = {"party-decks": "6", "party-rounds": "30", "party-twists": "on"}
    ann, _bo, _cy = guests = table_of(cluster, 3, preset="party", **rules)
    room, chance, played = cluster.room(ann.code), random.Random(0), set()
    lines = dict(zip(room.people.members, spread(cluster, guests), strict=True))
    has_been_killed = False
    while len(played) < len(TWISTS) or room.table.is_in_play:
        name, fields = next_form(room, chance)
        if lines[name].emit("command", fields).get("reason") == "TOO_FAST":
            cluster.advance(1)
        room = cluster.room(ann.code)
        round_ = room.table.round
        played |= {round_.twist} if round_ and round_.twist else set()
        if round_ and round_.asked and round_.choices and not has_been_killed:
            cluster.processes[1].kill()
            cluster.processes[1].start()
            lines = dict(zip(lines, spread(cluster, guests), strict=True))
            assert cluster.room(ann.code).table.round.choices.items() >= round_.choices.items()
            has_been_killed = True
    wait_until_current(cluster, list(lines.values()))
    assert has_been_killed
    assert sum(seat.bankroll.profit for seat in room.table.seats) == -room.table.dealer_profit


def test_a_clock_runs_out_once_and_a_bot_moves_once(cluster):
    ann, _bo = guests = table_of(cluster, 2)
    ann.do("add-bot")
    deal(guests, deck("T 9", "9 9", "2 3", dealer="T 8", draws="4 K"))
    # The two clocks are not set in the same instant, which can make a process restart a timer.
    until_timers_bring(
        cluster, ann.code, lambda room: Name("Bo") not in room.table.round.yet_to_play
    )
    cluster.processes[0].kill()
    until(lambda: cluster.room(ann.code).table.phase is Phase.BETTING)
    room = cluster.room(ann.code)
    moves = [
        step.move for step in record(room.table.round, room.shuffles.on_the_felt, game=1).moves
    ]
    assert moves == ["skip", "skip", "hit", "hit", "stand"]


def test_who_is_away_and_who_stands_in_are_right_across_processes(cluster):
    ann, bo = table_of(cluster, 2)
    first, second, friend = spread(cluster, [ann, ann, bo])

    def time_passes_until(condition):
        until(
            lambda: (
                cluster.advance(0.05) or (friend.catch_up() and condition(cluster.room(ann.code)))
            ),
            60,
        )

    cy = Guest(cluster, ann.code)
    cy.do("sit", name="Cy")
    first.close()
    cluster.advance(31)
    time_passes_until(lambda room: second.catch_up() and room.present == (Name("Ann"), Name("Bo")))
    cluster.processes[1].kill()
    time_passes_until(lambda room: Name("Ann") not in room.present)
    cluster.advance(30)
    time_passes_until(lambda room: room.stand_in == Name("Bo"))


def test_limits_are_counted_across_processes(cluster):
    guests = cycle(Guest(process, "AAAAAAAAAA") for process in cluster.processes)
    statuses = [next(guests).get().status for _ in range(limits.WRONG_CODES.most + 1)]
    assert statuses[-2:] == [404, 429]


def test_players_carry_on_when_their_process_is_killed(cluster, browser):
    guests = table_of(cluster, 2)
    deal(guests, LOW_HANDS)
    with closing(Person(browser, cluster)) as ann:
        ann.allowed_errors = ["WebSocket", "ERR_", "400", "502"]
        ann.be(guests[0]).tap("hit")
        expect(ann.cards("Ann")).to_have_count(3)
        (hers,) = [
            each for each in cluster.processes if f"{log_tag(ann.code)}: created" in each.log
        ]
        hers.kill()
        guests[1].do("say", text="still here")
        ann.is_current()
        ann.tap("hit")
        expect(ann.cards("Ann")).to_have_count(4)


def test_play_goes_on_through_a_restart_of_redis(cluster):
    ann, _bo = guests = table_of(cluster, 2)
    deal(guests, LOW_HANDS)
    lines = spread(cluster, guests)
    for change in (cluster.redis.stop, cluster.redis.start):
        change()
        assert lines[0].send("hit") == {}
        wait_until_current(cluster, lines)
    assert len(ann.get().cards("Ann")) == 4
    assert len(cluster.room(ann.code).present) == 2


def test_a_change_reaches_the_other_process_through_redis(cluster):
    for process in cluster.processes:
        process.settings["polls"] = False  # Polling the database would hide a broken receiver.
        process.restart()
    with redis.Redis.from_url(cluster.redis.url) as client:
        (name,) = until(client.pubsub_channels)
        until(lambda: client.pubsub_numsub(name) == [(name, 2)])
    lines = spread(cluster, table_of(cluster, 2))
    for line in lines:
        line.send("bet", amount=1_000)
        wait_until_current(cluster, lines)
    for process in cluster.processes:
        del process.settings["polls"]
        process.kill()


def test_starting_another_process_restarts_no_clock(cluster):
    ann, _bo = guests = table_of(cluster, 2)
    deal(guests, LOW_HANDS)
    deadlines = cluster.room(ann.code).deadlines
    cluster.processes[1].restart()
    assert cluster.room(ann.code).deadlines == deadlines


def test_moves_are_refused_clearly_while_postgresql_restarts(cluster, postgresql):
    ann, _bo = guests = table_of(cluster, 2)
    deal(guests, LOW_HANDS)
    lines, decision = spread(cluster, guests), ann.form("hit")["decision"]
    postgresql.stop()
    try:
        assert lines[0].send("hit", decision=decision)["reason"] == "STORE_FAILED"
        assert ann.get("/healthz").status == 503
    finally:
        postgresql.start()
    cluster.engine.dispose()
    until(lambda: lines[0].send("hit", decision=decision) == {})
    wait_until_current(cluster, lines)
    assert len(ann.get().cards("Ann")) == 3
    assert ann.get("/healthz").status == 200


def test_a_tv_at_one_process_is_paired_from_another(cluster):
    (ann,), (first, second) = table_of(cluster, 1), cluster.processes
    tv = Guest(first)
    waiting = tv.get("/tv")
    code = waiting.select_one("[data-pairing-code]").text
    in_korean = {"Accept-Language": "ko"}
    assert at(second, ann).post(ann.path + "/pair", {"tv": code}, headers=in_korean).status == 200
    page = tv.get(waiting.url.removeprefix(first.url))
    assert (page.chips, page.html["lang"]) == ({"Ann": 100_000}, "ko")
