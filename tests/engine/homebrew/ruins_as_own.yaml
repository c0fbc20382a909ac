# Steel Ruins' plain attack, written with no Python.
system: own
rulings: {hp: 30}
catalogue:
  values:
    might: 10
    guard: 10
    resistance: 0
  abilities:
    attack:
      everyone: true
      main: true
      target: foe
      steps:
        - {roll: (might - 10) // 2, as: power}
        - {roll: d20 + power + weapon.bonus, as: total}
        - if: total.natural = 20 or total.natural > 1 and total >= target.guard
          then:
            - damage: weapon.damage + power + if(total.natural = 20, weapon.damage + power, 0) - target.resistance
cast:
  Drifter: {might: 15, weapon: {damage: 2d6, bonus: 1}}
  Alpha: {side: foes, hp: 20, guard: 14, resistance: 5}
