#include "file_picker.hpp"

#include "chimp/files/path.hpp"

#include <utility>

namespace chimp::ui {

bool FilePicker::takes_over(const ScreenName& wanted) {
    const auto* const browse = std::get_if<Browse>(&wanted);
    if (browse == nullptr || !platform_.is_browser()) {
        return false;
    }
    if (browse->save_name.empty()) {
        waiting_ = *browse;
        requests_.effects.emplace_back(AskFile{});
    } else {
        browse->chosen(platform_.downloads / files::to_path(browse->save_name));
    }
    return true;
}

void FilePicker::answer(const std::filesystem::path& file) {
    if (const std::optional<Browse> browse = std::exchange(waiting_, std::nullopt)) {
        browse->chosen(file);
    }
}

} // namespace chimp::ui
