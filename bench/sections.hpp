#pragma once

#include <array>
#include <string_view>

// A section is a function that prints its figures. It runs in the project's top folder, and throws
// if it cannot measure.

namespace chimp::bench {

void map_section();
void roomy_section();
void ice_section();
void crowd_section();
void deal_section();
void shades_section();
void endless_section();
void steer_section();
void tighten_section();
void sort_section();
void frames_section();
void packs_section();
void pictures_section();
void start_section();
void music_section();

struct Section {
    std::string_view name;
    std::string_view title;
    void (*run)();
};

inline constexpr std::array sections{
    Section{"map", "Mapping every position, beside a plain hash map", map_section},
    Section{"roomy", "Solving boards that are too big to map, beside the mapper", roomy_section},
    Section{"ice", "Solving icy boards, beside the mapper and the bounded search", ice_section},
    Section{"crowd", "Giving up on crowded boards, and being cancelled", crowd_section},
    Section{"deal", "Dealing 1,000 seeds of each difficulty, and a year of Dailies", deal_section},
    Section{"shades", "Dealing 300 seeds of each difficulty with white, and with black too",
            shades_section},
    Section{"endless", "Dealing 100 levels in a row as Endless does, beside their seeds",
            endless_section},
    Section{"steer", "Dealing towards ideas, beside waiting for a lucky seed", steer_section},
    Section{"tighten", "Mending campaign levels that lost walls, beside random nudges",
            tighten_section},
    Section{"sort", "Ball Sort: proving par for 1,000 shuffles, beside a plain A*", sort_section},
    Section{"frames", "Painting what changed, beside painting it all", frames_section},
    Section{"packs", "Opening large packs and libraries, beside ones a tenth the size",
            packs_section},
    Section{"pictures", "Drawing packs with --picture, beside the size of their pixels",
            pictures_section},
    Section{"start", "Starting the game, beside Inertia, and leaving it alone", start_section},
    Section{"music", "Five minutes of each scene's music, measured", music_section},
};

} // namespace chimp::bench
