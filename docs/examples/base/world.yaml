Realm: {North: {capital: Keep}, South: {capital: Port}}
Town:
  Keep: {owner: North, road: [Ford]}
  Ford: {owner: North, road: [Mill]}
  Mill: {road: [Port]}
  Port: {owner: South}
