name: The case of the missing device
system: hammer
briefing: |-
  Last night a prototype was taken from a closed institute. The car turned up in a garage, and a fence called Ferret was picked up nearby. Find the device before it leaves town.
  A place can be searched and then gone over by forensics: each skill finds clues of its own. People are questioned and recruited, some by persuasion and some by intimidation. The dockers' workshop can be infiltrated, to hear what they talk about. If one of you fails, send another.
  The thieves are armed: before you take them, request reinforcements and wait for them to come.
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
