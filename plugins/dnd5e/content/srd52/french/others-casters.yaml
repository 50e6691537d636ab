# The bard, cleric, druid, sorcerer, warlock and wizard in French.
classes:
  Druid:
    about: Un gardien de la nature, qui prend la forme des bêtes.
subclasses:
  Draconic Sorcery:
    name: Sorcellerie draconique
    about: La magie d’un dragon s’est glissée dans le sang.
  Fiend Patron:
    name: Protecteur fiélon
    about: Un protecteur venu des plans inférieurs.
  Evoker:
    name: Évocateur
    about: L’étude du feu, du givre, de la foudre et de la force.
