#pragma once

#include "kit/file_watch.hpp"
#include "kit/page.hpp"

#include "chimp/modes/destination.hpp"

namespace chimp::ui {

/// Reloads the level in play whenever its file is saved, so that a designer sees each change.
class LevelWatch {
public:
    explicit LevelWatch(const std::string& path) : watch_(path) {}

    /// Returns the new round if the file has been saved with a real change, and otherwise nothing.
    std::optional<modes::Round> reloaded(const modes::Round& round, Seconds now);

    /// Shows the file's errors, if it has any, over the last board that was valid.
    void lay_out(Page& page) const;

private:
    FileWatch watch_;
    std::vector<std::string> errors_;
};

} // namespace chimp::ui
