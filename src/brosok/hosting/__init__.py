"""What the doors share: founding campaigns, seats and invitations, and rate limits."""
