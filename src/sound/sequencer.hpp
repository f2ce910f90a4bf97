#pragma once

#include "chirp_generator.hpp"
#include "composer.hpp"
#include "feedback_delay.hpp"
#include "filtered_noise.hpp"
#include "voice.hpp"

namespace chimp::sound {

/// Plays one scene's composed notes over its ambience. Only the constructor allocates.
class Sequencer {
public:
    Sequencer(const Style& style, SeededRandom& seeds);

    /// Fills the buffer, which holds at most `block_size` samples.
    void render(std::span<double> wave);

private:
    void start_due_notes();

    const Style* style_;
    Composer composer_;
    Passage passage_;
    std::size_t notes_started_ = 0;
    double time_ = 0; ///< The time in seconds from the start of the passage.
    std::array<Voice, 16> mallets_;
    std::array<Voice, 12> pads_;
    std::array<FeedbackDelay, 2> delays_;
    std::array<FilteredNoise, 2> noises_;
    std::array<ChirpGenerator, 4> chirps_;
};

} // namespace chimp::sound
