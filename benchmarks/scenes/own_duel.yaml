name: The same duel as a game of one's own
system: own
rulings: {initiative: d10 + alertness}
catalogue:
  values: {alertness: 0, guard: 10}
  abilities:
    attack:
      everyone: true
      main: true
      target: foe
      steps:
        - {roll: d20 + weapon.bonus, as: blow}
        - if: blow.natural = 20 or blow.natural > 1 and blow >= target.guard
          then:
            - damage: weapon.damage * if(blow.natural = 20, 2, 1)
cast:
  B: {side: foes, hp: 60, guard: 14, alertness: 2, weapon: {damage: 2d10+6, bonus: 4}}
  A: {hp: 40, guard: 15, alertness: 3, weapon: {damage: 2d6+2, bonus: 2}}
