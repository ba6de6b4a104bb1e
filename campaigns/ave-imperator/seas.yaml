Sea:
  Atlantic: {position: [4, 26], location: 46N 7W}
  NorthSea: {position: [23, 4], location: 54.5N 3.5E}
  Balearic: {position: [22, 48], location: 39N 5.5E}
  Tyrrhenian: {position: [31, 48], location: 40N 12E}
  Adriatic: {position: [46, 38], location: 42.7N 15.9E}
  Ionian: {position: [46, 60], location: 35.5N 17.5E}
  Libyan: {position: [57, 59], location: 34N 23E}
  Levantine: {position: [70, 60], location: 33.4N 30E}
  Euxine: {position: [73, 31], location: 43.2N 33E}
