#include "composer.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace chimp::test {
namespace {

using sound::MusicNote;
using sound::Part;
using sound::Passage;

const sound::Style& generate_style() {
    const std::size_t scene = GENERATE(range(std::size_t{0}, ui::scene_names.size()));
    UNSCOPED_INFO(ui::scene_names[scene]);
    return sound::style_of(ui::nth_scene(scene));
}

std::vector<Passage> compose_minutes(const sound::Style& style, double minutes) {
    sound::Composer composer(style, 1);
    std::vector<Passage> passages;
    for (double time = 0; time < minutes * 60; time += passages.back().length) {
        passages.push_back(composer.next());
    }
    return passages;
}

std::vector<int> tune_of(const Passage& passage) {
    std::vector<int> pitches;
    for (const MusicNote& note : passage.notes()) {
        if (note.part == Part::mallet) {
            pitches.push_back(note.pitch);
        }
    }
    return pitches;
}

bool is_in_key(const MusicNote& note) {
    constexpr std::array pentatonic{0, 2, 4, 7, 9};
    const bool is_low_f = note.part == Part::pad && note.pitch % 12 == 5 && note.pitch < 60;
    return is_low_f || std::ranges::count(pentatonic, note.pitch % 12) == 1;
}

} // namespace

TEST_CASE("the music keeps to the notes of the effects, and an F below middle C") {
    for (const Passage& passage : compose_minutes(generate_style(), 30)) {
        CHECK(std::ranges::all_of(passage.notes(), is_in_key));
        CHECK(std::ranges::all_of(tune_of(passage),
                                  [](int pitch) { return pitch >= 60 && pitch <= 96; }));
        REQUIRE(std::ranges::is_sorted(passage.notes(), {}, &MusicNote::start));
        CHECK(passage.notes().back().start < passage.length);
    }
}

TEST_CASE("a theme has four equal bars, and the pad's upper voices move by a third at most") {
    const sound::Style& style = generate_style();
    const std::size_t bar = style.question.tune.find('|') + 1;
    for (const sound::Theme& theme : {style.question, style.answer, style.contrast}) {
        CAPTURE(theme.tune);
        REQUIRE(theme.tune.size() + 1 == sound::bars_in_theme * bar);
        CHECK(theme.tune.find_first_not_of("CDEGAcdega.|") == std::string_view::npos);
        for (std::size_t next = 1; next < sound::bars_in_theme; ++next) {
            CHECK(theme.tune[next * bar - 1] == '|');
            for (std::size_t voice = 1; voice < 4; ++voice) {
                CHECK(std::abs(theme.chords[next][voice] - theme.chords[next - 1][voice]) <= 4);
            }
        }
    }
}

TEST_CASE("the tune comes back, but in ten minutes no three passages come back unchanged") {
    std::vector<std::vector<int>> tunes;
    for (const Passage& passage : compose_minutes(generate_style(), 10)) {
        tunes.push_back(tune_of(passage));
    }
    const auto opening = std::span(tunes.front()).first(3);
    CHECK(std::ranges::count_if(tunes, [&](const std::vector<int>& tune) {
              return std::search(tune.begin(), tune.end(), opening.begin(), opening.end()) !=
                     tune.end();
          }) >= 5);

    std::set<std::vector<std::vector<int>>> runs;
    for (std::size_t i = 2; i < tunes.size(); ++i) {
        CHECK(runs.insert({tunes[i - 2], tunes[i - 1], tunes[i]}).second);
    }
    CHECK(std::set(tunes.begin(), tunes.end()).size() > tunes.size() / 2);
}

TEST_CASE("the music is sparse, and falls silent every few passages") {
    double since_silence = 0;
    for (const Passage& passage : compose_minutes(generate_style(), 30)) {
        CHECK(static_cast<double>(tune_of(passage).size()) < 1.5 * passage.length);
        double end = 0;
        for (const MusicNote& note : passage.notes()) {
            end = std::max(end, note.start + note.length);
        }
        since_silence += passage.length;
        CHECK(since_silence < 150);
        if (passage.length > end + 2) {
            since_silence = 0;
        }
    }
}

TEST_CASE("no two scenes have the same tempo, tune or mallet") {
    std::set<double> tempos;
    std::set<std::string_view> tunes;
    std::set<std::pair<double, double>> mallets;
    for (std::size_t scene = 0; scene < ui::scene_names.size(); ++scene) {
        const sound::Style& style = sound::style_of(ui::nth_scene(scene));
        const sound::Overtone& second = style.mallet.overtones[1];
        CHECK(tempos.insert(style.tempo).second);
        CHECK(tunes.insert(style.question.tune).second);
        CHECK(mallets.emplace(second.ratio, second.decay_time).second);
    }
}

} // namespace chimp::test
