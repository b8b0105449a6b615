import pytest

from blackjack_core import PARTY, Name, Refusal
from tests.support.evening import Evening
from web.config import assets
from web.rooms.chat import Reaction
from web.rooms.looks import PEOPLES_FACES, Colour, Face, Look
from web.text.looks import picture_words
from web.views.standings import looks_by_name


def test_twelve_people_get_twelve_faces_and_twelve_colours():
    looks = looks_by_name(Evening(12, PARTY).room).values()
    assert len({look.face for look in looks}) == len({look.colour for look in looks}) == 12


def test_a_change_shows_to_everyone_and_changes_nobody_else():
    evening = Evening(3)
    before = looks_by_name(evening.room)
    evening.do("bo", "say", text="hello")
    evening.do("bo", "look", face="whale", colour="white")
    assert looks_by_name(evening.room) == before | {"Bo": Look(Face.WHALE, Colour.WHITE)}
    shown = evening.page("ann").select("[data-emoji=whale][data-colour=white]")
    assert {face.find_parent(id=True)["id"].split("-")[0] for face in shown} >= {
        "seat",
        "player",
        "line",
    }


def test_nobody_can_pass_for_a_friend_or_a_bot():
    evening = Evening(2)
    evening.do("ann", "add-bot")
    anns = evening.room.people.look_of(Name("Ann"))
    assert evening.room.people.look_of(Name("Robo")).face is Face.ROBOT
    with pytest.raises(Refusal, match="LOOK_TAKEN"):
        evening.do("bo", "look", face=anns.face, colour=anns.colour)
    with pytest.raises(Refusal, match="BAD_REQUEST"):
        evening.do("bo", "look", face="robot", colour="red")


def test_a_full_table_of_bots_has_no_two_faces_alike_and_none_that_a_person_could_have():
    evening = Evening(1, PARTY)
    for _ in range(11):
        evening.do("ann", "add-bot")
    faces = {evening.room.people.look_of(name).face for name in evening.room.bots}
    assert (len(faces), faces & set(PEOPLES_FACES)) == (11, set())


def test_every_face_colour_and_reaction_has_its_picture_and_its_words():
    reactions, styles = [each.value for each in Reaction], assets.text_of("table.css")
    assert all(assets.text_of(f"emoji/{each}.svg") for each in (*Face, *reactions))
    assert all(f"[data-colour={each}]" in styles for each in Colour)
    assert all(picture_words(each) for each in (*PEOPLES_FACES, *Colour, *reactions))


def test_someone_who_comes_back_gives_up_a_look_that_a_player_has_taken_meanwhile():
    evening = Evening(2)
    bos = evening.room.people.look_of(Name("Bo"))
    evening.do("bo", "leave")
    evening.do("ann", "look", face=bos.face, colour=bos.colour)
    looks = looks_by_name(evening.do("bo", "sit", name="Bo"))
    assert looks["Ann"] == bos
    assert (looks["Bo"].face != bos.face, looks["Bo"].colour != bos.colour) == (True, True)
