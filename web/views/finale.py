"""A match's last round as frames: the secret bets before its cards, and a slow dealer after."""

from collections.abc import Iterator

from msgspec.structs import replace

from blackjack_core import Name
from web.views import endings
from web.views.cues import Cued
from web.views.dealers_turn import for_the_page_of
from web.views.endings import EndingsView, LastCardView
from web.views.frame import Frame
from web.views.part import Parts
from web.views.scene import Scene
from web.views.secret_bets import SecretBets

# How long the first chances stay up. A result that is already sure is quicker to read.
_CHANCES_MS, _NO_CONTEST_MS = 4_500, 2_000
# Each of the dealer's cards lands, and then the chances follow it.
_CARD_MS, _NEW_CHANCES_MS = 550, 950
_RESULT_MS = 4_000
# The lists of everyone's chips, which the podium puts out of sight.
_STANDINGS = ("standings", "leaderboard")


def after_the_bets(scene: Scene, me: Name | None, from_the_deal: list[Cued]) -> list[Cued]:
    """The same frames, with one before them for each secret bet."""
    (dealt, _cards), (last, _cues), ids = from_the_deal[0], from_the_deal[-1], scene.seat_ids
    seats = {name: (id_, last.parts[id_]) for name, id_ in ids.items() if name}
    bets: list[Cued] = [
        (for_the_page_of(last, frame), [("stake", ids[name], "bet")])
        for name, frame in SecretBets(scene.room, seats).frames(me, dealt.parts["progress"])
    ]
    return [*bets, *from_the_deal]


def with_a_slow_dealer(scene: Scene, round_end: list[Cued]) -> list[Cued]:
    """`round_end` has the last move, each of the dealer's cards, the result and the podium."""
    (played, moves), *cards, (result, payouts), (podium, reactions) = round_end
    standings = {id_: podium.parts[id_] for id_ in _STANDINGS if id_ in podium.parts}
    if not podium.marks["mine"]:  # An onlooker's bar would say who "leads" a match that is won.
        standings["progress"] = LastCardView()
    return [
        (Frame(played.parts, played.marks | {"finale": "no"}), moves),
        *_card_by_card(scene, cards),
        (Frame(result.parts | standings, result.marks, _RESULT_MS), payouts),
        (podium, reactions),
    ]


def _card_by_card(scene: Scene, cards: list[Cued]) -> Iterator[Cued]:
    """The chances have frames of their own, or they would give away a card that is in the air."""
    views = [endings.endings_view(each, scene.looks) for each in scene.outlooks[:-1]]
    if views:
        first = replace(views.pop(0), is_announced=True)
        yield _showing(first, _CHANCES_MS if first.prospects[1:] else _NO_CONTEST_MS)
    views.append(endings.decided(scene.outlooks, scene.looks))
    for (card, cues), view in zip(cards, views, strict=True):
        yield Frame(card.parts, card.marks, _CARD_MS), cues
        yield _showing(view, _NEW_CHANCES_MS)


def _showing(view: EndingsView, linger_ms: int) -> Cued:
    parts: Parts = {"endings": view, "progress": LastCardView()}
    return Frame(parts, {"finale": "card"}, linger_ms), []
