"""Controls, icons and dialogs that the panels share."""
