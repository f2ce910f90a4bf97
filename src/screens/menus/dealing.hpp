#pragma once

#include "context.hpp"

#include "chimp/play/job.hpp"

namespace chimp::screens {

/// Deals a board of either game, and gives it as a place holds it. Nothing if it is cancelled.
using DealJob = play::Job<std::optional<std::string>>;

using PlaceOpener = std::shared_ptr<Screen> (*)(Context&, const files::Place&);

/// Waits for the place's board, and then gives way to it. Leaving cancels the deal.
std::shared_ptr<Screen> make_dealing(Context& context, files::Place place, DealJob::Work work,
                                     PlaceOpener open);

} // namespace chimp::screens
