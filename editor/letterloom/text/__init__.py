"""Letters, languages, alphabets and blocked words."""
