"""What leaves a campaign, as one viewer may see it."""
