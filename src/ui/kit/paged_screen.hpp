#pragma once

#include "kit/focus.hpp"
#include "kit/parts.hpp"

#include <fmt/format.h>

namespace chimp::ui {

/// A screen that shows a long list a page at a time.
class PagedScreen : public Screen {
public:
    PagedScreen(Host host, std::size_t per_page) : Screen(host), per_page_(per_page) {}

    /// Returns false if there is no page in that direction.
    bool turn_page(int by) override {
        const bool exists = page_ + by >= 0 && page_ + by < pages();
        page_ += exists ? by : 0;
        return exists;
    }

protected:
    static constexpr float page_buttons_width = 200;

    void set_count(std::size_t count) {
        count_ = count;
        page_ = std::min(page_, pages() - 1);
    }

    /// The item that began the page stays in view.
    void set_per_page(std::size_t per_page) {
        const std::size_t item = first();
        per_page_ = per_page;
        turn_to(item);
    }

    std::size_t first() const { return static_cast<std::size_t>(page_) * per_page_; }
    std::size_t end() const { return std::min(count_, first() + per_page_); }
    void turn_to(std::size_t item) { page_ = static_cast<int>(item / per_page_); }

    void add_page_buttons(Page& page, Point centre) const {
        if (pages() > 1) {
            const float scale = env().scale();
            const Rect middle =
                add_stepper(page, centred(centre, {page_buttons_width * scale, 52 * scale}),
                            {.name = "previous_page", .icon = Icon::left},
                            {.name = "next_page", .icon = Icon::right},
                            calling(&PagedScreen::turn_page_wrapping));
            page.add(Label{middle, fmt::format("{} / {}", page_ + 1, pages()), 20 * scale});
        }
    }

private:
    int pages() const {
        return std::max(1, static_cast<int>((count_ + per_page_ - 1) / per_page_));
    }

    /// The buttons wrap round, so that neither is ever disabled while it has the focus.
    void turn_page_wrapping(int by) { page_ = wrapped_step(page_, by, pages()); }

    std::size_t per_page_;
    std::size_t count_ = 0;
    int page_ = 0;
};

} // namespace chimp::ui
