"""The engine places words and draws filler. It knows nothing of Qt, threads or clocks."""
