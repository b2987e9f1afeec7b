"""Other people's bots: loading one, refereeing its moves, and scoring it beside the adviser."""
