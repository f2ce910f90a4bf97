#include "fonts.hpp"

namespace chimp::draw {
namespace {

constexpr float largest_size = 1000;
constexpr float widest_line = 10'000;
constexpr std::size_t width_cache_bytes = 256 << 10;
constexpr std::size_t mask_cache_bytes = 4 << 20;
constexpr std::size_t cache_entry_bytes = 128; ///< The overhead, besides text and pixels.

} // namespace

Fonts::Fonts(const FontSource& source) : typesetter_(make_typesetter(source)) {}

bool Fonts::prefer_families(std::string_view families) {
    if (families == families_) {
        return false;
    }
    families_ = families;
    typesetter_->prefer_families(families_);
    widths_.clear();
    masks_.clear();
    return true;
}

float Fonts::width(std::string_view text) {
    if (const auto known = widths_.find(text); known != widths_.end()) {
        return known->second;
    }
    if (width_bytes_ > width_cache_bytes) {
        widths_.clear();
        width_bytes_ = 0;
    }
    const float total = typesetter_->width(text);
    width_bytes_ += cache_entry_bytes + text.size();
    widths_.emplace(text, total);
    return total;
}

std::shared_ptr<const TextMask> Fonts::render(const std::string& text, float size) {
    if (!(size >= 1 && size <= largest_size && width(text) * size <= widest_line)) {
        return std::make_shared<const TextMask>();
    }
    const std::pair key{static_cast<int>(size * points_per_pixel), text};
    if (const auto known = masks_.find(key); known != masks_.end()) {
        return known->second;
    }
    if (mask_bytes_ > mask_cache_bytes) {
        masks_.clear();
        mask_bytes_ = 0;
    }
    auto made = std::make_shared<TextMask>(typesetter_->render(text, key.first));
    made->text = text;
    made->size = static_cast<float>(key.first) / points_per_pixel;
    mask_bytes_ += cache_entry_bytes + 2 * text.size() + made->coverage.size();
    masks_.emplace(key, made);
    return made;
}

} // namespace chimp::draw
