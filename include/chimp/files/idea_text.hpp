#pragma once

#include "chimp/solve/idea.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace chimp::files {

struct IdeaReading {
    std::optional<solve::Idea> idea;
    std::string fault;  ///< If there is no idea, this is a phrase such as "unknown technique".
    std::string advice; ///< If there is no idea, this says what to write instead.
};

/// Reads an idea as a designer types it, in any letter case: "mud", "stopper:mud", "mix: pale-mud"
/// or, with the colour's letters, "mix:mw".
IdeaReading read_idea(std::string_view text);

/// Returns the technique that a word misspells, abbreviates or extends, as "mixing" does "mix".
std::optional<solve::Technique> nearest_technique(std::string_view text);

} // namespace chimp::files
