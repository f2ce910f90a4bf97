#pragma once

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/ui/view.hpp"

#include <utility>

namespace chimp::ui {

/// Detects when a file is saved, by polling its size and time a few times a second.
class FileWatch {
public:
    /// With an empty path it never notices anything.
    explicit FileWatch(const std::string& path)
        : path_(files::to_path(path)), next_look_(path.empty() ? never : 0) {}

    const std::filesystem::path& path() const { return path_; }
    Seconds next_look() const { return next_look_; }

    /// The first call returns true too, as the file may have been saved since it was read. A
    /// missing file is not a change, as some editors delete the file for a moment when they save.
    bool changed(Seconds now) {
        constexpr Seconds between_looks = 0.4;
        if (now < next_look_) {
            return false;
        }
        next_look_ = now + between_looks;
        const std::optional<files::FileStamp> stamp = files::stamp(path_);
        return stamp && std::exchange(seen_, stamp) != stamp;
    }

private:
    std::filesystem::path path_;
    Seconds next_look_;
    std::optional<files::FileStamp> seen_;
};

} // namespace chimp::ui
