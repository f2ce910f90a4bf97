#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "fonts.hpp"
#include "native/bidi.hpp"
#include "paths.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "wrap.hpp"

#include <random>

namespace chimp::test {
namespace {

/// Fits text at a size of 10, in an imaginary font whose every letter is square.
draw::Paragraph fit_monospaced(std::string_view text, float width, int lines, float height = 1000) {
    return draw::fit_paragraph(text, 10, {width, height}, lines, [](std::string_view words) {
        return static_cast<float>(files::code_point_count(words));
    });
}

TEST_CASE("Text wraps before it shrinks, and shrinks before it is cut short") {
    const draw::Paragraph wrapped = fit_monospaced("one two three", 70, 2);
    CHECK(wrapped.lines == Words{"one two", "three"});
    CHECK(wrapped.size == 10);

    const draw::Paragraph shrunk = fit_monospaced("one two three", 110, 1);
    CHECK(shrunk.lines == Words{"one two three"});
    CHECK(shrunk.size == Approx(8.2));

    const draw::Paragraph cut = fit_monospaced("one two three", 65, 1);
    CHECK(cut.lines == Words{"one two t…"});
    CHECK(cut.size == Approx(6.4));
}

TEST_CASE("Text is cut short sooner than shrunk below the least size") {
    const draw::Paragraph cut = draw::fit_paragraph(
        "one two three", 10, {45, 10}, 1,
        [](std::string_view text) { return static_cast<float>(text.size()); }, 9);
    CHECK(cut.size == 9);
    CHECK_THAT(cut.lines.at(0), mentions("…"));
}

TEST_CASE("A line feed starts a line, and lines that have no room are marked by an ellipsis") {
    CHECK(fit_monospaced("a\n\nb\n", 100, 5).lines == Words{"a", "", "b"});
    CHECK(fit_monospaced("a\nb\nc", 100, 2).lines == Words{"a", "b…"});
    CHECK(fit_monospaced("a\nb\nc", 100, 9, 10).lines == Words{"a…"});
}

TEST_CASE("A word is split only as a last resort, but ideographs break anywhere") {
    CHECK(fit_monospaced("abcdef", 50, 2).lines == Words{"abcdef"});
    CHECK(fit_monospaced("äbcdéfgh", 33, 2).lines == Words{"äbcdé", "fgh"});
    CHECK(fit_monospaced("漢字漢字漢字漢字", 50, 2).lines == Words{"漢字漢字漢", "字漢字"});
    CHECK(fit_monospaced("漢字漢字漢字漢字漢字漢", 100, 2).lines ==
          Words{"漢字漢字漢字漢", "字漢字漢"});
}

TEST_CASE("Any bytes become printable lines that fit") {
    std::mt19937 random(3);
    for (int round = 0; round < 200; ++round) {
        std::string bytes(random() % 120, ' ');
        for (char& byte : bytes) {
            byte = random() % 6 == 0 ? ' ' : static_cast<char>(random());
        }
        const draw::Paragraph paragraph = fit_monospaced(bytes, 120, 3);
        REQUIRE(paragraph.lines.size() <= 3);
        for (const std::string& words : paragraph.lines) {
            REQUIRE(words == files::printable(words));
            REQUIRE(static_cast<float>(files::code_point_count(words)) * paragraph.size <= 120.01F);
        }
    }
    CHECK(fit_monospaced(std::string(1'000'000, 'x'), 120, 2).lines.size() == 2);
}

TEST_CASE("Text is drawn as wide as it was measured, at any size") {
    draw::Fonts fonts(app::font_source());
    const std::string text = "There’s no way to win from here.";
    const float size = GENERATE(11.0F, 17.3F, 36.0F, 130.0F);
    CHECK(static_cast<float>(fonts.render(text, size)->width) ==
          Approx(fonts.width(text) * size).epsilon(0.04));
}

TEST_CASE("A line never breaks between a letter and its accent") {
    const std::string letter = "q\u0301";
    CHECK(fit_monospaced(letter + letter + letter + letter, 20, 4).lines == Words(4, letter));
}

TEST_CASE("A decomposed accent is drawn as the composed letter is") {
    draw::Fonts fonts(app::font_source());
    CHECK(fonts.render("Cafe\u0301 \u0415\u0308лка", 30)->coverage ==
          fonts.render("Caf\u00E9 \u0401лка", 30)->coverage);
}

TEST_CASE("Hebrew and Arabic are drawn from right to left, and Arabic is joined") {
    CHECK(draw::visual_order(U"Level 12") == U"Level 12");
    CHECK(draw::visual_order(U"a \u05D0\u05D1 b") == U"a \u05D1\u05D0 b");
    CHECK(draw::visual_order(U"\u05D0\u05D1 12!") == U"!12 \u05D1\u05D0");
    // Seen, lam, alef, meem: an initial seen, the ligature of lam and alef, and a lone meem.
    CHECK(draw::visual_order(U"\u0633\u0644\u0627\u0645") == U"\uFEE1\uFEFC\uFEB3");
}

TEST_CASE("The system is asked once for a letter, and only if the game's font lacks it") {
    draw::FontSource source = app::font_source();
    std::u32string asked;
    source.fallback = [&asked, system = source.fallback](char32_t code,
                                                         const draw::FontFamilies& families) {
        asked += code;
        return system(code, families);
    };
    draw::Fonts fonts(source);
    fonts.width("a");
    const std::size_t before = asked.size();
    fonts.width("a猿猿");
    fonts.width("猿a");
    CHECK(asked.substr(before) == U"猿");
}

// CTest runs it by itself, so that it can be listed as skipped.
TEST_CASE("A letter that the game's font lacks comes from the system", "[.second-font]") {
    draw::FontSource source = app::font_source();
    source.preferred.resize(1);
    if (!files::is_there(source.preferred.at(0).path) || source.fallback(U'Ж', {}).empty()) {
        WARN("SKIPPED: this machine has no pair of fonts to try it with.");
        return;
    }
    draw::Fonts all(source);
    draw::Fonts first(draw::FontSource{source.preferred});
    draw::Fonts others(draw::FontSource{source.fallback(U'Ж', {})});
    CHECK(all.render("Ж", 30)->coverage == others.render("Ж", 30)->coverage);
    CHECK(all.render("Ж", 30)->coverage != first.render("Ж", 30)->coverage);
    CHECK(all.render("g", 30)->coverage == first.render("g", 30)->coverage);
    CHECK(all.width("gЖ") == Approx(first.width("g") + others.width("Ж")));
}

} // namespace
} // namespace chimp::test
