"""What runs for as long as the server does: the room manager, timers, presence and limits."""
