"""Check a puzzle against the rules of fairness, sharing no code with the engine."""
