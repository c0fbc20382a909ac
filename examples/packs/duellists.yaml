# Opposed rolls with degrees. The defender chooses how to answer, and rolls with their own modifiers.
system: own
name: Duellists
rulings:
  text: Affairs of honour, settled at dawn. Every lunge is answered, and a bad one is punished.
  hp: 10 + grit
  initiative: d10 + footwork
values:
  blade: {default: 2, least: 0, most: 5}
  footwork: {default: 2, least: 0, most: 5}
  grit: {default: 2, least: 0, most: 5}
conditions:
  off balance:
    lasts: 1 turn
    modifiers:
      - {slot: attack, value: -1}
      - {slot: parry, value: -2}
      - {slot: dodge, value: -2}
weapons:
  rapier: {damage: d6}
  sabre: {damage: d8}
gear:
  buckler:
    modifiers:
      - {slot: parry, value: 1}
abilities:
  lunge:
    text: A parry that wins by 4 strikes back. A dodge never does, but it is not thrown off balance.
    everyone: yes
    main: yes
    target: foe
    steps:
      - {roll: 2d6 + blade, as: attack}
      - ask: Parry or dodge?
        options:
          parry:
            - {roll: 2d6 + target.blade, as: parry, roller: target}
            - by: attack - parry
              bands:
                -4 or less:
                  - say: A riposte!
                  - {damage: target.weapon.damage, who: self}
                1-3:
                  - damage: weapon.damage
                4+:
                  - damage: weapon.damage + 2
                  - condition: +off balance
          dodge:
            - {roll: 2d6 + target.footwork, as: dodge, roller: target}
            - if: attack > dodge
              then:
                - damage: weapon.damage + 2 * floor((attack - dodge) / 4)
creatures:
  Bravo: {blade: 3, weapon: sabre, gear: [buckler]}
