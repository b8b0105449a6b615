"""Every command that a form can send: what it does, and who may send it."""

from collections.abc import Callable

from blackjack_core import TWISTS, Move, Reason, Value, require
from web.rooms.actions import (
    bots,
    chat,
    hosting,
    learning,
    looks,
    moving_seats,
    playing,
    rematch,
    seasons,
    seat_requests,
    seating,
)
from web.rooms.attendance import with_touch
from web.rooms.fields import choose
from web.rooms.form import Form
from web.rooms.people import Role
from web.rooms.room import Room
from web.text.reasons import WebReason


class Action(Value, frozen=True):
    # Returns the new room, or None to delete the table. It makes every check before it draws a
    # card, so that a refusal takes no longer for one unseen card than for another.
    carry_out: Callable[[Room, Form], Room | None]
    needs: Role
    # It is part of the play, and so is refused during a pause.
    is_play: bool = False


ACTIONS = {
    "sit": Action(seating.sit, Role.WATCHER),
    "claim": Action(seat_requests.ask, Role.WATCHER),
    "unclaim": Action(seat_requests.cancel, Role.WATCHER),
    "approve": Action(seat_requests.approve, Role.WATCHER),
    "approve-all": Action(seat_requests.approve_all, Role.PLAYER),
    "turn-down": Action(seat_requests.turn_down, Role.WATCHER),
    "take-back": Action(moving_seats.take_back, Role.WATCHER),
    "here": Action(seating.show_presence, Role.PLAYER),
    "sit-out": Action(seating.sit_out, Role.PLAYER),
    "sit-in": Action(seating.sit_in, Role.PLAYER),
    "leave": Action(seating.leave, Role.WAITING),
    "next-bet": Action(playing.go_on_to_bet, Role.PLAYER),
    "bet": Action(playing.bet, Role.PLAYER, is_play=True),
    "bet-target": Action(playing.bet_target, Role.PLAYER, is_play=True),
    "cut": Action(playing.cut, Role.PLAYER),
    "withdraw": Action(playing.withdraw, Role.PLAYER, is_play=True),
    "rebuy": Action(playing.rebuy, Role.PLAYER, is_play=True),
    **{move.value: Action(playing.move, Role.PLAYER, is_play=True) for move in Move},
    **{
        twist.question: Action(playing.answer_twist, Role.PLAYER, is_play=True)
        for twist in TWISTS
        if twist.question
    },
    "ahead": Action(playing.choose_ahead, Role.PLAYER, is_play=True),
    "coach": Action(learning.set_coach, Role.PLAYER),
    "counting": Action(learning.set_counting, Role.PLAYER),
    "count": Action(learning.answer_quiz, Role.PLAYER),
    "say": Action(chat.say, Role.WAITING),
    "react": Action(chat.react, Role.WAITING),
    "look": Action(looks.change, Role.WAITING),
    "deal": Action(playing.deal, Role.STAND_IN, is_play=True),
    "skip": Action(playing.skip, Role.STAND_IN, is_play=True),
    "rematch": Action(rematch.keep_seats, Role.STAND_IN),
    "rotate": Action(rematch.rotate, Role.STAND_IN),
    "pause": Action(hosting.pause, Role.STAND_IN),
    "resume": Action(hosting.resume, Role.PLAYER),
    "remove": Action(seating.remove, Role.HOST),
    "free-seats": Action(seating.free_seats, Role.HOST),
    "let-back": Action(seating.let_back, Role.HOST),
    "hand-over": Action(hosting.hand_over, Role.HOST),
    "clock": Action(hosting.set_clock, Role.HOST),
    "auto-deal": Action(hosting.switch("auto_deal"), Role.HOST),
    "lock": Action(hosting.switch("locked"), Role.HOST),
    "hints": Action(hosting.switch("hints"), Role.HOST),
    "add-bot": Action(bots.add, Role.HOST),
    "rules": Action(hosting.change_rules, Role.HOST),
    "add-twists": Action(hosting.add_twists, Role.HOST),
    "title": Action(hosting.set_title, Role.HOST),
    "last-round": Action(hosting.call_last_round, Role.HOST),
    "new-game": Action(hosting.new_game, Role.HOST),
    "strike": Action(seasons.strike, Role.HOST),
    "new-season": Action(seasons.start_new, Role.HOST),
    "delete": Action(hosting.delete, Role.HOST),
}


def may(role: Role, command: str) -> bool:
    return role >= ACTIONS[command].needs


def perform(room: Room, form: Form) -> Room | None:
    action = choose(form["command"], ACTIONS)
    room = with_touch(room, form.browser)
    role = room.role_of(form.browser)
    require(role >= action.needs, Reason.NOT_SEATED if role < Role.PLAYER else WebReason.HOST_ONLY)
    require(not (action.is_play and room.options.paused), WebReason.PAUSED)
    return action.carry_out(room, form)
