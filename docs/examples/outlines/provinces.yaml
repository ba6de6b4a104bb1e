House:
  Heron: {}
  Stag: {}

Province:
  Westmarch:  {owner: Heron, seat: true}
  Greywood:   {owner: Heron}
  Larkdown:   {}
  High Fell:  {}
  Midvale:    {worth: 3}
  Norwold:    {}
  Kingsmead:  {worth: 2}
  Eastreach:  {owner: Stag, seat: true}
  Southcape:  {owner: Stag}
  Seal Isles: {worth: 2}
  Grey Sea:   {sea: true, worth: 0}

mountains:
  - {from: High Fell, to: Midvale}
