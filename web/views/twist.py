"""A twist on the felt, up to the end of play: its announcement, its question and what is at stake.

The words and pictures are in `templates/twists/`, and no view knows one twist from another.
"""

from blackjack_core import Name, Phase, SeenRound, Value
from blackjack_core.twists.rivalry import next_players
from web.rooms.actions import may
from web.rooms.people import Role
from web.rooms.room import Room
from web.views.felt import HandView, hand_views
from web.views.part import NOTHING, Marks, Part, Parts
from web.views.twist_badges import marked_hands
from web.views.twist_facts import Facts, Person, Told


class Option(Value, frozen=True):
    """A choice that is a player, with what choosing them would pay."""

    who: Person
    hand: HandView
    prize: int


class TwistAnnouncementView(Part, frozen=True):
    facts: Facts


class TwistReminderView(Part, frozen=True):
    """The announcement's sentence, while bets are taken."""

    facts: Facts


class TwistQuestionView(Part, frozen=True):
    facts: Facts
    # The decision to answer, which is None once I have answered and during a pause.
    decision: int | None
    chosen: str | None
    choices: tuple[str, ...]
    my_hand: HandView
    next_hand: HandView
    options: tuple[Option, ...]


class TwistInPlayView(Part, frozen=True):
    facts: Facts
    # Others are answering the question.
    is_asking: bool
    # The player whom I chose.
    option: Option | None
    # What I was told. While I decide, the dock shows that instead.
    told: Told | None


class TwistOfferView(Part, frozen=True):
    pass


_NO_TWIST: Parts = {"twist": NOTHING, "twist-offer": NOTHING}
_OFFER: Parts = {**_NO_TWIST, "twist-offer": TwistOfferView()}


def twist_parts(room: Room, me: Name | None, role: Role, marks: Marks) -> Parts:
    """`marks` say whether this viewer is still at the last result, or at the announcement."""
    table = room.table
    if table.twist and marks["result"] == "no":
        return {**_NO_TWIST, "twist": _twist_view(room, me, marks["announcing"] == "yes")}
    is_offered = table.is_in_lobby and not table.rules.twists and may(role, "add-twists")
    return _OFFER if is_offered else _NO_TWIST


def _twist_view(room: Room, me: Name | None, is_announcing: bool) -> Part:
    table, facts = room.table, Facts.of(room, me)
    if not table.is_in_play:
        return TwistAnnouncementView(facts) if is_announcing else TwistReminderView(facts)
    round_, is_asking = table.round_in_play.seen_by(me), table.phase is Phase.TWIST
    if not (me and me in round_.players):
        return TwistInPlayView(facts, is_asking, None, None)
    if is_asking and (round_.decision or round_.own_choice is not None):
        return _question_view(room, round_, me, facts)
    chosen = _options(room, round_, (round_.choices.get(me, ""),))
    told = None if round_.players[me].is_deciding else Told.of(round_, room.people, me)
    return TwistInPlayView(facts, is_asking, next(iter(chosen), None), told)


def _question_view(room: Room, round_: SeenRound, me: Name, facts: Facts) -> TwistQuestionView:
    choices = round_.twist.choices_for(room.table.round_in_play, me)
    return TwistQuestionView(
        facts=facts,
        decision=round_.decision.id if round_.decision and not room.options.paused else None,
        chosen=round_.own_choice,
        choices=choices,
        my_hand=marked_hands(round_, me)[0],
        next_hand=marked_hands(round_, next_players(round_.players)[me])[0],
        options=_options(room, round_, choices),
    )


def _options(room: Room, round_: SeenRound, choices: tuple[str, ...]) -> tuple[Option, ...]:
    twist = round_.twist
    return tuple(
        Option(
            who=Person.of(room.people, name),
            hand=hand_views(played, 0)[0],
            prize=twist.prize(played.player.first_two, round_.rules),
        )
        for name, played in round_.players.items()
        if twist.asks_for_a_player and name.text in choices
    )
