"""Striking a game from its season, and starting a new season."""

from msgspec.structs import replace

from web.rooms.fields import choose
from web.rooms.form import Form
from web.rooms.room import Room


def strike(room: Room, form: Form) -> Room:
    """With `to` off, the game counts again."""
    game = choose(form["game"], {str(each): each for each in range(1, _unfinished_game(room))})
    struck = room.seasons.struck | {game} if form.is_on() else room.seasons.struck - {game}
    return replace(room, seasons=replace(room.seasons, struck=struck))


def start_new(room: Room, form: Form) -> Room:
    """It begins with the first game that is not over, so a second tap starts no further one."""
    first_games = tuple(sorted({*room.seasons.first_games, _unfinished_game(room)}))
    return replace(room, seasons=replace(room.seasons, first_games=first_games))


def _unfinished_game(room: Room) -> int:
    game = room.table.game
    return game.number + 1 if game.result else game.number
