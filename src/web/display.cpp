#include "display.hpp"

#include <memory>

namespace chimp::web {
namespace {

/// The browser's pixels, two scenes and the two sides of a fade are each as large as the screen.
constexpr std::size_t images_in_a_change_of_screen = 5;

/// The system provides a page of memory only when it is first written, and WebAssembly never gives
/// one back. Writing to them now keeps that delay out of the first change of screen.
void touch_heap(std::size_t pixels) {
    constexpr std::size_t pixels_in_a_page = 1024;
    const auto block = std::make_unique_for_overwrite<draw::Pixel[]>(pixels);
    volatile draw::Pixel* const first = block.get();
    for (std::size_t at = 0; at < pixels; at += pixels_in_a_page) {
        first[at] = 0;
    }
}

} // namespace

void Display::resize(int width, int height) {
    image_ = draw::Image(width, height);
    if (const bool is_before_first_frame = rgba_.empty(); is_before_first_frame) {
        touch_heap(images_in_a_change_of_screen * image_.pixels.size());
    }
    painter_.invalidate();
}

void Display::show(const ui::View& view) {
    const float density = static_cast<float>(image_.width) / view.size.width;
    for (const draw::Area area : painter_.paint(view, density, image_.target())) {
        page_.call<void>("putPixels", rgba_of(image_, area, rgba_), area.x, area.y, area.width);
    }
}

Value rgba_of(const draw::Image& image, draw::Area area, std::vector<draw::Pixel>& buffer) {
    buffer.resize(std::max(buffer.size(), static_cast<std::size_t>(area.width) * area.height));
    auto next = buffer.begin();
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto row = image.pixels.begin() + y * image.width + area.x;
        // In memory a pixel begins with its blue, so red and blue change places.
        next = std::transform(row, row + area.width, next, [](draw::Pixel pixel) {
            return (pixel & 0xFF00FF00U) | (pixel >> 16U & 0xFFU) | (pixel & 0xFFU) << 16U;
        });
    }
    const auto size = static_cast<std::size_t>(next - buffer.begin()) * sizeof(draw::Pixel);
    return view_of_bytes({reinterpret_cast<const char*>(buffer.data()), size});
}

} // namespace chimp::web
