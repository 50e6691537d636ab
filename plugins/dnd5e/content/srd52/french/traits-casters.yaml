# French names for the triggers, choices and effects inside the features of the bard, cleric, druid, sorcerer, warlock and wizard.
Aquatic Familiar: {name: Familier aquatique}
Arcane Apotheosis (used): {name: Apothéose arcanique (utilisée)}
Cantrip Cast: {name: Sort mineur lancé}
Contact Patron (used): {name: Communication avec le protecteur (utilisée)}
Divine Intervention (exhausted): {name: Intervention divine (épuisée)}
Gift of the Protectors (used): {name: Présent des protecteurs (utilisé)}
Lifedrinker (healing): {name: Buveuse de vie (soins)}
Move Nature's Sanctuary: {name: Déplacer le Sanctuaire de dame Nature}
Nature Magician (used): {name: Mage de la nature (utilisé)}
Nature's Sanctuary (held): {name: Sanctuaire de dame Nature (en cours)}
Pact Familiar: {name: Familier de pacte}
Second Metamagic: {name: Seconde métamagie}
Sorcerous Restoration (used): {name: Restauration ensorcelée (utilisée)}
Spell Cast This Turn: {name: Sort lancé ce tour-ci}
Wild Resurgence (used): {name: Regain sauvage (utilisé)}
erase: {name: effacer}
sign: {name: signer}
swim: {name: nager}
usual damage: {name: dégâts habituels}
