"""What each page says, as blocks whose wording is settled. Nothing here is measured."""
