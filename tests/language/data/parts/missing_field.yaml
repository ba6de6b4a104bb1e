Army:
  Lost: {owner: Red}  # error: Lost has no at
