name: The last lamp
system: lamplighters
cast:
  Wick: lamplighter
  Shade: shade
  Gloom: shade
steps: [fight]
