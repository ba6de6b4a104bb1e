Realm:
  West: {}
  East: {}

Town:
  Highkeep: {at: A3, owner: West}
  Mill:     {at: C5}
  Abbey:    {at: E2}
  Market:   {at: E4}
  Ford:     {at: G5}
  Seahold:  {at: I3, owner: East}

Army:
  Guards:  {at: A3, owner: West}
  Rangers: {at: A4, owner: West}
  Lancers: {at: I3, owner: East}
  Pikes:   {at: I4, owner: East}
