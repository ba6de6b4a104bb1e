Harbour:
  Kingsquay: {name: "Kingsquay", value: 3}
  Brandy_Haven: {name: "Brandy Haven", value: 3}
  Pilchard_Stairs: {name: "Pilchard Stairs", value: 2}
  False_Light: {name: "False Light", value: 2}
  Gannet_Roads: {name: "Gannet Roads", value: 2}
  Chapel_Slip: {name: "Chapel Slip", value: 2}
  Tar_Creek: {name: "Tar Creek", value: 2}
  Widows_Gap: {name: "Widow's Gap", value: 1}
  Limpet_Hole: {name: "Limpet Hole", value: 1}
  Cold_Inlet: {name: "Cold Inlet", value: 1}
  Rope_End: {name: "Rope End", value: 1}
  Seal_Steps: {name: "Seal Steps", value: 1}

# Empty seats. Each is renamed when its player joins.
Crew:
  Seat_1: {}
  Seat_2: {}
  Seat_3: {}
  Seat_4: {}
  Seat_5: {}
  Seat_6: {}
  Seat_7: {}
  Seat_8: {}
  Seat_9: {}
  Seat_10: {}
  Seat_11: {}
  Seat_12: {}
  Seat_13: {}
  Seat_14: {}
  Seat_15: {}
  Seat_16: {}
  Seat_17: {}
  Seat_18: {}
  Seat_19: {}
  Seat_20: {}
  Seat_21: {}
  Seat_22: {}
  Seat_23: {}
  Seat_24: {}
