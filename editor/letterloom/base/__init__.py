"""What every other part builds on: errors, limits, messages, files and resources."""
