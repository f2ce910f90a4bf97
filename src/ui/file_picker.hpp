#pragma once

#include "kit/requests.hpp"

#include "chimp/ui/platform.hpp"

namespace chimp::ui {

/// In a browser, answers a Browse with the browser's own picker or with a download.
class FilePicker {
public:
    FilePicker(const Platform& platform, Requests& requests)
        : platform_(platform), requests_(requests) {}

    /// Returns true if it has dealt with the request, so that no screen need be opened.
    bool takes_over(const ScreenName& wanted);

    void answer(const std::filesystem::path& file);

    /// Call this when the screen that asked is covered or closed.
    void cancel() { waiting_.reset(); }

private:
    const Platform& platform_;
    Requests& requests_;
    std::optional<Browse> waiting_;
};

} // namespace chimp::ui
