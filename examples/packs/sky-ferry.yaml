# Step dice that explode. A trait is the number of sides of its die, and each HP lost is a wound.
system: own
name: Sky Ferry
rulings:
  text: A crew takes mail and passengers between floating islands. Heroes roll a wild d6 beside each trait.
  hp: 1 + 3 * hero
  initiative: d20
  initiative_each_round: yes
values:
  hero: {default: 1, least: 0, most: 1}
  fighting: {default: 4, least: 4, most: 12}
  strength: {default: 6, least: 4, most: 12}
  spirit: {default: 6, least: 4, most: 12}
  advances: {default: 0, least: 0}
  wild: {is: "if(hero, d6!, 0)"}
  wounds: {is: max_hp - hp}
  parry: {is: 2 + fighting / 2}
  toughness: {is: 2 + spirit / 2 + armour.padding}
conditions:
  shaken:
    text: You cannot strike, and to be shaken again is a wound.
    on_turn_start:
      - if: max(d(spirit)!, wild) - wounds >= 4
        then:
          - condition: -shaken
house_rules:
  Wounded:
    text: While you are wounded, your strength die is one step smaller.
    modifiers:
      - {slot: strength, value: -2, if: wounds > 0 and strength.score > 4}
weapons:
  boathook: {damage: d6}
  cutlass: {damage: d8}
armour:
  flying coat: {padding: 1}
abilities:
  strike:
    text: Every 4 above is a raise. One on the attack adds a d6, and each on the harm is a wound. Traits stop at 13.
    everyone: yes
    main: yes
    target: foe
    needs: not shaken
    steps:
      - {roll: "min(d(fighting)!, 13)", as: trait}
      - {roll: "max(trait, min(wild, 13)) - wounds", as: attack}
      - if: attack >= target.parry
        then:
          - {roll: "if(attack >= target.parry + 4, d6, 0)", as: extra}
          - {roll: "min(extra + d(strength)!, 13)", as: force}
          - {roll: force + weapon.damage, as: harm}
          - if: harm >= target.toughness
            then:
              - damage: max((harm - target.toughness) / 4, target.shaken)
              - condition: +shaken
  drill:
    text: Spend an advance to step your fighting die up.
    everyone: yes
    needs: fighting < 12
    cost: {advances: 1}
    steps:
      - change: {fighting: 2}
creatures:
  Pirate: {hero: 0, fighting: 6, weapon: cutlass}
