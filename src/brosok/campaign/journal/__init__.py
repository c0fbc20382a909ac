"""The file that a campaign is kept in."""
