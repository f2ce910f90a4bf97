#include "chimp/files/share.hpp"

#include "chimp/files/link.hpp"
#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/unicode/unicode.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

// docs/level-files.md describes the bits. Saves identify a board by its code, so neither version of
// the code may ever change.

namespace chimp::files {
namespace {

constexpr std::string_view code_start = "chimp";
/// This is Crockford's base 32. It lacks i, l, o, u and the signs that chat programs use as markup.
constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr unsigned symbol_bits = 5;
constexpr unsigned side_bits = 4;
constexpr unsigned checksum_bits = 20;

/// A version of the share code. Versions differ only in these two fields.
struct CodeVersion {
    std::string_view prefix;
    unsigned colour_bits = 0;
};

constexpr CodeVersion version_1{"chimp1-", 3};
constexpr CodeVersion version_2{"chimp2-", 5};
static_assert(primaries.size() <= version_2.colour_bits && max_side < 1 << side_bits,
              "larger boards or more primaries need a new version of the code");

enum class SquareKind : std::uint8_t { wall, ice, filter, ball_or_ring };
constexpr unsigned kind_bits = 2;

class BitWriter {
public:
    void write(unsigned value, unsigned count) {
        while (count-- > 0) {
            recent_bits_ = recent_bits_ << 1U | (value >> count & 1U);
            if (++bit_count_ % symbol_bits == 0) {
                symbols_ += alphabet[recent_bits_ % alphabet.size()];
            }
        }
    }

    void pad() { write(0, (symbol_bits - bit_count_ % symbol_bits) % symbol_bits); }
    const std::string& symbols() const { return symbols_; }

private:
    std::string symbols_;
    unsigned recent_bits_ = 0;
    unsigned bit_count_ = 0;
};

/// Reads bits from any text without failing. decode() validates by encoding the board again.
class BitReader {
public:
    explicit BitReader(std::string_view symbols) : symbols_(symbols) {}

    unsigned read(unsigned count) {
        unsigned value = 0;
        for (; count > 0; --count, ++bit_index_) {
            const std::size_t at = bit_index_ / symbol_bits;
            const std::size_t symbol = at < symbols_.size() ? alphabet.find(symbols_[at]) : 0;
            value = value << 1U | (symbol >> (symbol_bits - 1 - bit_index_ % symbol_bits) & 1U);
        }
        return value;
    }

private:
    std::string_view symbols_;
    std::size_t bit_index_ = 0;
};

/// Reads the symbols as one number, modulo a prime. Changing a symbol or swapping neighbours adds a
/// small multiple of a power of 32, which the prime cannot divide, so the checksum always changes.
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
    return square == Square{{Ground::ice}} ? SquareKind::ice : SquareKind::ball_or_ring;
}

void write_square(BitWriter& out, Square square, unsigned colour_bits) {
    if (square == Square{}) {
        out.write(0, 1);
        return;
    }
    const SquareKind kind = kind_of(square);
    out.write(1, 1);
    out.write(static_cast<unsigned>(kind), kind_bits);
    if (kind == SquareKind::filter) {
        out.write(bits(square.tile.filter), colour_bits);
    } else if (kind == SquareKind::ball_or_ring) {
        out.write(square.tile.ground == Ground::ice ? 1 : 0, 1);
        out.write(bits(square.ball), colour_bits);
        out.write(bits(square.tile.ring), colour_bits);
    }
}

std::optional<Square> read_square(BitReader& in, unsigned colour_bits) {
    if (in.read(1) == 0) {
        return Square{};
    }
    const auto kind = static_cast<SquareKind>(in.read(kind_bits));
    if (kind == SquareKind::filter) {
        const auto colour = static_cast<Colour>(in.read(colour_bits));
        return is_primary(colour) ? std::optional(Square{{Ground::filter, colour}}) : std::nullopt;
    }
    if (kind != SquareKind::ball_or_ring) {
        return Square{{kind == SquareKind::wall ? Ground::wall : Ground::ice}};
    }
    Square square{{in.read(1) == 1 ? Ground::ice : Ground::floor}};
    square.ball = static_cast<Colour>(in.read(colour_bits));
    square.tile.ring = static_cast<Colour>(in.read(colour_bits));
    return square;
}

std::optional<Puzzle> decode(std::string_view code) {
    const CodeVersion version = code.starts_with(version_1.prefix) ? version_1 : version_2;
    BitReader in(code.substr(std::min(code.size(), version.prefix.size())));
    const auto width = static_cast<int>(in.read(side_bits));
    const auto height = static_cast<int>(in.read(side_bits));
    if (width < 1 || width > max_side || height < 1 || height > max_side) {
        return std::nullopt;
    }
    Puzzle puzzle{Board(width, height)};
    for (const Cell cell : puzzle.board.cells()) {
        const std::optional<Square> square = read_square(in, version.colour_bits);
        if (!square) {
            return std::nullopt;
        }
        set_square(puzzle, cell, *square);
    }
    return share_code(puzzle) == code ? std::optional(puzzle) : std::nullopt;
}

/// Strips the spaces, markup and punctuation that a chat program or a sentence adds to a code.
std::string strip_markup(std::string_view text) {
    constexpr std::u32string_view emphasis = U"*_~`|<>\"'()[]（）「」。、，！？";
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
    // A code all in capitals is accepted, but a stray capital counts as a changed character.
    const bool capitals = std::ranges::none_of(code, [](char c) { return c >= 'a' && c <= 'z'; });
    return capitals ? lower_case(code) : code;
}

/// Returns the digits between "chimp" and the dash, or "" if the code does not start that way.
std::string_view version_of(std::string_view code) {
    const std::size_t dash = code.find_first_not_of("0123456789", code_start.size());
    if (!code.starts_with(code_start) || dash == std::string_view::npos || code[dash] != '-') {
        return {};
    }
    return code.substr(code_start.size(), dash - code_start.size());
}

std::string invalid_code_message(std::string_view code, const i18n::Translator& tr) {
    const std::string lower = lower_case(code);
    const std::string_view version = version_of(lower);
    if (version.empty() || version.starts_with('0')) {
        return tr("this is no share code: one begins with {} or {}", version_1.prefix,
                  version_2.prefix);
    }
    if (!lower.starts_with(version_1.prefix) && !lower.starts_with(version_2.prefix)) {
        return tr("this share code is from a newer version of the game: update Cheery Chimp");
    }
    return tr("this share code is damaged or cut short: copy all of it again, and nothing else");
}

/// Reads moves separated by spaces or commas into the answer, ignoring chat markup around each.
void read_moves(std::string_view text, LevelReading& reading, const i18n::Translator& tr) {
    std::u32string spaced = unicode::code_points(text);
    std::ranges::replace_if(
        spaced, [](char32_t sign) { return sign == ',' || unicode::is_blank(sign); }, U' ');
    std::istringstream words(unicode::utf8_of(spaced));
    for (std::string word; words >> word;) {
        if (const std::optional<Move> move = parse_move(strip_markup(word))) {
            reading.draft.value().pins.answer.push_back(*move);
        } else if (!strip_markup(word).empty()) {
            reading.errors.push_back(
                {.message = tr("{} after the share code is no move: one looks like a1-c1 or a1+c1",
                               in_quotes(word))});
            return;
        }
    }
}

/// Returns the code in a link, or else the whole text.
std::string without_address(std::string_view text) {
    const std::string fragment = fragment_of(text).value_or("");
    // A comment at the top of a file has a space after its sign, which a link has not.
    if (!lower_case(fragment).starts_with(code_start)) {
        return std::string(text);
    }
    // Some sites add their own parameters to the end of any link.
    return fragment.substr(0, fragment.find_first_of("?&"));
}

} // namespace

std::string with_moves(std::string_view code, const std::vector<std::string>& moves) {
    return fmt::format("{}: {}", code, fmt::join(moves, " "));
}

std::string share_code(const Puzzle& puzzle) {
    const CodeVersion version = has_neutrals(puzzle) ? version_2 : version_1;
    BitWriter out;
    out.write(static_cast<unsigned>(puzzle.board.width()), side_bits);
    out.write(static_cast<unsigned>(puzzle.board.height()), side_bits);
    for (const Cell cell : puzzle.board.cells()) {
        write_square(out, square_at(puzzle, cell), version.colour_bits);
    }
    out.pad();
    out.write(checksum(out.symbols()), checksum_bits);
    return std::string(version.prefix) + out.symbols();
}

bool looks_like_code(std::string_view text) {
    const std::string code = lower_case(strip_markup(without_address(text)));
    return !version_of(code).empty() && code.find_first_of("/\\") == std::string::npos &&
           !code.ends_with(".json");
}

LevelReading read_code(std::string_view code_or_link, const i18n::Translator& tr) {
    const std::string text = without_address(code_or_link);
    const std::size_t colon = text.find(':');
    const std::string code = strip_markup(text.substr(0, colon));
    const std::optional<Puzzle> puzzle = decode(code);
    if (!puzzle) {
        return failed_reading(invalid_code_message(code, tr));
    }
    LevelReading reading{.draft = Level{.puzzle = *puzzle, .name = "Shared level"}};
    if (colon != std::string::npos) {
        read_moves(text.substr(colon + 1), reading, tr);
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
