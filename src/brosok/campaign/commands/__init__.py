"""The path of a command: reading, permission, the transaction, and what waits. It imports no verb."""
