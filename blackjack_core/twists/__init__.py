"""Twists: rounds of a match in which friends matter to each other's game. Each is one file."""

from blackjack_core.twists.back_a_friend import BackAFriend
from blackjack_core.twists.bounty import Bounty
from blackjack_core.twists.forehead import Forehead
from blackjack_core.twists.open_dealer import OpenDealer
from blackjack_core.twists.pass_it_on import PassItOn
from blackjack_core.twists.showdown import Showdown
from blackjack_core.twists.twist import NO_TWIST, Twist

TWISTS = (Showdown(), Forehead(), PassItOn(), Bounty(), BackAFriend(), OpenDealer())
BY_NAME = {twist.text: twist for twist in (NO_TWIST, *TWISTS)}

__all__ = ["BY_NAME", "NO_TWIST", "TWISTS", "Twist"]
