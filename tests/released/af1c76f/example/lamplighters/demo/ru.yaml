name: Последний фонарь
system: lamplighters
cast:
  Фитиль: lamplighter
  Тень: shade
  Морок: shade
steps: [бой]
