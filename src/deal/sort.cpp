#include "chimp/deal/sort.hpp"

#include "chimp/jobs/cancel.hpp"

namespace chimp::deal {
namespace {

constexpr int shuffles_per_depth = 3000;
constexpr std::size_t nodes_per_shuffle = 200'000;

/// Separate random streams keep ladder and Daily boards distinct from those of small seeds.
enum SortStream : std::uint8_t { ladder_stream = 1, daily_stream };

/// Shuffles the top `depth` balls of every tube of a sorted board.
sort::TubeBoard shuffled_to_depth(sort::BoardSize size, int depth, Random& random) {
    sort::TubeBoard board(size.colours + size.spares, size.capacity);
    std::vector<int> loose;
    for (int colour = 0; colour < size.colours; ++colour) {
        for (int height = depth; height < size.capacity; ++height) {
            board[colour].push(colour);
        }
        loose.insert(loose.end(), depth, colour);
    }
    random.shuffle(loose);
    for (int ball = 0; ball < size.colours * depth; ++ball) {
        board[ball / depth].push(loose[ball]);
    }
    return board;
}

} // namespace

bool is_dealable(sort::BoardSize size) {
    return size.colours >= sort::min_colours && size.colours <= max_dealt_colours &&
           size.capacity >= sort::min_capacity && size.capacity <= sort::max_capacity &&
           size.spares >= 1 && size.spares <= max_dealt_tubes - size.colours;
}

sort::TubeBoard shuffled_tubes(sort::BoardSize size, Random& random) {
    return shuffled_to_depth(size, size.capacity, random);
}

std::optional<SortDeal> deal_sort(SortRequest request, const std::atomic<bool>* cancel) {
    assert(is_dealable(request.size));
    Random random(request.seed);
    // With tall tubes and one spare hardly any shuffle can be sorted. Then the lowest balls are
    // left in place, a layer at a time; a shuffle of the top layer alone can always be sorted.
    for (int depth = request.size.capacity; depth > 0; --depth) {
        for (int shuffle = 0; shuffle < shuffles_per_depth; ++shuffle) {
            if (jobs::is_cancelled(cancel)) {
                return std::nullopt;
            }
            const sort::TubeBoard board = shuffled_to_depth(request.size, depth, random);
            if (std::ranges::any_of(board, &sort::Tube::is_one_colour)) {
                continue;
            }
            if (const std::optional<int> pours =
                    par(sort::solve(board, {nodes_per_shuffle, cancel}))) {
                return SortDeal{board, *pours};
            }
        }
    }
    return std::nullopt;
}

SortRequest ladder_sort(int level) {
    // Each colour count lasts a level longer than the last: two levels of 3, three of 4, and so on.
    int colours = 3;
    for (int last = 2; level > last && colours < max_dealt_colours; last += colours - 1) {
        ++colours;
    }
    return {Random(static_cast<Seed>(level), ladder_stream).next(), {colours}};
}

SortRequest daily_sort(Date date) {
    const int days_to_sunday = days_in_week - 1 - day_of_week(date);
    return {Random(seed_of(date), daily_stream).next(), {max_dealt_colours - days_to_sunday}};
}

} // namespace chimp::deal
