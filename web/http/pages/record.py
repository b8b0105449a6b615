"""The record of the night: the recap, the history, each round, and their downloads."""

from collections import Counter
from io import BytesIO

import msgspec
from flask import Blueprint, Response, abort, render_template, request, send_file

from blackjack_core import Card, Name, Table
from web.history.chart import HEIGHT, WIDTH, chart
from web.history.ledger import ledger_csv
from web.history.recap import awards
from web.history.replay import replay
from web.history.round_record import RoundRecord
from web.http.guards.admission import admit
from web.http.pages.links import site_url
from web.rooms.room import Room
from web.services import services
from web.views import felt, panels

ROUNDS_PER_PAGE = 20

blueprint = Blueprint("record", __name__, url_prefix="/t/<code>")


@blueprint.get("/recap")
def recap(code: str) -> str:
    room, history = admit(code), services().history
    totals, bots = history.totals(room), {n.text for n, m in room.members.items() if m.is_bot}
    names = [each.name for each in totals]
    return render_template(
        "recap.html",
        code=room.code,
        site=site_url(),
        rounds=room.rounds_settled - room.first_round + 1,
        standings=panels.players_view(room),
        totals=totals,
        bots=bots,
        awards=awards([each for each in totals if each.name not in bots]),
        chart=chart(names, history.results(room, "number", "name", "profit")) if names else None,
        size=(WIDTH, HEIGHT),
    )


@blueprint.get("/ledger.csv")
def ledger(code: str) -> Response:
    results = services().history.results(admit(code), "number", "name", "stake", "profit")
    return _download(ledger_csv(results), "blackjack-ledger.csv", "text/csv")


@blueprint.get("/rounds")
def rounds(code: str) -> str:
    room = admit(code)
    last = min(max(request.args.get("until", room.rounds_settled, int), 1), room.rounds_settled)
    return render_template(
        "rounds.html",
        code=room.code,
        records=services().history.records(room.code, last - ROUNDS_PER_PAGE + 1, last),
        older=last - ROUNDS_PER_PAGE if last > ROUNDS_PER_PAGE else None,
        newer=last + ROUNDS_PER_PAGE if last < room.rounds_settled else None,
    )


@blueprint.get("/rounds/<int:number>")
def one_round(code: str, number: int) -> str:
    room = admit(code)
    record = _record(room, number)
    tables = replay(record)
    steps = zip(record.moves, tables, tables[1:], strict=False)
    ended = tables[-1].round
    assert ended
    assert ended.settlement
    return render_template(
        "round.html",
        code=room.code,
        record=record,
        dealer=felt.dealer_view(tables[-1]),
        hands=[felt.hand_views(ended, p, ended.settlement.players[p.name]) for p in ended.players],
        moves=[
            (step, before.waiting_for, _new_cards(step.player, before, after))
            for step, before, after in steps
        ],
        is_latest=number == room.rounds_settled,
    )


@blueprint.get("/rounds/<int:number>.json")
def round_file(code: str, number: int) -> Response:
    text = msgspec.json.format(msgspec.json.encode(_record(admit(code), number)))
    return _download(text + b"\n", f"blackjack-round-{number}.json", "application/json")


def _record(room: Room, number: int) -> RoundRecord:
    if not 1 <= number <= room.rounds_settled:
        abort(404)
    return services().history.records(room.code, number, number)[0]


def _new_cards(player: str | None, before: Table, after: Table) -> list[Card]:
    def held(table: Table) -> Counter[Card]:
        spots = table.round.by_name[Name(player)].spots if table.round and player else ()
        return Counter(card for spot in spots for card in spot.hand.cards)

    return list((held(after) - held(before)).elements())


def _download(content: bytes, name: str, mimetype: str) -> Response:
    return send_file(BytesIO(content), mimetype, as_attachment=True, download_name=name)
