# The book calls for a d100 table and gives none, so all of this is ours.
mutations:
  rust_rash:
    name: {ru: ржавая сыпь, en: rust rash}
    modifiers: [{slot: check, value: -2, when: [charisma]}]
  tremor:
    name: {ru: дрожь в руках, en: trembling hands}
    modifiers: [{slot: check, value: -2, when: [dexterity]}]
  clouded_eyes:
    name: {ru: мутные глаза, en: clouded eyes}
    modifiers: [{slot: check, value: -2, when: [perception]}]
  hollow_bones:
    name: {ru: полые кости, en: hollow bones}
    modifiers: [{slot: check, value: -2, when: [strength]}, {slot: check, value: 1, when: [dexterity]}]
  voices:
    name: {ru: голоса в голове, en: voices in the head}
    modifiers: [{slot: check, value: -2, when: [intellect]}, {slot: check, value: 1, when: [perception]}]
  glowing_veins:
    name: {ru: светящиеся вены, en: glowing veins}
  wire_hair:
    name: {ru: проволока вместо волос, en: wire for hair}
  iron_gut:
    name: {ru: лужёный желудок, en: iron gut}
    modifiers: [{slot: check, value: 2, when: [constitution]}]
  knotted_muscle:
    name: {ru: узловатые мышцы, en: knotted muscle}
    modifiers: [{slot: check, value: 2, when: [strength]}, {slot: check, value: -1, when: [charisma]}]
  third_eye:
    name: {ru: третий глаз, en: third eye}
    modifiers: [{slot: check, value: 2, when: [perception]}, {slot: initiative, value: 1}]
  crystal_growth:
    name: {ru: кристалл под кожей, en: crystal under the skin}
    modifiers: [{slot: check, value: 2, when: [intellect]}, {slot: psi_shield, value: 2}]

tables:
  mutation:
    name: {ru: таблица мутаций, en: mutation table}
    rows:
      - {up_to: 12, result: rust_rash}
      - {up_to: 24, result: tremor}
      - {up_to: 34, result: clouded_eyes}
      - {up_to: 44, result: hollow_bones}
      - {up_to: 54, result: voices}
      - {up_to: 64, result: glowing_veins}
      - {up_to: 74, result: wire_hair}
      - {up_to: 83, result: iron_gut}
      - {up_to: 91, result: knotted_muscle}
      - {up_to: 97, result: third_eye}
      - {up_to: 100, result: crystal_growth}
