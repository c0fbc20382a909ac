name: The hold of the Patient Heron
system: own
cast:
  Rigger: Rigger
  Pilot: Pilot
  Mechanic: Mechanic
  Warden: Warden
  Drone 1: Drone
  Drone 2: Drone
  Drone 3: Drone
  Drone 4: Drone
steps:
  - do: fight
