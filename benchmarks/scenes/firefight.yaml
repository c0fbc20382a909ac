name: Four against four, evenly matched
system: silence
cast:
  Rifleman: {base: soldier, side: party, at: [0, 0]}
  Guard: {base: guard, at: [3, 0]}
  Second guard: {base: guard, at: [-3, 0]}
  Technician: {base: technician, at: [6, 2]}
  Soldier: {base: soldier, at: [0, 30]}
  Deserter: {base: guard, side: foes, at: [4, 28]}
  Sniper: {base: sniper, at: [-4, 35]}
  Bandit: {base: bandit, at: [7, 14]}
