# Other English names for the spells of levels 4 to 9, and for what they conjure.
conjured:
  dragon spirit: draconic spirit
  medium animated object: animated object
  small animated object: animated object
  tiny animated object: animated object
spells:
  antipathy: antipathy/sympathy
  summon draconic spirit: summon dragon
  summon insect: giant insect
  sympathy: antipathy/sympathy
