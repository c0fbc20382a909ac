# The book counts sanity and hunger, and does not say what happens when they run out. All of this is ours.
system: silence
name: {ru: Лишения, en: Hardship}
remarks:
  - ru: Отряд теряет 25 сытости в сутки. Без еды слабеют и чахнут, без рассудка теряют власть над собой.
    en: The party loses 25 of hunger a day. With no food people weaken and waste, and with no sanity they lose control.

house_rules:
  starvation:
    name: {ru: голодание, en: starvation}
    text:
      ru: Каждую полночь отряд теряет 25 сытости. Кому терять нечего, тот теряет 15 HP и 10 рассудка, а пока не поест, бросает с −20.
      en: Each midnight the party loses 25 of hunger. One who has none left loses 15 HP and 10 sanity, and rolls at −20 until fed.
    modifiers: [{slot: roll, value: -20, if: hunger = 0}]
    every:
      24h:
        - if: party
          then:
            - if: hunger > 0
              then: [{change: {hunger: -25}}]
              else: [{damage: 15}, {change: {sanity: -10}}]
  madness:
    name: {ru: безумие, en: madness}
    text:
      ru: Без рассудка все броски идут с −10, а каждый ход в бою начинается с проверки разума. Провал — это срыв.
      en: With no sanity every roll is at −10, and each turn of a fight opens with a mind check. To fail it is to break down.
    modifiers: [{slot: roll, value: -10, if: sanity = 0}]
    on_turn_start:
      - if: sanity = 0
        then:
          - check: mind
            failure:
              - by: d6
                bands:
                  1-3:
                    - say: {ru: Срыв — оцепенение., en: A breakdown — frozen stiff.}
                    - condition: +stunned
                  4-5:
                    - say: {ru: Срыв — паника., en: A breakdown — panic.}
                    - condition: +prone
                    - condition: +cold_dread
                  6:
                    - say: {ru: Срыв — ногти впиваются в собственное лицо., en: A breakdown — nails dig into one's own face.}
                    - damage: d10
  sleep:
    name: {ru: сон, en: sleep}
    text:
      ru: За ночь сытый человек возвращает 5 рассудка.
      en: Overnight, someone who is fed gets 5 sanity back.
    every:
      24h: [{if: party and hunger > 0 and sanity < max_sanity, then: [{change: {sanity: "min(5, max_sanity - sanity)"}}]}]
