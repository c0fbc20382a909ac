name: The case of the missing device
system: hammer
briefing: |-
  Last night a prototype was taken from a closed institute. The car turned up in a garage, and a fence called Ferret was picked up nearby. Find the device before it leaves town.
  1. Look for clues: `Kim: investigate Garage`, then `Kim: investigate Garage forensics`. If that fails, send someone else.
  2. Talk to people: `Gromov: question Ferret by intimidation`, `Kim: recruit Ferret by persuasion`.
  3. Get inside: `Lebedeva: infiltrate Workshop in field`, `Lebedeva: listen`.
  4. Get ready: `Kim: request militiaman 2 justified`, `wait 6h`.
  5. Once you know where it is, take the gang: `add ringleader`, `add bandit x2`, `fight`, then `attack Ringleader` and `next`.
  6. Afterwards: `end`, `Gromov: aid Name`, and search the hideout. `board` shows how the case stands; `leads` gives it all away.
cast:
  Kim: {base: investigator}
  Gromov: {base: assault_officer}
  Lebedeva: {base: undercover_officer, psi: beta}
  Ferret:
    base: civilian
    attitude: frightened
    clues:
      - {text: "The buyer is waiting at a warehouse by the river port", opens: Warehouse}
      - {text: "Its only guard is an old man with a fowling piece", misleading: true}
      - {text: "The ringleader wears armour under his jacket"}
leads:
  Garage:
    clues:
      - text: A watchman was on duty here last night, and awake
        witness:
          name: Watchman
          attitude: friendly
          clues:
            - {text: "Three men moved a crate into a van and drove to a warehouse in the river port", opens: Warehouse}
            - {text: "Two had pistols, and the third gave the orders"}
      - {text: "A ticket for tomorrow's train to Riga", misleading: true}
      - {text: "Under the seat, a pass to a warehouse in the river port", opens: Warehouse}
      - {text: "River silt and cement on the mat, as at the port's warehouse", skill: forensics, opens: Warehouse}
      - {text: "Blood on the tailgate: one of the loaders cut his hand", skill: forensics}
  Workshop:
    clues:
      - {text: "The dockers' workshop has let its far warehouse to strangers", opens: Warehouse}
      - {text: "A barge is coming for the cargo in two days"}
  Warehouse:
    hidden: true
    difficulty: 5
    clues:
      - {text: "The device is intact, in a lathe's crate. The case is solved"}
      - {text: "The ringleader's notebook has the number of someone at the institute"}
steps:
  - do: board
