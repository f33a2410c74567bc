# The games, in the launcher's order.
quarters_game(top CyberTop)
quarters_game(pong Pong)
