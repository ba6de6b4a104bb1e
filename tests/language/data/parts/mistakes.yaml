Town:
  Bari: {sise: 2}  # error: size
  Enna: {size: large}  # error: large
  Gela: {owner: Rde}  # error: Red
Army:
  Lost: {owner: Red}  # error: at
Twon:  # error: Town
  Noto: {}
