#include "picture.hpp"

#include "chimp/draw/painter.hpp"
#include "chimp/draw/png.hpp"
#include "chimp/files/disk.hpp"
#include "chimp/files/open.hpp"
#include "chimp/files/path.hpp"
#include "chimp/ui/picture.hpp"
#include "paths.hpp"

#include <ostream>

namespace chimp::app {
namespace {

struct PictureContent {
    std::optional<ui::Picture> picture;
    std::vector<std::string> errors;

    void add_errors(const std::string& file, const std::vector<files::Problem>& problems) {
        for (const files::Problem& problem : problems) {
            errors.push_back(files::describe(file, problem));
        }
    }
};

PictureContent load_content(const i18n::Translator& tr, const std::string& name) {
    PictureContent content;
    const files::OpenedSource opened = files::open_source(name, files::InputChannel::named);
    if (opened.kind != files::SourceKind::pack) {
        content.add_errors(name, opened.reading.errors);
        content.picture = opened.reading.level
                              ? std::optional(ui::picture_of(tr, *opened.reading.level))
                              : std::nullopt;
        return content;
    }
    files::Pack pack = files::read_pack(opened.path);
    content.add_errors(files::to_text(pack.manifest), pack.errors);
    for (const files::PackEntry& entry : pack.entries) {
        content.add_errors(files::to_text(entry.is_inside_file() ? pack.manifest : entry.path),
                           entry.reading.errors);
    }
    if (pack.entries.empty()) {
        content.add_errors(
            name, {{.message = pack.error.empty() ? "this pack has no levels" : pack.error}});
    } else {
        content.picture = ui::picture_of(tr, std::move(pack));
    }
    return content;
}

void paint_png(const ui::Picture& picture, const i18n::Language& language,
               const files::ByteSink& sink) {
    draw::Painter painter(font_source());
    painter.prefer_fonts(language.fonts);
    draw::write_png(
        static_cast<int>(picture.size.width), static_cast<int>(picture.size.height),
        [&](int top) { return painter.paint_band(picture, top); }, sink);
}

} // namespace

bool write_picture(const i18n::Translator& tr, const std::string& level, const std::string& file,
                   std::ostream& errors) {
    PictureContent content = load_content(tr, level);
    if (content.picture) {
        const auto png = [&](const files::ByteSink& sink) {
            paint_png(*content.picture, tr.language(), sink);
        };
        if (const auto error = files::write_file(files::to_path(file), png)) {
            content.add_errors(file, {{.message = *error}});
        }
    }
    for (const std::string& error : content.errors) {
        errors << error << '\n';
    }
    return content.errors.empty();
}

} // namespace chimp::app
