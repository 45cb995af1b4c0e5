"""Turn typed text into a grid's letters, and know each language's alphabet and blocked words."""
