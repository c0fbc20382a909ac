"""The editor of a character's sheet. It is the workshop's form, opened on a record that is in play.

| Module | Job |
|---|---|
| `subjects` | whose sheet is open, and what its editor may see of it |
| `drafts`, `form` | a sheet as a draft; the form for that |
| `merging` | what has been typed, laid over what has happened to the sheet since |
| `changes`, `review` | the edits that lead from one form to another; their faults and their outcome |
| `gifts` | what the game can give, shelf by shelf |
"""
