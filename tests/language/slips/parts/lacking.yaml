Army:
  First: {owner: Red}  # error: First has no at, like 2 more
  Second: {owner: Red}
  Third: {owner: Blue}
