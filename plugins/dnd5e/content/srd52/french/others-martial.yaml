subclasses:
  Warrior of the Open Hand:
    name: Crédo de la paume
    about: L’école du combat à mains nues.
