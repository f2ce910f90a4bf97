#include "spelling.hpp"

#include "written_tubes.hpp"

#include <utf8.h>

#include <iterator>
#include <limits>

namespace chimp::sort {
namespace {

/// Words for an empty place, in capitals and each between spaces.
using Blanks = std::string_view;
constexpr Blanks no_blanks = " ";
constexpr Blanks sure_blanks = " EMPTY NONE NULL ";
constexpr Blanks word_blanks = " EMPTY NONE NULL AIR ";
constexpr Blanks all_blanks = " EMPTY NONE NULL AIR 0 ";

bool is_among(Blanks blanks, const std::string& label) {
    return blanks.find(' ' + in_capitals(label) + ' ') != Blanks::npos;
}

/// Whether this joins the balls on its two sides into one name.
bool joins(const Glyph& glyph, Spelling spelling) {
    return spelling != Spelling::character &&
           (glyph.code == '_' || (spelling == Spelling::phrase && glyph.role == Role::space));
}

/// The tube's places as they are written. An empty one has no label.
std::vector<WrittenBall> places_in(GlyphSpan tube, Spelling spelling) {
    std::vector<WrittenBall> places;
    bool in_name = false;
    for (std::size_t at = 0; at < tube.size(); ++at) {
        const Glyph& glyph = tube[at];
        const bool ball_follows = at + 1 < tube.size() && tube[at + 1].role == Role::ball;
        if (glyph.role == Role::ball) {
            if (!in_name) {
                places.push_back({.place = glyph.place});
            }
            utf8::append(glyph.code, std::back_inserter(places.back().label));
            in_name = spelling != Spelling::character;
        } else if (in_name && ball_follows && joins(glyph, spelling)) {
            places.back().label += '_';
        } else {
            in_name = false;
            if (glyph.role == Role::gap) {
                places.push_back({.place = glyph.place});
            }
        }
    }
    return places;
}

/// From the floor up, with no label where `blanks` has the word.
std::vector<WrittenBall> places_in(GlyphSpan tube, Spelling spelling, Blanks blanks,
                                   bool top_first) {
    const auto is_empty = [&](const WrittenBall& one) {
        return one.label.empty() || is_among(blanks, one.label);
    };
    if (std::ranges::all_of(places_in(tube, Spelling::word), is_empty)) {
        return {};
    }
    std::vector<WrittenBall> places = places_in(tube, spelling);
    for (WrittenBall& place : places) {
        place.label = is_empty(place) ? "" : place.label;
    }
    if (top_first) {
        std::ranges::reverse(places);
        // Whichever end they start from, people pad a short tube on the right.
        places.erase(places.begin(), std::ranges::find_if_not(places, is_empty));
    }
    return places;
}

Reading check_either_case(WrittenTubes written) {
    Reading exact = check(written);
    if (exact.board) {
        return exact;
    }
    for (auto& tube : written) {
        for (WrittenBall& ball : tube) {
            ball.label = in_capitals(ball.label);
        }
    }
    const Reading folded = check(written);
    const bool is_nearer =
        folded.board || folded.fault->miscounts.size() < exact.fault->miscounts.size();
    return is_nearer ? folded : exact;
}

Reading read_with(const TubeTexts& tubes, Spelling spelling, Blanks blanks, bool top_first) {
    WrittenTubes written;
    for (const GlyphSpan tube : tubes) {
        const int number = static_cast<int>(written.size());
        auto& balls = written.emplace_back();
        bool gap_below = false;
        for (const WrittenBall& place : places_in(tube, spelling, blanks, top_first)) {
            if (place.label.empty()) {
                gap_below = true;
            } else if (gap_below) {
                return refusal({.kind = TextFaultKind::ball_above_gap, .tube = number},
                               place.place);
            } else {
                balls.push_back(place);
            }
        }
    }
    return check_either_case(std::move(written));
}

bool has_empty_place(const Reading& reading) {
    return reading.board && size_of(*reading.board).spares > 0;
}

/// How far a text is from being a board when it is read that way.
std::size_t distance_of(const Reading& reading) {
    if (adds_up(reading) || reading.fault->kind == TextFaultKind::blank_tube) {
        return reading.board ? 0 : 1;
    }
    const std::size_t miscounts = reading.fault->miscounts.size();
    return miscounts > 0 ? 1 + miscounts : std::numeric_limits<std::size_t>::max();
}

} // namespace

std::size_t count_words(GlyphSpan tube) {
    const auto is_named = [](const WrittenBall& place) { return !place.label.empty(); };
    return static_cast<std::size_t>(
        std::ranges::count_if(places_in(tube, Spelling::word), is_named));
}

Reading read_tubes(const TubeTexts& tubes, Spelling spelling, bool top_first) {
    const auto with = [&](Blanks blanks) { return read_with(tubes, spelling, blanks, top_first); };
    Reading plain = with(word_blanks);
    // AIR may be three balls, and air the name of a colour.
    if (spelling == Spelling::character) {
        plain = nearer(with(no_blanks), plain);
    } else if (const Reading airy = with(sure_blanks); !plain.board && airy.board) {
        plain = airy;
    }
    if (has_empty_place(plain)) {
        return plain;
    }
    const Reading padded = with(all_blanks);
    if (plain.board && has_empty_place(padded) && std::ranges::count(plain.labels, "0") > 0) {
        return {.fault = TextFault{TextFaultKind::zero_in_doubt}};
    }
    return plain.fault && plain.fault->kind == TextFaultKind::ball_above_gap
               ? plain
               : nearer(plain, padded);
}

bool adds_up(const Reading& reading) {
    return reading.board || reading.fault->kind == TextFaultKind::overfull_tube ||
           reading.fault->kind == TextFaultKind::zero_in_doubt ||
           reading.fault->kind == TextFaultKind::two_readings;
}

Reading nearer(const Reading& first, const Reading& second) {
    return distance_of(second) < distance_of(first) ? second : first;
}

} // namespace chimp::sort
