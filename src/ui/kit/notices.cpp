#include "kit/notices.hpp"

#include "kit/layout.hpp"

#include "chimp/unicode/unicode.hpp"

namespace chimp::ui {
namespace {

/// A compact window has its main buttons, or a keyboard, at the bottom. So there a notice goes at
/// the top, where it keeps clear of the back button.
float usual_top(const Environment& env, float height, float margin) {
    if (env.is_narrow()) {
        return compact_header_height * env.scale();
    }
    return env.is_low() ? margin : env.size.height - margin - height;
}

} // namespace

void Notices::add(std::string text) {
    if (std::ranges::find(waiting_, text, &Notice::text) == waiting_.end()) {
        waiting_.push_back({std::move(text)});
    }
}

void Notices::add_first_few(const std::vector<std::string>& texts) {
    constexpr std::size_t most_told = 3;
    for (std::size_t i = 0; i < std::min(texts.size(), most_told); ++i) {
        add(texts[i]);
    }
}

void Notices::remark(std::string text) {
    std::erase_if(waiting_, [](const Notice& notice) { return notice.is_remark; });
    waiting_.push_front({std::move(text), true});
    ends_ = never;
}

void Notices::dismiss_remark() {
    if (!waiting_.empty() && waiting_.front().is_remark) {
        waiting_.pop_front();
        ends_ = never;
    }
}

void Notices::advance(Seconds now) {
    if (now >= ends_) {
        waiting_.pop_front();
        ends_ = never;
    }
    if (!waiting_.empty() && ends_ == never) {
        constexpr Seconds time_to_notice = 1.2;
        constexpr Seconds time_per_letter = 0.06;
        constexpr Seconds longest = 12;
        const auto letters = static_cast<double>(unicode::columns(waiting_.front().text));
        ends_ = now + std::min(longest, time_to_notice + time_per_letter * letters);
    }
}

void Notices::show(View& view, const Environment& env) const {
    if (waiting_.empty()) {
        return;
    }
    const std::string& text = waiting_.front().text;
    const float scale = env.scale();
    const float lettering = 18 * scale;
    const float margin = 8 * scale;
    const float grown = lettering * env.text_growth();
    const float wanted = env.text_width(text, grown) + grown;
    const float room =
        std::min(view.size.width - (env.is_low() ? 22 : 6) * margin, 1000 * env.text_scale());
    // Unless it is meant to be large, the text may shrink a little before it takes another line.
    const float squeezed = grown > lettering ? wanted : 0.85F * wanted;
    const int lines = std::min(env.is_tall() ? 6 : 4, static_cast<int>(std::ceil(squeezed / room)));
    const Size size{std::min(wanted, room) + 4 * margin,
                    grown * 1.3F * static_cast<float>(lines) + 2 * margin};
    const float top = view.notice_top.value_or(usual_top(env, size.height, margin));
    const Rect box{(view.size.width - size.width) / 2, top, size.width, size.height};
    view.add(Panel{box, Surface::card, 14 * scale});
    view.add(Label{box.inset(margin), text, lettering, Tone::ink, Align::centre, lines});
    view.notice = text;
    view.wake_at(ends_);
}

} // namespace chimp::ui
