# `book` lists the figures that the rulebook gives. All others are ours.
# Calibres: 1 is a pistol's, 2 an assault rifle's, 3 a full rifle's.
weapons:
  glock:
    name: {ru: Глок, en: Glock}
    also: [глок 17, glock 17]
    book: [damage, magazine, thumbprint, sidearm]
    damage: 40+d10
    rate: 3
    magazine: 18
    spare: 36
    sidearm: true
    thumbprint: true
  pistol:
    name: {ru: пистолет, en: pistol}
    also: [беретта, кольт, вальтер, браунинг, ПСМ, handgun, beretta, colt, walther]
    damage: 38+d10
    rate: 2
    magazine: 12
    spare: 12
    sidearm: true
  makarov:
    name: {ru: ПМ, en: Makarov}
    also: [пистолет Макарова, макаров]
    damage: 35+d10
    rate: 2
    magazine: 8
    spare: 16
    sidearm: true
  tokarev:
    name: {ru: ТТ, en: Tokarev}
    damage: 38+d10
    rate: 2
    recoil: 15
    magazine: 8
    spare: 16
    vs_armour: piercing
    sidearm: true
  stechkin:
    name: {ru: АПС, en: Stechkin}
    also: [стечкин]
    damage: 35+d10
    rate: 3
    burst: 3
    burst_recoil: 25
    magazine: 20
    spare: 20
    sidearm: true
  revolver:
    name: {ru: револьвер, en: revolver}
    also: [наган]
    damage: 50+d10
    recoil: 20
    magazine: 6
    spare: 12
    sidearm: true
  kedr:
    name: {ru: Кедр, en: Kedr}
    also: [пистолет-пулемёт, submachine gun, smg]
    damage: 35+d10
    rate: 3
    recoil: 5
    burst: 8
    burst_recoil: 10
    spare: 30
  akmn:
    name: {ru: АКМН, en: AKMN}
    also: [автомат, АКМ, АК, калаш, калашников, akm, ak, assault rifle]
    book: [burst, burst_recoil]
    damage: 55+d10
    rate: 2
    recoil: 15
    burst: 5
    burst_recoil: 20
    spare: 60
    range: 100
    calibre: 2
    two_handed: true
  svd:
    name: {ru: СВД, en: SVD}
    also: [винтовка, снайперская винтовка, rifle, sniper rifle]
    damage: 75+d10
    recoil: 25
    magazine: 10
    spare: 20
    range: 150
    optics: 40
    calibre: 3
    vs_armour: piercing
    two_handed: true
  pkm:
    name: {ru: ПКМ, en: PKM}
    also: [пулемёт, machine gun]
    damage: 65+d10
    accuracy: 55
    recoil: 20
    burst: 10
    burst_recoil: 15
    magazine: 100
    spare: 0
    range: 150
    calibre: 3
    two_handed: true
  nail_gun:
    name: {ru: доработанный гвоздомёт, en: modified nail gun}
    also: [гвоздомёт, nail gun]
    damage: 15+d10
    accuracy: 55
    rate: 2
    recoil: 5
    magazine: 20
    spare: 40
    range: 5
    improvised: true
    vs_armour: weak
  shotgun:
    name: {ru: дробовик, en: shotgun}
    also: [помповое ружьё, ружьё]
    book: [accuracy, vs_armour]
    kind: shotgun
    damage: 10+d10
    recoil: 20
    magazine: 6
    spare: 12
    two_handed: true
  sawn_off:
    name: {ru: обрез, en: sawn-off}
    book: [accuracy, vs_armour]
    kind: shotgun
    damage: 10+d10
    spread: 5
    rate: 2
    recoil: 25
    magazine: 2
    spare: 8

  fists: {name: {ru: кулаки, en: fists}, also: [рукой, головой, прикладом], book: [damage, blows], kind: melee, natural: true}
  baton: {name: {ru: дубинка, en: baton}, book: [name], kind: melee, damage: 8}
  knife: {name: {ru: нож, en: knife}, also: [ножик], book: [edge, small], kind: melee, damage: 10, edge: cutting, small: true}
  machete: {name: {ru: мачете, en: machete}, also: [тесак], kind: melee, damage: 18, edge: cutting}
  tomahawk: {name: {ru: томагавк, en: tomahawk}, also: [топорик], book: [name], kind: melee, damage: 15, edge: cutting}
  fire_axe: {name: {ru: пожарный топор, en: fire axe}, also: [топор, axe], kind: melee, damage: 35, edge: cutting, blows: 1, two_handed: true}
  bat: {name: {ru: бита, en: bat}, book: [edge], kind: melee, damage: 12, two_handed: true}
  crowbar: {name: {ru: монтировка, en: crowbar}, also: [лом], kind: melee, damage: 12}
  wrench: {name: {ru: разводной ключ, en: wrench}, also: [гаечный ключ], kind: melee, damage: 8}
  brick: {name: {ru: кирпич, en: brick}, book: [name], kind: melee, damage: 6, blows: 1}
  sledgehammer: {name: {ru: кувалда, en: sledgehammer}, book: [blows, windup], kind: melee, damage: 50, blows: 1, windup: true, two_handed: true}
  fangs: {name: {ru: клыки, en: fangs}, kind: melee, damage: 6, edge: cutting, small: true, natural: true}
  tusks: {name: {ru: бивни, en: tusks}, kind: melee, damage: 25, blows: 1, natural: true}
  claws: {name: {ru: когти, en: claws}, kind: melee, damage: 15, edge: cutting, natural: true}
  giant_paw: {name: {ru: лапа гиганта, en: giant's paw}, kind: melee, damage: 60, blows: 1, windup: true, natural: true}

  grenade:
    name: {ru: осколочная граната, en: fragmentation grenade}
    also: [граната, лимонка, frag]
    book: [blast, radius, fragments, fragment]
    kind: grenade
  assault_grenade:
    name: {ru: наступательная граната, en: assault grenade}
    also: [РГД, РГД-5]
    kind: grenade
    radius: 10
    fragments: d6
    fragment: 25+d10
  impact_grenade:
    name: {ru: ударная граната, en: impact grenade}
    also: [РГН]
    kind: grenade
    radius: 16
    fragments: d8
    fragment: 30+d10
    fuse: impact
  molotov:
    name: {ru: коктейль Молотова, en: Molotov cocktail}
    also: [молотов, коктейль]
    book: [effect]
    kind: grenade
    blast: 0
    radius: 3
    effect: incendiary
    fuse: impact
  incendiary_grenade: {name: {ru: зажигательная граната, en: incendiary grenade}, book: [effect], kind: grenade, blast: 20+d20, radius: 5, effect: incendiary}
  gas_grenade: {name: {ru: газовая граната, en: gas grenade}, book: [effect], kind: grenade, blast: 0, radius: 6, effect: gas}
  flash_grenade: {name: {ru: светошумовая граната, en: flash grenade}, also: [светошумовая, flashbang], book: [effect], kind: grenade, blast: 0, radius: 8, effect: flash}
  remote_charge: {name: {ru: радиомина, en: remote charge}, also: [мина], kind: grenade, blast: 400+d20, radius: 30, fuse: remote}
  timed_charge: {name: {ru: заряд с таймером, en: timed charge}, also: [заряд], kind: grenade, blast: 600+d20, radius: 20, fragments: d6, fuse: timer}
