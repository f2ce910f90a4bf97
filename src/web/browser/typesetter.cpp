#include "chimp/draw/typesetter.hpp"

#include "chimp/draw/line_breaks.hpp"
#include "host.hpp"

#include <numeric>

namespace chimp::draw {
namespace {

using web::library;
using web::Value;

class CanvasTypesetter final : public Typesetter {
public:
    /// A browser finds a font for a letter by itself, and does not say if it fails.
    bool has_letter(char32_t /*code*/) override { return true; }

    void prefer_families(const std::string& families) override {
        canvas().call<void>("preferFamilies", families);
    }

    float width(std::string_view text) override {
        return canvas().call<float>("width", std::string(text));
    }

    TextMask render(const std::string& text, int points) override {
        const auto mask = canvas().call<Value>("render", text, double(points) / points_per_pixel);
        return {mask["width"].as<int>(), mask["height"].as<int>(), mask["baseline"].as<int>(),
                emscripten::convertJSArrayToNumberVector<std::uint8_t>(mask["coverage"])};
    }

private:
    static Value canvas() { return library()["typesetter"]; }
};

} // namespace

std::unique_ptr<Typesetter> make_typesetter(const FontSource& /*source*/) {
    return std::make_unique<CanvasTypesetter>();
}

std::vector<std::size_t> line_breaks(std::string_view text) {
    std::vector<std::size_t> ends = emscripten::convertJSArrayToNumberVector<std::size_t>(
        library().call<Value>("linePieceSizes", web::with_offsets_kept(std::string(text))));
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    return ends;
}

} // namespace chimp::draw
