# The games, in the launcher's order.
quarters_game(top CyberTop)
quarters_game(pour PourDecisions sand)
quarters_game(sweeper DungeonSweeper minefield)
quarters_game(pong Pong)
quarters_game(mines Classic minefield)
