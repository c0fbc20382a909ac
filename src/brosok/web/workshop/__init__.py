"""The game master's editor of the catalogue. Its forms are read off the records' declarations.

| Module | Job |
|---|---|
| `subjects` | what is being edited: a new entry, a copy, an entry as it stands, or the rulings |
| `drafts` | what has been typed, as a tree; from a posted form, or from an entry's figures |
| `parts`, `layout`, `offers` | the form for a draft; which fields are in view; the names on offer |
| `review` | a filled-in form as a pack, and its faults by field |
| `trials` | sample reports and odds for an entry that is not yet saved |
"""
