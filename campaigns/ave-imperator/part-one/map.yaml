# The empire in 235. All of it is supplied: the original map is lost.
Province:
  Britannia:     {level: 1, position: [12, 7], location: 52.4N 1.5W, covers: [54.5N 2.3W, 50.7N 3.8W]}
  Germania:      {level: 2, position: [30, 15], borders: [Gallia, Raetia],
                  location: 50.4N 6.5E, covers: [47.9N 6.9E, 51.6N 5E]}
  Gallia:        {level: 3, position: [19, 23], borders: [Narbonensis, Tarraconensis],
                  location: 47.4N 1.5E, covers: [44.5N 0.3W, 48.2N 3W, 50.2N 2.5E, 47N 5E]}
  Narbonensis:   {level: 2, position: [24, 35], borders: [Tarraconensis, Italia, Raetia],
                  location: 44.2N 4.8E, covers: [43.2N 2.5E, 45.4N 6E]}
  Tarraconensis: {level: 3, position: [11, 41], borders: [Baetica],
                  location: 41.4N 2.5W, covers: [42.7N 7.5W, 39N 0.8W]}
  Baetica:       {level: 3, position: [5, 52], location: 37.8N 5W, covers: [39.5N 8W]}
  Mauretania:    {level: 2, position: [17, 62], borders: [Africa], location: 35.4N 0E, covers: [34.5N 5.5W, 36N 4E]}
  Africa:        {level: 4, position: [32, 62], borders: [Cyrenaica], location: 35.7N 9.5E, covers: [32.3N 13.5E]}
  Sicilia:       {level: 3, position: [41, 53], borders: [Italia], location: 37.5N 14.1E}
  Italia:        {level: 5, position: [38, 40], borders: [Raetia, Pannonia],
                  location: 42.3N 12.9E, covers: [45.2N 9E, 45.8N 12.8E, 40.8N 16.3E, 38.9N 16.4E, 40.1N 9E, 42.2N 9.1E]}
  Raetia:        {level: 1, position: [34, 27], borders: [Pannonia], location: 47.6N 11E, covers: [46.8N 8.2E]}
  Pannonia:      {level: 3, position: [46, 26], borders: [Moesia, Dacia], location: 46.3N 17E, covers: [44N 17E]}
  Dacia:         {level: 1, position: [57, 16], borders: [Moesia], location: 46.3N 24E}
  Moesia:        {level: 3, position: [57, 28], borders: [Thracia, Achaea],
                  location: 43.6N 22.7E, covers: [44N 27.8E, 42.5N 20E]}
  Thracia:       {level: 3, position: [65, 36], borders: [Asia, Achaea], location: 41.8N 25.8E, covers: [41.4N 23.8E]}
  Achaea:        {level: 2, position: [54, 47], location: 39.3N 22E, covers: [37.5N 22.3E, 40.9N 22E]}
  Asia:          {level: 3, position: [68, 48], borders: [Cappadocia, Syria],
                  location: 38.8N 29E, covers: [40.8N 32E, 37N 33E]}
  Cappadocia:    {level: 3, position: [80, 42], borders: [Syria], location: 39.2N 36.5E, covers: [40.5N 38.5E]}
  Syria:         {level: 3, position: [83, 56], borders: [Aegyptus],
                  location: 35N 37.5E, covers: [31.5N 35E, 37N 35.8E]}
  Aegyptus:      {level: 4, position: [70, 71], borders: [Cyrenaica],
                  location: 29.6N 31E, covers: [26N 32.3E, 30.6N 27E]}
  Cyrenaica:     {level: 1, position: [53, 68], location: 31.9N 21.8E, covers: [30.2N 19E]}

borders:
  - {from: Britannia, to: Gallia, by_sea: true}
  - {from: Britannia, to: Germania, by_sea: true}
  - {from: Baetica, to: Mauretania, by_sea: true}
  - {from: Africa, to: Sicilia, by_sea: true}
  - {from: Achaea, to: Asia, by_sea: true}
  - {from: Achaea, to: Cyrenaica, by_sea: true}

Kingdom:
  Bosporus: {position: [76, 20], location: 45.2N 34.2E, covers: [45.1N 37.8E]}
  Armenia:  {position: [93, 38], provinces: 2, location: 39.9N 44E}
  Arabia:   {position: [87, 70], location: 29.8N 38.5E}

Claimant:
  Maximinus:  {homelands: [Germania, Gallia], army_list: MiddleImperialRomanList}
  Gordian:    {homelands: [Africa, Sicilia, Mauretania], army_list: MiddleImperialRomanList}
  Decius:     {homelands: [Moesia, Pannonia], army_list: MiddleImperialRomanList}
  Philip:     {homelands: [Aegyptus, Cyrenaica], army_list: MiddleImperialRomanList}
  Postumus:   {homelands: [Tarraconensis, Baetica], army_list: MiddleImperialRomanList}
  Odaenathus: {homelands: [Syria, Cappadocia], army_list: PalmyranList}

Hinterland:
  Caledonia: {location: 57N 4W}
  Free_Germany: {location: 52N 13E, covers: [50.3N 16E, 53N 9.5E, 50N 21E]}
  Sarmatia: {location: 50N 33E, covers: [49N 41E, 47N 31.5E, 43.3N 42E, 44N 46E]}
  Sahara: {location: 29.5N 5E, covers: [28.5N 12E, 27.5N 18E, 27N 24E]}
  Persia: {location: 34.5N 45E}

Frontier:
  Upper_Euphrates: {inside: Cappadocia, beyond: Armenia}
  Taurus: {inside: Syria, beyond: Armenia}
  Syrian_Desert: {inside: Syria, beyond: Arabia}
