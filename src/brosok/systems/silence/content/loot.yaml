# The loot lottery: d100 plus the luck bonus. The book has no tables, so all of these are ours. A dash is no find.
# The book does say that shotgun shells are easier to come by than other rounds.
tables:
  bunker:
    name: {ru: бункер, en: bunker}
    dice: d100
    rows:
      - {up_to: 15, result: scrap}
      - {up_to: 25, result: duct_tape}
      - {up_to: 35, result: water}
      - {up_to: 45, result: torch}
      - {up_to: 55, result: tinned_meat}
      - {up_to: 65, result: bandage}
      - {up_to: 72, result: crowbar}
      - {up_to: 80, result: knife}
      - {up_to: 87, result: medkit}
      - {up_to: 91, result: shells}
      - {up_to: 93, result: cartridges}
      - {up_to: 100, result: keycard}
      - {up_to: 110, result: makarov}
      - {up_to: 120, result: covert_vest}
      - {up_to: 130, result: kedr}
  infirmary:
    name: {ru: медпункт, en: infirmary}
    dice: d100
    rows:
      - {up_to: 15, result: —}
      - {up_to: 45, result: bandage}
      - {up_to: 55, result: smelling_salts}
      - {up_to: 65, result: sedative}
      - {up_to: 75, result: splint}
      - {up_to: 95, result: medkit}
      - {up_to: 105, result: army_medkit}
      - {up_to: 120, result: surgical_kit}
  armoury:
    name: {ru: оружейная, en: armoury}
    dice: d100
    rows:
      - {up_to: 15, result: —}
      - {up_to: 30, result: shells}
      - {up_to: 40, result: cartridges}
      - {up_to: 50, result: steel_helmet}
      - {up_to: 60, result: security_vest}
      - {up_to: 68, result: flash_grenade}
      - {up_to: 76, result: shotgun}
      - {up_to: 84, result: grenade}
      - {up_to: 92, result: kedr}
      - {up_to: 100, result: akmn}
      - {up_to: 110, result: army_vest}
      - {up_to: 120, result: svd}
  workshop:
    name: {ru: мастерская, en: workshop}
    dice: d100
    rows:
      - {up_to: 20, result: scrap}
      - {up_to: 35, result: duct_tape}
      - {up_to: 45, result: rope}
      - {up_to: 55, result: hard_hat}
      - {up_to: 65, result: wrench}
      - {up_to: 75, result: tools}
      - {up_to: 85, result: sledgehammer}
      - {up_to: 95, result: fire_axe}
      - {up_to: 105, result: nail_gun}
      - {up_to: 120, result: timed_charge}
  wasteland:
    name: {ru: Зона, en: wasteland}
    dice: d100
    rows:
      - {up_to: 30, result: —}
      - {up_to: 45, result: scrap}
      - {up_to: 55, result: chocolate}
      - {up_to: 65, result: ration}
      - {up_to: 72, result: dosimeter}
      - {up_to: 80, result: radio}
      - {up_to: 87, result: binoculars}
      - {up_to: 94, result: molotov}
      - {up_to: 100, result: sawn_off}
      - {up_to: 120, result: assault_grenade}
