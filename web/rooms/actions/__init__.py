"""Every command that a form can send: what it does, and who may send it."""

from collections.abc import Callable
from dataclasses import dataclass

from blackjack_core import Move, Reason, require
from web.rooms.actions import bots, chat, claims, hosting, playing, seating
from web.rooms.request import Request, choose
from web.rooms.room import Role, Room
from web.text.reasons import WebReason


@dataclass(frozen=True)
class Action:
    # None in place of a room is the end of it.
    carry_out: Callable[[Room, Request], Room | None]
    needs: Role
    # Such an action counts only for the question that was on the sender's screen.
    answers_decision: bool = False


ACTIONS = {
    "sit": Action(seating.sit, Role.WATCHER),
    "claim": Action(claims.claim, Role.WATCHER),
    "unclaim": Action(claims.take_back, Role.WATCHER),
    "sit-out": Action(seating.sit_out, Role.PLAYER),
    "sit-in": Action(seating.sit_in, Role.PLAYER),
    "leave": Action(seating.leave, Role.PLAYER),
    "bet": Action(playing.bet, Role.PLAYER),
    "withdraw": Action(playing.withdraw, Role.PLAYER),
    "rebuy": Action(playing.rebuy, Role.PLAYER),
    **{move.value: Action(playing.move, Role.PLAYER, answers_decision=True) for move in Move},
    "say": Action(chat.say, Role.PLAYER),
    "react": Action(chat.react, Role.PLAYER),
    "deal": Action(playing.deal, Role.STAND_IN, answers_decision=True),
    "skip": Action(playing.skip, Role.STAND_IN, answers_decision=True),
    "pause": Action(hosting.pause, Role.STAND_IN),
    "resume": Action(hosting.resume, Role.STAND_IN),
    "approve": Action(claims.approve, Role.STAND_IN),
    "turn-down": Action(claims.turn_down, Role.STAND_IN),
    "remove": Action(seating.remove, Role.HOST),
    "hand-over": Action(hosting.hand_over, Role.HOST),
    "clock": Action(hosting.set_clock, Role.HOST),
    "auto-deal": Action(hosting.switch("auto_deal"), Role.HOST),
    "lock": Action(hosting.switch("locked"), Role.HOST),
    "hints": Action(hosting.switch("hints"), Role.HOST),
    "add-bot": Action(bots.add, Role.HOST),
    "rules": Action(hosting.change_rules, Role.HOST),
    "new-game": Action(hosting.new_game, Role.HOST),
    "delete": Action(hosting.delete, Role.HOST),
}


def may(role: Role, command: str) -> bool:
    return role >= ACTIONS[command].needs


def perform(room: Room, request: Request) -> Room | None:
    action = choose(request["command"], ACTIONS)
    role = room.role_of(request.browser)
    require(role >= min(action.needs, Role.PLAYER), Reason.NOT_SEATED)
    require(role >= action.needs, WebReason.HOST_ONLY)
    # Carrying out changes nothing yet, and its own refusals say more than "too late".
    after = action.carry_out(room, request)
    is_current = request["decision"] == str(room.decision)
    require(is_current or not action.answers_decision, WebReason.MOVED_ON)
    return after
