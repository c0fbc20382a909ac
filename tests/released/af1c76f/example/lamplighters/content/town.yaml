weapons:
  pole: {name: {ru: шест, en: pole}, damage: 1d6}
  cold_touch: {name: {ru: холодное касание, en: cold touch}, damage: 1d4}

creatures:
  lamplighter: {name: {ru: Фонарщик, en: Lamplighter}, hp: 10, nerve: 1, oil: 2, weapon: pole}
  shade: {name: {ru: Тень, en: Shade}, side: foes, hp: 5, weapon: cold_touch}
