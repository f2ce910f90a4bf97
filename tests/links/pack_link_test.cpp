#include "chimp/files/pack.hpp"
#include "chimp/links/pack_link.hpp"
#include "support/catch.hpp"

#include <random>

namespace chimp::test {
namespace {

using links::LinkFault;
using Read = std::variant<std::string, LinkFault>;

constexpr std::string_view address = "https://example.org/chimp/";

std::string noise(std::size_t size) {
    std::mt19937 random(1);
    std::string bytes(size, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    return bytes;
}

} // namespace

TEST_CASE("a pack's link gives back its bytes, whatever their number") {
    for (std::size_t size = 0; size < 40; ++size) {
        const std::string link = links::link_to_pack(address, noise(size)).value();
        REQUIRE(links::is_pack_link(link));
        CHECK(links::read_pack_link(link) == Read(noise(size)));
    }
}

TEST_CASE("a link that was made elsewhere is read, so the format stays as documented") {
    CHECK(links::read_pack_link("#pack=eNqrVirJLMlJVbJSUHLPTCtRqgUAMukFhw") ==
          Read(R"({"title": "Gift"})"));
}

TEST_CASE("what mail and chat add to a link is ignored") {
    const std::string link = links::link_to_pack(address, noise(100)).value();
    for (const std::string& sent : {'<' + link + '>', ' ' + link + ".\r\n", '(' + link + ") Enjoy!",
                                    link.substr(0, 72) + "\r\n" + link.substr(72)}) {
        CHECK(links::read_pack_link(sent) == Read(noise(100)));
    }
}

TEST_CASE("a link that is cut short or has a changed letter is damaged") {
    const std::string link = links::link_to_pack("", noise(100)).value();
    for (std::size_t size = std::string_view("#pack=").size(); size + 1 < link.size(); ++size) {
        CAPTURE(size);
        CHECK(links::read_pack_link(link.substr(0, size)) == Read(LinkFault::damaged));
        std::string changed = link;
        changed[size] = changed[size] == 'A' ? 'B' : 'A';
        // A few bits of a zlib stream are padding, so a change may leave the bytes as they were.
        const Read read = links::read_pack_link(changed);
        CHECK((read == Read(LinkFault::damaged) || read == Read(noise(100))));
    }
}

TEST_CASE("a link is too big if it is long, or unpacks to more than a pack file may hold") {
    CHECK_FALSE(links::link_to_pack(address, noise(links::max_pack_link)));
    CHECK(links::read_pack_link("#pack=" + std::string(links::max_pack_link + 2, 'A')) ==
          Read(LinkFault::too_big));
    const std::string blanks(files::max_pack_bytes + 1, ' ');
    CHECK(links::read_pack_link(links::link_to_pack(address, blanks).value()) ==
          Read(LinkFault::too_big));
}

TEST_CASE("a comment or a level's wall is no link") {
    CHECK_FALSE(links::is_pack_link("# pack=1\nAB,BA,-"));
    CHECK_FALSE(links::is_pack_link(R"({"board": ["r #pack="]})"));
}

} // namespace chimp::test
