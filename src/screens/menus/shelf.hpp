#pragma once

#include "context.hpp"

#include "chimp/files/pack.hpp"

namespace chimp::screens {

/// A level of a pack, and how the player stands with it.
struct ShelfLevel {
    files::Place place; ///< Its board is empty if the level is broken.
    files::Reading reading;
    std::optional<files::Result> result;
    bool begun = false; ///< There is an unfinished attempt.
    bool open = true;

    bool is_broken() const { return !reading.level; }
    bool is_waiting() const { return open && !result && !is_broken(); }

    /// Won at par without hints.
    bool has_star() const { return result && is_at_par(*result) && !result->hinted; }
};

/// A pack as it is on the disk and in the save at one moment. Only the campaign locks levels: in
/// another pack three that cannot be won would shut off the rest.
struct Shelf {
    std::string title;
    std::string error; ///< Why the folder could not be read.
    std::vector<ShelfLevel> levels;

    std::size_t solved() const;
    std::size_t stars() const;

    /// The level that has the place's board or, if none has, its file.
    std::optional<std::size_t> find(const files::Place& place) const;

    /// The first level from `start` on, going round, that is still to be solved; or, when all are
    /// solved, that has no star.
    std::optional<std::size_t> next_to_play(std::size_t start = 0) const;
};

Shelf read_shelf(const Context& context, const std::filesystem::path& folder);

/// The folder of a place in the campaign or a pack.
std::filesystem::path folder_of(const Context& context, const files::Place& place);

/// The level to play, or its problems.
std::shared_ptr<Screen> make_shelf_level(Context& context, const Shelf& shelf, std::size_t index);

} // namespace chimp::screens
