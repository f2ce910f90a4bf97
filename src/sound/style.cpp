#include "style.hpp"

#include "pitches.hpp"

namespace chimp::sound {
namespace {

// The chords share most of their upper notes, so that changes of chord are smooth. F is the one
// note that the sound effects lack. It stays below middle C, so as not to clash with their E.
constexpr Chord c_major{c3, g3, c4, e4};
constexpr Chord c_ninth{c3, g3, d4, e4};
constexpr Chord c_over_e{e2, g3, c4, g4};
constexpr Chord d_minor{d2, f3, c4, e4};
constexpr Chord d_second{d2, a3, d4, e4};
constexpr Chord d_fourth{d2, g3, d4, g4};
constexpr Chord d_seventh{d2, a3, c4, g4};
constexpr Chord e_minor{e2, g3, d4, g4};
constexpr Chord f_major{f2, a3, c4, e4};
constexpr Chord f_ninth{f2, a3, c4, g4};
constexpr Chord g_second{g2, a3, d4, g4};
constexpr Chord g_fourth{g2, g3, c4, d4};
constexpr Chord a_minor{a2, a3, c4, e4};
constexpr Chord a_fourth{a2, a3, d4, e4};
constexpr Chord a_seventh{a2, g3, c4, e4};

// Two overtones of nearly the same frequency beat slowly, which makes the note shimmer.
constexpr Patch soft_marimba{{{{1, 1.05, 2}, {2, 0.05, 1}, {4, 0.14, 0.45}}}, 0.006, 0.4};
constexpr Patch kalimba{
    {{{1, 0.95, 2.4}, {2, 0.1, 1.2}, {3, 0.05, 0.6}, {6, 0.07, 0.2}}}, 0.005, 0.4};
constexpr Patch harp{{{{1, 0.8, 3}, {2, 0.36, 1.9}, {3, 0.14, 1.1}, {4, 0.06, 0.6}}}, 0.007, 0.5};
constexpr Patch vibraphone{{{{1, 0.85, 4.6}, {1.006, 0.16, 4.6}, {4, 0.07, 1}}}, 0.012, 0.8};
constexpr Patch ice_bell{{{{1, 0.65, 3.6}, {1.003, 0.2, 3}, {3, 0.03, 0.8}}}, 0.006, 0.6};
constexpr Patch music_box{{{{1, 0.9, 2.4}, {2, 0.1, 1.4}, {4, 0.03, 0.3}}}, 0.005, 0.4};
constexpr Patch bowl{{{{1, 0.65, 6}, {1.003, 0.24, 6}, {3, 0.1, 2.6}, {5.4, 0.03, 0.6}}}, 0.014, 1};
constexpr Patch celesta{{{{1, 0.75, 4}, {2, 0.2, 3}, {2.004, 0.08, 3}, {4, 0.04, 1}}}, 0.009, 0.7};
constexpr Patch glass_harp{{{{1, 0.7, 5}, {2.002, 0.14, 4}, {3, 0.04, 1.5}}}, 0.02, 0.9};

constexpr Patch warm_pad{{{{1, 1, 90}, {1.002, 0.25, 90}, {2, 0.3, 60}, {3, 0.08, 40}}}, 1.5, 2.2};
constexpr Patch airy_pad{{{{1, 1, 90}, {2, 0.35, 90}, {2.003, 0.18, 90}, {4, 0.06, 60}}}, 2, 2.6};
constexpr Patch dark_pad{{{{1, 1, 90}, {1.0015, 0.3, 90}, {2, 0.1, 60}, {3, 0.14, 60}}}, 1.8, 2.4};

/// The forest's music is in C major.
constexpr Style forest_style{
    .tempo = 66,
    .question = {"e.g.e.d.|c...G...|A.c.d.e.|d.......", {c_major, a_seventh, f_major, g_fourth}},
    .answer = {"e.g.e.d.|c...A...|G.A.d.e.|c.......", {c_major, f_major, g_fourth, c_major}},
    .contrast = {"a...g.e.|g.......|e...d.c.|d...G...", {f_major, c_over_e, d_minor, g_fourth}},
    .mallet = soft_marimba,
    .pad = warm_pad,
    .echo_gain = 0.2,
    .ambience = {.wind = 0.5, .water = 0.25}};

/// The canopy's music is in G Mixolydian, with three beats to a bar.
constexpr Style canopy_style{
    .tempo = 60,
    .question = {"G.d.de|g...e.|d.c.A.|c.....", {g_second, f_ninth, d_seventh, c_over_e}},
    .answer = {"G.d.de|g...a.|g.e.c.|d.....", {g_second, c_over_e, f_ninth, g_second}},
    .contrast = {"e..dc.|A.....|c..de.|d...A.", {a_seventh, f_major, c_major, g_fourth}},
    .mallet = kalimba,
    .pad = warm_pad,
    .echo_gain = 0.22,
    .ambience = {.wind = 0.7}};

/// The treetops' music is in F Lydian.
constexpr Style treetops_style{
    .tempo = 72,
    .question = {"A.c.e..g|e.......|..d.e.g.|a...g...", {f_major, a_seventh, d_second, g_second}},
    .answer = {"A.c.e..g|a.......|..g.e.d.|c.......", {f_major, d_minor, g_fourth, f_major}},
    .contrast = {"g..ed...|e..dc...|d..cA...|G...A.c.", {c_over_e, a_minor, d_second, c_ninth}},
    .mallet = harp,
    .pad = airy_pad,
    .echo_gain = 0.2,
    .ambience = {.wind = 0.8, .crickets = 0.3}};

/// The clouds' music is in D Dorian.
constexpr Style clouds_style{
    .tempo = 52,
    .question = {"A...d...|e.....g.|e...c...|d.......", {d_minor, f_major, a_seventh, g_fourth}},
    .answer = {"A...d...|e.....a.|g...e...|d.......", {d_minor, f_major, c_major, d_minor}},
    .contrast = {"....a.g.|e.......|....g.e.|c...A...", {f_ninth, a_minor, c_over_e, d_seventh}},
    .mallet = vibraphone,
    .pad = airy_pad,
    .echo_gain = 0.3,
    .ambience = {.wind = 0.7, .water = 0.4}};

/// The waterfall's music is in A minor, with three beats to a bar.
constexpr Style falls_style{
    .tempo = 54,
    .question = {"e.c.A.|..G.A.|c.A.E.|G.....", {a_minor, f_major, d_minor, e_minor}},
    .answer = {"e.c.A.|..c.d.|e.d.G.|A.....", {a_minor, f_major, e_minor, a_minor}},
    .contrast = {"E.G.c.|d.....|E.A.c.|e...d.", {c_major, g_fourth, f_major, c_ninth}},
    .octaves_up = 1,
    .mallet = ice_bell,
    .pad = airy_pad,
    .echo_gain = 0.32,
    .ambience = {.wind = 0.3, .water = 1}};

/// The hollow's music is in E Phrygian, with five beats to a bar.
constexpr Style hollow_style{.tempo = 64,
                             .question = {"E..G..A...|c..A......|G..c..d...|A.........",
                                          {e_minor, f_ninth, c_over_e, a_minor}},
                             .answer = {"E..G..A...|c..e......|d..A..G...|E.........",
                                        {e_minor, f_major, d_second, e_minor}},
                             .contrast = {"e...d.c...|A.........|d...c.A...|G.....A...",
                                          {a_minor, f_major, d_seventh, g_second}},
                             .octaves_up = 1,
                             .mallet = music_box,
                             .pad = dark_pad,
                             .echo_gain = 0.28,
                             .ambience = {.wind = 0.25, .crickets = 1}};

/// The temple's music is in D, with chords that have no third, over a drone.
constexpr Style temple_style{
    .tempo = 46,
    .question = {"d...A...|c..dc.A.|G...c...|A.......", {d_second, d_seventh, d_fourth, a_fourth}},
    .answer = {"d...A...|c..de.g.|e...c...|d.......", {d_second, d_seventh, c_ninth, d_second}},
    .contrast = {"g.....e.|d.......|e.....c.|A...G...", {d_fourth, d_second, a_seventh, g_fourth}},
    .mallet = bowl,
    .pad = dark_pad,
    .echo_gain = 0.3,
    .ambience = {.wind = 0.45, .water = 0.2, .crickets = 0.45}};

/// The summit's music is in C major, with three beats to a bar and a rising bass.
constexpr Style summit_style{
    .tempo = 50,
    .question = {"G.c.g.|g...e.|a.g.e.|d.....", {c_ninth, c_over_e, f_ninth, g_second}},
    .answer = {"G.c.g.|a...g.|e.d.G.|c.....", {c_over_e, f_ninth, g_second, c_ninth}},
    .contrast = {"a..ge.|c...e.|a..gd.|d...e.", {a_minor, f_major, d_second, g_second}},
    .mallet = celesta,
    .pad = warm_pad,
    .echo_gain = 0.34,
    .ambience = {.wind = 0.95}};

/// The stars' music is in A minor and ends in C major, slowly and an octave up.
constexpr Style stars_style{
    .tempo = 44,
    .question = {"E...A.c.|e.....d.|c...G.A.|G.......", {a_minor, f_major, c_ninth, g_second}},
    .answer = {"E...A.c.|e.....g.|e...d.G.|c.......", {a_minor, f_ninth, g_second, c_major}},
    .contrast = {"g...e...|d.c.A...|c...d.e.|d.......", {c_over_e, f_major, a_seventh, g_fourth}},
    .octaves_up = 1,
    .mallet = glass_harp,
    .pad = airy_pad,
    .echo_gain = 0.34,
    .ambience = {.wind = 0.3}};

constexpr std::array styles{forest_style, canopy_style, treetops_style, clouds_style, falls_style,
                            hollow_style, temple_style, summit_style,   stars_style};
static_assert(styles.size() == ui::scene_names.size());

} // namespace

const Style& style_of(ui::Scene scene) {
    return styles[static_cast<std::size_t>(scene)];
}

} // namespace chimp::sound
