# An imaginary county, 20 miles square. Positions are in tenths of a mile from its north-west corner.
Faction:
  Crown: {base: Kingsmoor}
  Parliament: {base: Stanmore}

Town:
  Kingsmoor: {position: [15, 100], sympathy: Crown, holder: Crown}
  Ashby: {position: [35, 62], sympathy: Crown, holder: Crown}
  Belton: {position: [35, 138], sympathy: Crown, holder: Crown}
  Cawood: {position: [62, 28]}
  Denby: {position: [65, 100]}
  Elstow: {position: [70, 165]}
  Foxley: {position: [88, 62]}
  Garton: {position: [28, 182]}
  Holt: {position: [100, 100], bridge: true}
  Norton: {position: [172, 18]}
  Oakham: {position: [112, 138]}
  Pinner: {position: [130, 35]}
  Quarley: {position: [135, 100]}
  Ripley: {position: [138, 172]}
  Upwell: {position: [165, 62], sympathy: Parliament, holder: Parliament}
  Tilney: {position: [165, 138], sympathy: Parliament, holder: Parliament}
  Stanmore: {position: [185, 100], sympathy: Parliament, holder: Parliament}

Force:
  Royal_Army: {owner: Crown, at: Kingsmoor, ap: 400}
  County_Army: {owner: Parliament, at: Stanmore, ap: 400}

road:
  - {from: Kingsmoor, to: Ashby, miles: 4}
  - {from: Kingsmoor, to: Belton, miles: 4}
  - {from: Kingsmoor, to: Denby, miles: 5}
  - {from: Ashby, to: Cawood, miles: 4}
  - {from: Ashby, to: Denby, miles: 4}
  - {from: Belton, to: Elstow, miles: 4}
  - {from: Belton, to: Garton, miles: 4}
  - {from: Garton, to: Elstow, miles: 4}
  - {from: Cawood, to: Foxley, miles: 4}
  - {from: Denby, to: Foxley, miles: 4}
  - {from: Denby, to: Holt, miles: 3}
  - {from: Foxley, to: Holt, miles: 4}
  - {from: Cawood, to: Pinner, miles: 7, bridge: 4}
  - {from: Foxley, to: Pinner, miles: 5, bridge: 2}
  - {from: Stanmore, to: Tilney, miles: 4}
  - {from: Stanmore, to: Upwell, miles: 4}
  - {from: Stanmore, to: Quarley, miles: 5}
  - {from: Tilney, to: Ripley, miles: 4}
  - {from: Tilney, to: Quarley, miles: 4}
  - {from: Upwell, to: Pinner, miles: 4}
  - {from: Upwell, to: Norton, miles: 4}
  - {from: Norton, to: Pinner, miles: 4}
  - {from: Ripley, to: Oakham, miles: 4}
  - {from: Quarley, to: Oakham, miles: 4}
  - {from: Quarley, to: Holt, miles: 3}
  - {from: Oakham, to: Holt, miles: 4}
  - {from: Ripley, to: Elstow, miles: 7, bridge: 4}
  - {from: Oakham, to: Elstow, miles: 5, bridge: 2}

campaign_terrain: [River, Gentle_hill, Wood, Marsh, Enclosure, Village]
