"""What asks the solver: hints, odds, the adviser and no-guess deals. Loaded when first wanted."""
