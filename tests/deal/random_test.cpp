#include "chimp/deal/random.hpp"
#include "support/catch.hpp"

#include <array>
#include <map>
#include <set>

namespace chimp::test {

TEST_CASE("the random source gives SplitMix64's numbers") {
    deal::Random random(1234567);
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
    CHECK(random.next() == 9817491932198370423U);
}

TEST_CASE("neighbouring seeds and streams share no numbers") {
    std::set<std::uint64_t> seen;
    for (deal::Seed seed = 0; seed < 20; ++seed) {
        for (std::uint64_t stream = 0; stream < 20; ++stream) {
            deal::Random random(seed, stream);
            REQUIRE(seen.insert(random.next()).second);
            REQUIRE(seen.insert(random.next()).second);
        }
    }
}

TEST_CASE("a draw between two numbers reaches both and nothing outside") {
    deal::Random random(1);
    std::set<int> seen;
    for (int draw = 0; draw < 100; ++draw) {
        seen.insert(random.between(-1, 2));
    }
    CHECK(seen == std::set{-1, 0, 1, 2});
}

TEST_CASE("a shuffle gives every order about as often") {
    deal::Random random(1);
    std::map<std::array<int, 3>, int> counts;
    for (int draw = 0; draw < 6000; ++draw) {
        std::array items{1, 2, 3};
        random.shuffle(items);
        ++counts[items];
    }
    CHECK(counts.size() == 6);
    for (const auto& order : counts) {
        CHECK(order.second == Approx(1000).margin(100));
    }
}

} // namespace chimp::test
