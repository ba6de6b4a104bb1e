Realm:
  North: {}
  South: {}

# A road needs naming from one end only.
Town:
  Highkeep: {owner: North, tax: 3, troops: 3, road: [Ford, Mill]}
  Ford:     {tax: 2, road: [Market]}
  Mill:     {road: [Market]}
  Market:   {tax: 2, troops: 2, road: [Bridge, Abbey]}
  Bridge:   {tax: 2}
  Abbey:    {}
  Seahold:  {owner: South, tax: 3, troops: 3, road: [Bridge, Abbey]}
