"""What a campaign keeps: who is at the table, the table's state, entries, and how they are encoded."""
