# It changes what entries of the catalogue do, so a table has to choose it. All of this is ours.
system: ruins
name: {ru: Коррозия, en: Corrosion}
remarks:
  - ru: Клешня Альфы оставляет кислоту, прежние мутации начинают действовать, а в таблице мутаций появляются новые.
    en: The Alpha's claw leaves acid, the usual mutations begin to act, and the mutation table gains new ones.

weapons:
  acid_claw:
    open: true
    on_hit:
      - if: amount > 0
        then: [{check: constitution, difficulty: 12, failure: [{condition: +caustic_goo}]}]

mutations:
  hollow_bones:
    open: true
    text: {ru: Тяжёлый удар сбивает с ног., en: A heavy blow knocks one down.}
    on_hurt: [{if: amount >= 10 and hp > 0, then: [{condition: +prone, who: self}]}]
  voices:
    open: true
    text: {ru: Изредка голоса заглушают всё., en: Now and then the voices drown everything out.}
    on_turn_start: [{if: d20 = 1, then: [{condition: +stunned}]}]
  glowing_veins:
    open: true
    text: {ru: Радиация лечит., en: Radiation heals.}
    on_turn_start: [{if: radiation_zone and hp < max_hp, then: [{heal: 1d4}]}]
  wire_hair:
    open: true
    text: {ru: Кто бьёт голыми руками или зубами — колется., en: It pricks whoever attacks with bare hands or teeth.}
    on_hurt: [{if: target.weapon.natural, then: [{damage: 1}]}]
  iron_gut:
    open: true
    text: {ru: Облучение проходит само., en: Radiation passes by itself.}
    every: {6h: [{if: irradiated and not radiation_zone, then: [{condition: -irradiated}]}]}

tables:
  mutation:
    open: true
    rows:
      - {up_to: 10, result: rust_rash}
      - {up_to: 20, result: tremor}
      - {up_to: 29, result: clouded_eyes}
      - {up_to: 38, result: hollow_bones}
      - {up_to: 47, result: voices}
      - {up_to: 55, result: glowing_veins}
      - {up_to: 63, result: wire_hair}
      - {up_to: 71, result: iron_gut}
      - {up_to: 78, result: knotted_muscle}
      - {up_to: 83, result: third_eye}
      - {up_to: 86, result: crystal_growth}
      - {up_to: 91, result: acid_pouch}
      - {up_to: 96, result: live_nerves}
      - {up_to: 100, result: teeming_tissue}
