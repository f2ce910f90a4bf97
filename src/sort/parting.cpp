#include "parting.hpp"

namespace chimp::sort {
namespace {

/// An empty tube may be nothing but its label, its brackets, or a spreadsheet's row of commas.
bool is_tube(GlyphSpan text) {
    const auto opens = std::ranges::find(text, Role::open, &Glyph::role);
    return has_places(text) || has_role(text, Role::label) ||
           has_role({opens, text.end()}, Role::close) ||
           std::ranges::count_if(text, is_divider) > 1;
}

bool is_white(const Glyph& glyph) {
    return glyph.role == Role::space || glyph.role == Role::line_end;
}

bool is_bracket(const Glyph& glyph) {
    return glyph.role == Role::open || glyph.role == Role::close;
}

Parting refused(TextFault fault, Place place) {
    return {.fault = refusal(std::move(fault), place).fault};
}

Parting unpaired(const Glyph& bracket) {
    return refused({.kind = TextFaultKind::unpaired_bracket, .character = bracket.code},
                   bracket.place);
}

const Glyph* label_in(GlyphSpan text) {
    const auto label = std::ranges::find(text, Role::label, &Glyph::role);
    return label == text.end() ? nullptr : &*label;
}

/// As "Tube 1:" and "Tube 2:" are, or "A:" and "B:".
bool are_alike(const Glyph& label, const Glyph& next) {
    return label.stem == next.stem || (label.stem.size() <= 1 && next.stem.size() == 1);
}

/// A label by itself is an empty tube, unless it heads a tube that has none, or comes before all
/// the balls and is unlike the next label, as a title is.
void drop_headings(TubeTexts& tubes) {
    TubeTexts kept;
    bool has_begun = false;
    for (std::size_t at = 0; at < tubes.size(); ++at) {
        const Glyph* const label = label_in(tubes[at]);
        const Glyph* const next = at + 1 < tubes.size() ? label_in(tubes[at + 1]) : label;
        has_begun = has_begun || has_places(tubes[at]);
        if (has_places(tubes[at]) || label == nullptr ||
            (next != nullptr && (has_begun || are_alike(*label, *next)))) {
            kept.push_back(tubes[at]);
        }
    }
    tubes = kept;
}

/// Beside the lists there may be labelled values, such as "level": 12, but no loose balls.
void pass_over(GlyphSpan beside_lists, Parting& parting) {
    const auto ends_value = [](const Glyph& one) {
        return is_divider(one) || one.role == Role::line_end;
    };
    for (const GlyphSpan value : split(beside_lists, ends_value)) {
        if (has_places(value) && has_role(value, Role::label)) {
            parting.warnings = {TextWarning::values_passed_over};
        } else if (has_places(value) && !parting.fault) {
            const Place place = std::ranges::find_if_not(value, is_white)->place;
            parting.fault = refused({TextFaultKind::outside_list}, place).fault;
        }
    }
}

/// A blank is refused: taking it for an empty tube would let a stray comma change par unnoticed.
Parting by_any_of(std::u32string_view ends, GlyphSpan text) {
    const auto ends_tube = [ends](const Glyph& one) {
        return one.role != Role::aside && ends.find(one.code) != ends.npos;
    };
    Parting parting;
    for (const GlyphSpan part : split(text, ends_tube)) {
        const Glyph* const next = glyph_after(part, text);
        parting.is_by_dividers |= next != nullptr && is_divider(*next);
        if (is_tube(part)) {
            parting.tubes.push_back(part);
        } else if (next == nullptr || next->role != Role::line_end) {
            const Place before = part.data() == text.data() ? Place{1, 0} : part.data()[-1].place;
            return refused(
                {.kind = TextFaultKind::blank_tube, .tube = static_cast<int>(parting.tubes.size())},
                {before.line, before.column + 1});
        }
    }
    drop_headings(parting.tubes);
    return parting;
}

/// There are no tubes if a space stands beside a divider, as it then only pads it.
Parting by_spaces(GlyphSpan text) {
    TubeTexts tubes = split(text, is_white);
    const auto is_padded = [](GlyphSpan part) {
        return !part.empty() && (is_divider(part.front()) || is_divider(part.back()));
    };
    if (std::ranges::any_of(tubes, is_padded)) {
        return {};
    }
    std::erase_if(tubes, [](GlyphSpan part) {
        return !has_places(part) && (has_role(part, Role::label) || !is_tube(part));
    });
    return {tubes};
}

GlyphSpan text_of(const Parting& lines) {
    return {lines.tubes.front().data(), lines.tubes.back().data() + lines.tubes.back().size()};
}

} // namespace

Parting by_lists(GlyphSpan text) {
    Parting parting;
    std::map<std::size_t, TubeTexts> by_depth;
    TubeTexts lists;
    std::vector<const Glyph*> open;
    for (const GlyphSpan stretch : split(text, is_bracket)) {
        const Glyph* const next = glyph_after(stretch, text);
        const bool closes = next != nullptr && next->role == Role::close;
        if (closes && open.empty()) {
            return unpaired(*next);
        }
        if (closes && open.back() + 1 == stretch.data()) {
            by_depth[open.size()].push_back(lists.emplace_back(stretch));
        } else {
            pass_over(stretch, parting);
        }
        if (closes) {
            open.pop_back();
        } else if (next != nullptr) {
            open.push_back(next);
        }
    }
    if (!open.empty()) {
        return unpaired(*open.back());
    }
    const auto has_one_list_at_most = [](GlyphSpan line) {
        return std::ranges::count(line, Role::open, &Glyph::role) <= 1;
    };
    if (lists.size() < 2 || std::ranges::none_of(lists, has_balls) ||
        (parting.fault && std::ranges::all_of(lines_of(text), has_one_list_at_most))) {
        return {};
    }
    parting.tubes = by_depth.rbegin()->second;
    if (by_depth.size() > 1) {
        parting.warnings = {TextWarning::values_passed_over};
    }
    return parting;
}

Parting by_lines(GlyphSpan text) {
    Parting parting;
    bool has_begun = false;
    for (const GlyphSpan line : lines_of(text)) {
        has_begun = has_begun || has_places(line);
        if (is_tube(line)) {
            parting.tubes.push_back(line);
        } else if (has_begun && glyph_after(line, text) != nullptr &&
                   std::ranges::all_of(line, is_white)) {
            parting.warnings = {TextWarning::blank_lines};
        }
    }
    drop_headings(parting.tubes);
    return parting;
}

Parting by_dividers_alone(const Parting& lines) {
    return by_any_of(U"|/;,", text_of(lines));
}

std::vector<Parting> partings_of(const Parting& lines) {
    std::vector all{lines};
    for (const std::u32string_view ends : {U"\n|", U"\n/", U"\n;", U"\n,", U"\n|/;,"}) {
        all.push_back(by_any_of(ends, text_of(lines)));
    }
    all.insert(all.end(), {by_dividers_alone(lines), by_spaces(text_of(lines))});
    std::erase_if(all, [](const Parting& one) { return !one.fault && one.tubes.size() < 2; });
    const auto cut_alike = [](const Parting& a, const Parting& b) {
        return a.tubes.size() == b.tubes.size() && a.is_by_dividers == b.is_by_dividers;
    };
    all.erase(std::unique(all.begin(), all.end(), cut_alike), all.end());
    return all.empty() ? std::vector{lines} : all;
}

} // namespace chimp::sort
