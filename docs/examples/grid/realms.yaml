Realm:
  Westmark: {}
  Eastmark: {}

Army:
  Spears:  {owner: Westmark, at: 0204}
  Archers: {owner: Westmark, at: 0205}
  Pikes:   {owner: Eastmark, at: 1004}
  Riders:  {owner: Eastmark, at: 1003}
