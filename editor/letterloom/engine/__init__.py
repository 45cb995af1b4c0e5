"""Places words and draws filler. Knows nothing of Qt, threads or clocks."""
