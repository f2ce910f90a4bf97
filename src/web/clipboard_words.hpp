#pragma once

#include "chimp/i18n/translator.hpp"

#include <string>

namespace chimp::web {

/// The words of the dialog that the page shows if the browser keeps the clipboard from it.
struct ClipboardWords {
    explicit ClipboardWords(const i18n::Translator& tr)
        : copy(tr("Copy this text:")), paste(tr("Paste the text here:")), done(tr("Done")) {}

    std::string copy;
    std::string paste;
    std::string done;
};

} // namespace chimp::web
