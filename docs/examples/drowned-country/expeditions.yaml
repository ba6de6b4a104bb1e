Expedition:
  Dredgers: {name: The Royal Dredging Society}
  Widows: {name: The Widows' Salvage Company}
  University: {name: The University Field Party}
  Brothers: {name: The Brothers of the Bell}
