"""Faces, colours and reactions in words, by their stored values. Screen readers say these."""

from web.text.i18n import N_, gettext

_WORDS = {
    "fox": N_("Fox"),
    "panda": N_("Panda"),
    "tiger": N_("Tiger"),
    "frog": N_("Frog"),
    "octopus": N_("Octopus"),
    "owl": N_("Owl"),
    "rabbit": N_("Rabbit"),
    "bear": N_("Bear"),
    "penguin": N_("Penguin"),
    "lion": N_("Lion"),
    "koala": N_("Koala"),
    "cat": N_("Cat"),
    "dog": N_("Dog"),
    "monkey": N_("Monkey"),
    "pig": N_("Pig"),
    "unicorn": N_("Unicorn"),
    "wolf": N_("Wolf"),
    "whale": N_("Whale"),
    "orange": N_("Orange"),
    "blue": N_("Blue"),
    "yellow": N_("Yellow"),
    "green": N_("Green"),
    "pink": N_("Pink"),
    "violet": N_("Violet"),
    "mint": N_("Mint"),
    "sand": N_("Sand"),
    "indigo": N_("Indigo"),
    "red": N_("Red"),
    "lime": N_("Lime"),
    "white": N_("White"),
    "nice": N_("Nice!"),
    "fire": N_("On fire!"),
    "ouch": N_("Ouch!"),
    "laugh": N_("Ha ha!"),
    "luck": N_("Good luck"),
    "thanks": N_("Thanks"),
}


def picture_words(value: str) -> str:
    return gettext(_WORDS[value])
