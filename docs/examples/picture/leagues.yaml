League:
  Fells: {}
  Shore: {}

Band:
  Drovers:   {owner: Fells, at: Highcombe}
  Miners:    {owner: Fells, at: Ashby}
  Foresters: {owner: Shore, at: Oakhanger}
  Salters:   {owner: Shore, at: Saltmouth}
