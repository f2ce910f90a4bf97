#pragma once

#include "packed.hpp"

namespace chimp::solve {

class PushShortlist;

/// A relaxation of the game that tells RealSearch which positions are not worth entering.
class Guide {
public:
    virtual ~Guide() = default;

    /// Returns false only if the real game cannot be won in time either, or if the budget is spent.
    virtual bool wins_within(const Packed& balls, int moves) = 0;

    /// Returns the pushes that the guide is limited to, or null if it allows them all.
    virtual const PushShortlist* shortlist() const { return nullptr; }
};

} // namespace chimp::solve
