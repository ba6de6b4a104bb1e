Camp:
  North: {name: The Wall, guard: 2 x Blades + Psiloi, levy: 6+d6, upkeep: 5 gold + 3 food,
          worst: {troop: Knights, number: 2}, open: true}
  South: {guard: {Blades: 2}}
  Far_East: {guard: [Psiloi, Psiloi]}
Town:
  Roma: {size: 8}
road:
  - {from: Malta, to: Pisa, miles: 30}
tolls: {Roma: 2}
