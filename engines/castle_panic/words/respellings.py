"""Names that the synthesizer gets wrong, or slurs into other words, as they are printed."""

RESPELLINGS = {
    "centaur": "sen-tore",
    "conjurer": "kunjerer",
    "cyclops": "cyclopps",
    "doppelgänger": "doppelganger",
    "necromancer": "necro-mancer",
    "ogre": "oh-gurr",
    "resource": "ree-source",
    "saboteur": "saboteure",
    "shaman": "shayman",
    "thalgar": "thalgarr",
    "wagon": "wag-gun",
}
