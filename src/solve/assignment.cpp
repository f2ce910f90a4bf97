#include "assignment.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace chimp::solve {
namespace {

constexpr int infinite_cost = std::numeric_limits<int>::max();

/// The Hungarian algorithm. Each new ring takes a ball, whose ring takes another, and so on along
/// the cheapest augmenting path to a free ball. The prices keep all reduced costs non-negative.
class HungarianMatching {
public:
    HungarianMatching(const Assignment::Costs& costs, std::size_t balls)
        : costs_(costs), balls_(balls) {
        owners_.fill(none);
    }

    /// Matches one more ring, and returns how much that adds to the total cost.
    int add(std::size_t ring) {
        slack_.fill(infinite_cost);
        on_path_ = 0;
        owners_[none] = ring;
        std::size_t ball = none;
        while (owners_[ball] != none) {
            on_path_ |= 1U << ball;
            ball = nearest_from(ball);
            raise_prices(slack_[ball]);
        }
        for (; ball != none; ball = previous_[ball]) {
            owners_[ball] = owners_[previous_[ball]];
        }
        return ring_prices_[ring];
    }

private:
    /// This index means no ring, or the dummy ball from which a new ring's augmenting path starts.
    static constexpr std::size_t none = max_primaries;

    bool is_on_path(std::size_t ball) const { return (on_path_ >> ball & 1U) != 0; }

    std::size_t nearest_from(std::size_t last) {
        const std::size_t ring = owners_[last];
        std::size_t nearest = none;
        for (std::size_t ball = 0; ball < balls_; ++ball) {
            if (is_on_path(ball)) {
                continue;
            }
            const int extra = costs_[ring][ball] - ring_prices_[ring] - ball_prices_[ball];
            if (extra < slack_[ball]) {
                slack_[ball] = extra;
                previous_[ball] = last;
            }
            nearest = slack_[ball] < slack_[nearest] ? ball : nearest;
        }
        return nearest;
    }

    void raise_prices(int rise) {
        ring_prices_[owners_[none]] += rise;
        for (std::size_t ball = 0; ball < balls_; ++ball) {
            if (is_on_path(ball)) {
                ring_prices_[owners_[ball]] += rise;
                ball_prices_[ball] -= rise;
            } else {
                slack_[ball] -= rise;
            }
        }
    }

    const Assignment::Costs& costs_;
    std::size_t balls_;
    unsigned on_path_ = 0;
    std::array<int, max_primaries> ring_prices_{};
    std::array<int, max_primaries> ball_prices_{};
    std::array<int, max_primaries + 1> slack_{};
    std::array<std::size_t, max_primaries + 1> owners_{};
    std::array<std::size_t, max_primaries> previous_{};
};

} // namespace

int Assignment::cheapest() const {
    assert(rings_ <= balls_);
    if (const std::optional<int> total = greedy_total()) {
        return *total;
    }
    HungarianMatching matching(costs_, balls_);
    int total = 0;
    for (std::size_t ring = 0; ring < rings_; ++ring) {
        total += matching.add(ring);
    }
    return total;
}

/// This fast path usually succeeds: it gives each ring in turn one of its cheapest balls, if free.
std::optional<int> Assignment::greedy_total() const {
    int total = 0;
    unsigned taken = 0;
    for (std::size_t ring = 0; ring < rings_; ++ring) {
        int least = infinite_cost;
        for (std::size_t ball = 0; ball < balls_; ++ball) {
            least = std::min(least, costs_[ring][ball]);
        }
        unsigned free = 0;
        for (std::size_t ball = 0; ball < balls_; ++ball) {
            free |= static_cast<unsigned>(costs_[ring][ball] == least) << ball;
        }
        free &= ~taken;
        if (free == 0) {
            return std::nullopt;
        }
        taken |= 1U << std::countr_zero(free);
        total += least;
    }
    return total;
}

} // namespace chimp::solve
