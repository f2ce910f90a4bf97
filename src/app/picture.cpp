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

/// What there is to draw, if anything, and what is wrong.
struct Subject {
    std::optional<ui::View> view;
    std::vector<std::string> errors;

    void blame(const std::string& file, const std::vector<files::Problem>& problems) {
        for (const files::Problem& problem : problems) {
            errors.push_back(files::describe(file, problem));
        }
    }
};

Subject subject_named(const std::string& name) {
    Subject subject;
    const files::Opened opened = files::open_source(name, files::Arrival::named);
    if (opened.kind != files::SourceKind::pack) {
        subject.blame(name, opened.reading.errors);
        subject.view = opened.reading.level ? std::optional(ui::picture_of(*opened.reading.level))
                                            : std::nullopt;
        return subject;
    }
    const files::Pack pack = files::read_pack(opened.path);
    subject.blame(files::to_text(pack.manifest), pack.errors);
    for (const files::PackEntry& entry : pack.entries) {
        subject.blame(files::to_text(entry.is_inside_file() ? pack.manifest : entry.path),
                      entry.reading.errors);
    }
    if (pack.entries.empty()) {
        subject.blame(name,
                      {{.message = pack.error.empty() ? "this pack has no levels" : pack.error}});
    } else {
        subject.view = ui::picture_of(pack);
    }
    return subject;
}

} // namespace

bool write_picture(const std::string& level, const std::string& file, std::ostream& errors) {
    Subject subject = subject_named(level);
    if (subject.view) {
        draw::Image image(static_cast<int>(subject.view->size.width),
                          static_cast<int>(subject.view->size.height));
        draw::Painter(font_source()).paint(*subject.view, 1, image.target());
        if (const auto error = files::write_file(files::to_path(file), draw::png_of(image))) {
            subject.blame(file, {{.message = *error}});
        }
    }
    for (const std::string& error : subject.errors) {
        errors << error << '\n';
    }
    return subject.errors.empty();
}

} // namespace chimp::app
