#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chimp::solve {

/// A kind of move that a level can require. The enumerators are in alphabetical order.
enum class Technique : std::uint8_t {
    backstop,  ///< A roll that ends on ice against a ball that fills a ring.
    filter,    ///< Any push into a filter.
    hitchhike, ///< A split, in a level whose balls all start as single primaries.
    leave,     ///< Any move by a ball that fills a ring.
    meet,      ///< A mix into a ball that is away from its home.
    mix,
    mud,     ///< A mix that makes mud.
    split,   ///< A push into a filter that leaves a remainder.
    stopper, ///< A roll that ends on ice against a ball.
    turn,    ///< A roll that ends at the ball's home.
};

inline constexpr std::array techniques{Technique::backstop, Technique::filter, Technique::hitchhike,
                                       Technique::leave,    Technique::meet,   Technique::mix,
                                       Technique::mud,      Technique::split,  Technique::stopper,
                                       Technique::turn};

/// The techniques that a level's needs are reported in, and that the dealer gives points for.
/// Adding one would change the commands' JSON and the dealt boards, so `leave` is not among them.
inline constexpr std::array core_techniques{
    Technique::backstop, Technique::filter, Technique::hitchhike, Technique::meet, Technique::mix,
    Technique::mud,      Technique::split,  Technique::stopper,   Technique::turn};

std::string_view name(Technique technique);

/// Accepts a technique's name in lower case only.
std::optional<Technique> parse_technique(std::string_view text);

} // namespace chimp::solve
