"""The editor: document, runs, models, views, actions and window."""
