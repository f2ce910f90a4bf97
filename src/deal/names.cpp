#include "names.hpp"

#include <array>

namespace chimp::deal {

std::string random_name(Random& random) {
    // No word names a colour or a piece, which a player would take for a hint.
    static constexpr std::array adjectives{
        "Balmy",  "Breezy",  "Bright",  "Bubbling", "Calm",    "Cosy",     "Curious", "Dappled",
        "Dewy",   "Distant", "Dreamy",  "Drowsy",   "Early",   "Faraway",  "Ferny",   "Fragrant",
        "Gentle", "Glowing", "Hazy",    "Hidden",   "Humming", "Hushed",   "Jolly",   "Lazy",
        "Leafy",  "Lofty",   "Lucky",   "Lush",     "Mellow",  "Merry",    "Misty",   "Moonlit",
        "Mossy",  "Pebbly",  "Playful", "Quiet",    "Rainy",   "Rustling", "Sandy",   "Secret",
        "Shady",  "Sleepy",  "Starry",  "Sunny",    "Tangled", "Twilight", "Wild",    "Winding"};
    static constexpr std::array places{
        "bank",    "bay",     "beach",   "bough",   "bower",    "bridge", "brook",   "burrow",
        "canopy",  "canyon",  "cascade", "cavern",  "clearing", "cove",   "creek",   "crossing",
        "dell",    "delta",   "falls",   "garden",  "glade",    "grotto", "grove",   "hammock",
        "harbour", "hideout", "hill",    "hollow",  "island",   "jungle", "lagoon",  "lookout",
        "meadow",  "nest",    "oasis",   "orchard", "path",     "perch",  "pool",    "ridge",
        "river",   "shore",   "spring",  "terrace", "thicket",  "trail",  "treetop", "valley"};
    const std::string adjective = random.pick(adjectives);
    return adjective + ' ' + random.pick(places);
}

} // namespace chimp::deal
