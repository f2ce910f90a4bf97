#pragma once

#include "campaign.hpp"

#include <string_view>

// Kinds of move that a level's idea may turn on. A colour is given by its name, or as "any".

namespace chimp::test {

KindOfMove making(std::string_view mix, std::string_view on_cell);

/// A push of such a ball into a filter of that primary.
KindOfMove filtering(std::string_view ball, std::string_view primary);

/// A roll that ends on ice, against the stopper.
KindOfMove stopping(std::string_view ball, std::string_view stopper);

KindOfMove any_push_into(std::string_view cell, Direction way);

KindOfMove any_birth_on_ice();

} // namespace chimp::test
