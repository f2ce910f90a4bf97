#include "chimp/files/share.hpp"

#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/unicode/unicode.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

// docs/level-files.md lays out the bits. Saves know a board by its code, so both versions are
// fixed.

namespace chimp::files {
namespace {

constexpr std::string_view brand = "chimp";
/// Without i, l, o and u, which are misread, or any sign that chat programs take for emphasis.
constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr unsigned symbol_bits = 5;
constexpr unsigned side_bits = 4;
constexpr unsigned checksum_bits = 20;

/// The versions differ only in these.
struct CodeVersion {
    std::string_view prefix;
    unsigned colour_bits = 0;
};

constexpr CodeVersion hues_only{"chimp1-", 3};
constexpr CodeVersion with_neutrals{"chimp2-", 5};
static_assert(primaries.size() <= with_neutrals.colour_bits && max_side < 1 << side_bits,
              "larger boards or more primaries need a new version of the code");

enum class SquareKind : std::uint8_t { wall, ice, filter, furnished };
constexpr unsigned kind_bits = 2;

class BitWriter {
public:
    void put(unsigned value, unsigned count) {
        while (count-- > 0) {
            pending_ = pending_ << 1U | (value >> count & 1U);
            if (++written_ % symbol_bits == 0) {
                symbols_ += alphabet[pending_ % alphabet.size()];
            }
        }
    }

    void pad() { put(0, (symbol_bits - written_ % symbol_bits) % symbol_bits); }
    const std::string& symbols() const { return symbols_; }

private:
    std::string symbols_;
    unsigned pending_ = 0;
    unsigned written_ = 0;
};

/// Makes something of any text. Whether it was a code shows when the board is encoded again.
class BitReader {
public:
    explicit BitReader(std::string_view symbols) : symbols_(symbols) {}

    unsigned take(unsigned count) {
        unsigned value = 0;
        for (; count > 0; --count, ++read_) {
            const std::size_t at = read_ / symbol_bits;
            const std::size_t symbol = at < symbols_.size() ? alphabet.find(symbols_[at]) : 0;
            value = value << 1U | (symbol >> (symbol_bits - 1 - read_ % symbol_bits) & 1U);
        }
        return value;
    }

private:
    std::string_view symbols_;
    std::size_t read_ = 0;
};

/// The symbols as one number, modulo a prime. Changing a symbol or swapping neighbours adds a
/// small multiple of a power of 32, which the prime cannot divide, so it always shows.
unsigned checksum(std::string_view symbols) {
    constexpr unsigned prime = (1U << checksum_bits) - 3;
    unsigned sum = 1;
    for (const char symbol : symbols) {
        sum = (sum << symbol_bits | static_cast<unsigned>(alphabet.find(symbol))) % prime;
    }
    return sum;
}

SquareKind kind_of(Square square) {
    if (!is_open(square.tile)) {
        return square.tile.ground == Ground::wall ? SquareKind::wall : SquareKind::filter;
    }
    return square == Square{{Ground::ice}} ? SquareKind::ice : SquareKind::furnished;
}

void put_square(BitWriter& out, Square square, unsigned colour_bits) {
    if (square == Square{}) {
        out.put(0, 1);
        return;
    }
    const SquareKind kind = kind_of(square);
    out.put(1, 1);
    out.put(static_cast<unsigned>(kind), kind_bits);
    if (kind == SquareKind::filter) {
        out.put(bits(square.tile.filter), colour_bits);
    } else if (kind == SquareKind::furnished) {
        out.put(square.tile.ground == Ground::ice ? 1 : 0, 1);
        out.put(bits(square.ball), colour_bits);
        out.put(bits(square.tile.ring), colour_bits);
    }
}

std::optional<Square> take_square(BitReader& in, unsigned colour_bits) {
    if (in.take(1) == 0) {
        return Square{};
    }
    const auto kind = static_cast<SquareKind>(in.take(kind_bits));
    if (kind == SquareKind::filter) {
        const auto colour = static_cast<Colour>(in.take(colour_bits));
        return is_primary(colour) ? std::optional(Square{{Ground::filter, colour}}) : std::nullopt;
    }
    if (kind != SquareKind::furnished) {
        return Square{{kind == SquareKind::wall ? Ground::wall : Ground::ice}};
    }
    Square square{{in.take(1) == 1 ? Ground::ice : Ground::floor}};
    square.ball = static_cast<Colour>(in.take(colour_bits));
    square.tile.ring = static_cast<Colour>(in.take(colour_bits));
    return square;
}

std::optional<Puzzle> decode(std::string_view code) {
    const CodeVersion version = code.starts_with(hues_only.prefix) ? hues_only : with_neutrals;
    BitReader in(code.substr(std::min(code.size(), version.prefix.size())));
    const auto width = static_cast<int>(in.take(side_bits));
    const auto height = static_cast<int>(in.take(side_bits));
    if (width < 1 || width > max_side || height < 1 || height > max_side) {
        return std::nullopt;
    }
    Puzzle puzzle{Board(width, height)};
    for (const Cell cell : puzzle.board.cells()) {
        const std::optional<Square> square = take_square(in, version.colour_bits);
        if (!square) {
            return std::nullopt;
        }
        set_square(puzzle, cell, *square);
    }
    return share_code(puzzle) == code ? std::optional(puzzle) : std::nullopt;
}

/// The code without what a chat program or a sentence put in and around it.
std::string bare_code(std::string_view text) {
    constexpr std::u32string_view emphasis = U"*_~`|<>\"'()[]";
    std::u32string kept;
    for (const char32_t next : unicode::code_points(text)) {
        if (next >= U'‐' && next <= U'—') {
            kept += U'-';
        } else if (!unicode::is_blank(next) && !unicode::is_curly_quote(next) &&
                   emphasis.find(next) == std::u32string_view::npos) {
            kept += next;
        }
    }
    std::string code = unicode::utf8_of(kept);
    code.erase(code.find_last_not_of(".,!?") + 1);
    // All in capitals is a style; one capital is a changed character.
    const bool capitals = std::ranges::none_of(code, [](char c) { return c >= 'a' && c <= 'z'; });
    return capitals ? lower_case(code) : code;
}

/// The digits between "chimp" and the dash; empty if the code does not begin so.
std::string_view version_of(std::string_view code) {
    const std::size_t dash = code.find_first_not_of("0123456789", brand.size());
    if (!code.starts_with(brand) || dash == std::string_view::npos || code[dash] != '-') {
        return {};
    }
    return code.substr(brand.size(), dash - brand.size());
}

std::string why_refused(std::string_view code) {
    const std::string lower = lower_case(code);
    const std::string_view version = version_of(lower);
    if (version.empty() || version.starts_with('0')) {
        return fmt::format("this is no share code: one begins with {} or {}", hues_only.prefix,
                           with_neutrals.prefix);
    }
    if (!lower.starts_with(hues_only.prefix) && !lower.starts_with(with_neutrals.prefix)) {
        return "this share code is from a newer version of the game: update Cheery Chimp";
    }
    return "this share code is damaged or cut short: copy all of it again, and nothing else";
}

/// Words between spaces or commas, each with what a chat program adds.
void read_moves(std::string_view text, Reading& reading) {
    std::u32string spaced = unicode::code_points(text);
    std::ranges::replace_if(
        spaced, [](char32_t sign) { return sign == ',' || unicode::is_blank(sign); }, U' ');
    std::istringstream words(unicode::utf8_of(spaced));
    for (std::string word; words >> word;) {
        if (const std::optional<Move> move = parse_move(bare_code(word))) {
            reading.draft.value().pins.answer.push_back(*move);
        } else if (!bare_code(word).empty()) {
            reading.errors.push_back(
                {.message = fmt::format(
                     "{} after the share code is no move: one looks like a1-c1 or a1+c1",
                     in_quotes(word))});
            return;
        }
    }
}

} // namespace

std::string with_moves(std::string_view code, const std::vector<std::string>& moves) {
    return fmt::format("{}: {}", code, fmt::join(moves, " "));
}

std::string share_code(const Puzzle& puzzle) {
    const CodeVersion version = has_neutrals(puzzle) ? with_neutrals : hues_only;
    BitWriter out;
    out.put(static_cast<unsigned>(puzzle.board.width()), side_bits);
    out.put(static_cast<unsigned>(puzzle.board.height()), side_bits);
    for (const Cell cell : puzzle.board.cells()) {
        put_square(out, square_at(puzzle, cell), version.colour_bits);
    }
    out.pad();
    out.put(checksum(out.symbols()), checksum_bits);
    return std::string(version.prefix) + out.symbols();
}

bool looks_like_code(std::string_view text) {
    const std::string code = lower_case(bare_code(text));
    return !version_of(code).empty() && code.find_first_of("/\\") == std::string::npos &&
           !code.ends_with(".json");
}

Reading read_code(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::string code = bare_code(text.substr(0, colon));
    const std::optional<Puzzle> puzzle = decode(code);
    if (!puzzle) {
        return failed_reading(why_refused(code));
    }
    Reading reading{.draft = Level{.puzzle = *puzzle, .name = "Shared level"}};
    if (colon != std::string_view::npos) {
        read_moves(text.substr(colon + 1), reading);
    }
    for (const std::string& flaw : flaws(*puzzle)) {
        reading.errors.push_back({.message = flaw});
    }
    if (reading.errors.empty()) {
        reading.level = reading.draft;
    }
    return reading;
}

} // namespace chimp::files
