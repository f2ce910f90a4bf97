#pragma once

#include "seeded_random.hpp"
#include "style.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace chimp::sound {

enum class Part : std::uint8_t { mallet, pad };

/// Each value is the letter that stands for the kind in `verses`, in composer.cpp.
enum class PassageKind : char {
    question = 'q',
    answer = 'a',
    contrast = 'c',
    broken_chords = 'b',
    pad_alone = 'p',
};

struct MusicNote {
    Part part = Part::mallet;
    int pitch = 60;
    double start = 0;  ///< The time in seconds from the start of the passage.
    double length = 0; ///< The duration in seconds.
    double amplitude = 1;
};

/// A passage is four bars and the rest that follows them. Its last notes may overlap the next one.
class Passage {
public:
    double length = 0; ///< The duration in seconds.

    /// Returns the notes, sorted by their start.
    std::span<const MusicNote> notes() const { return {notes_.data(), count_}; }
    void add(const MusicNote& note);

private:
    std::array<MusicNote, 64> notes_;
    std::size_t count_ = 0;
};

/// Composes a scene's music endlessly, without allocating, as verses of a few passages. Each
/// passage plays one of the style's themes: as written in the first two, and with variations later.
class Composer {
public:
    Composer(const Style& style, std::uint32_t seed) : style_(&style), random_(seed) {}

    Passage next();

private:
    const Theme& theme_for(PassageKind kind);
    void add_chords(Passage& passage, const Theme& theme, double bar_length, double rest) const;
    void add_tune(Passage& passage, const Theme& theme, PassageKind kind);

    const Style* style_;
    SeededRandom random_;
    std::string_view rest_of_verse_; ///< The passages of the current verse that are still to come.
    std::size_t next_verse_ = 0;
    int passages_written_ = 0;
};

} // namespace chimp::sound
