system: ruins
rulings: {dodge_difficulty: 9}
conditions:
  poisoned: {lasts: 2 turns, modifiers: [{slot: attack, value: -2, when: cover}], on_turn_start: [{damage: 1d4}]}
weapons:
  mandibles:
    damage: 1d6
    on_hit: [{check: constitution, difficulty: 12, success: [], failure: [{condition: +poisoned}]}]
