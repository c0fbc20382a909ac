"""Running what a game master wrote as data: formulas, steps, values, conditions, abilities and triggers.

It meets chance only through the context, so reports, undo, exact odds and forecasts need no code of their own.

| Module | Job |
|---|---|
| `index`, `sources` | what a name means in a catalogue; whose effects a character bears |
| `fields`, `operands`, `evaluation` | a formula's names as numbers; its value and its working |
| `values`, `timers` | changing a sheet |
| `outcomes`, `translation` | what was done, and a formula, in words |
| `game_rules` | running a game's own rule under homebrew's modifiers |
| `run`, `decisions`, `changes`, `interpreter` | the state of a list of steps; what each kind of step does |
| `triggers`, `abilities`, `using`, `tactics` | when steps run |
| `rolls`, `rows` | a formula that is typed at the table; the steps of a random table's row |
"""
