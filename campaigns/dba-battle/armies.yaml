# Each list is the general's element and eleven more.
Army:
  Midianite: {name: Midianite Arab,       home: Dry,      aggression: 3, general: Camelry,       troops: 5 x Camelry + 6 x Psiloi}
  Hittite:   {name: Hittite,              home: Arable,   aggression: 2, general: HeavyChariots, troops: 2 x HeavyChariots + LightChariots + 6 x Spears + 2 x Psiloi}
  Mycenaean: {name: Mycenaean,            home: Littoral, aggression: 2, general: LightChariots, troops: 4 x LightChariots + 4 x Pikes + Warband + 2 x Psiloi, aliases: [Mycenean]}
  Egyptian:  {name: New Kingdom Egyptian, home: Littoral, aggression: 2, general: LightChariots, troops: 3 x LightChariots + Blades + 4 x Spears + 2 x Bows + Psiloi}
  Assyrian:  {name: Early Assyrian,       home: Arable,   aggression: 4, general: HeavyChariots, troops: 2 x HeavyChariots + Cavalry + 2 x Blades + 2 x Auxilia + 4 x Psiloi}
  SeaPeople: {name: Sea People,           home: Littoral, aggression: 4, general: HeavyChariots, troops: 7 x Warband + 2 x WarWagons + 2 x Psiloi}
  Libyan:    {name: Later Libyan,         home: Dry,      aggression: 0, general: LightChariots, troops: Warband + 10 x Psiloi}
  Hebrew:    {name: Early Hebrew,         home: Hilly,    aggression: 3, general: Auxilia,       troops: 5 x Auxilia + WarWagons + 2 x Warband + 3 x Psiloi}
  Nubian:    {name: Nubian,               home: Dry,      aggression: 1, general: Warband,       troops: 2 x Warband + 6 x Bows + 3 x Psiloi}
  Gallic:    {name: Gallic,               home: Arable,   aggression: 3, general: Cavalry,       troops: 3 x Cavalry + 6 x Warband + 2 x Psiloi}
  Samurai:   {name: Early Samurai,        home: Hilly,    aggression: 1, general: Cavalry,       troops: 3 x Cavalry + 5 x Auxilia}
  Han:       {name: Han Chinese,          home: Arable,   aggression: 3, general: HeavyChariots, troops: 2 x Cavalry + 2 x LightHorse + 3 x Bows + 3 x Spears + Psiloi}
