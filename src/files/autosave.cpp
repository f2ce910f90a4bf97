#include "autosave.hpp"

#include <algorithm>
#include <utility>

namespace chimp::files {
namespace {

/// A quarter of a second, and for a large save about a second for each MiB.
std::chrono::microseconds rest_after(std::size_t bytes) {
    return std::chrono::microseconds(std::max<std::size_t>(250'000, bytes));
}

} // namespace

Autosave::Autosave(SaveFolder folder, std::function<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)), save_(folder_.load()),
      notices_(folder_.take_notices()), writer_([this] { write_until_closed(); }) {}

Autosave::~Autosave() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    writer_.join();
}

void Autosave::change(const std::function<void(Save&)>& edit) {
    const std::lock_guard lock(mutex_);
    edit(save_);
    ++changes_;
    changed_.notify_all();
}

void Autosave::hurry() {
    const std::lock_guard lock(mutex_);
    hurried_ = changes_;
    changed_.notify_all();
}

bool Autosave::is_hurrying() const {
    const std::lock_guard lock(mutex_);
    return tried_ < hurried_;
}

std::vector<SaveNotice> Autosave::take_notices() {
    const std::lock_guard lock(mutex_);
    return std::exchange(notices_, {});
}

void Autosave::write_until_closed() {
    bool failed = false;
    std::unique_lock lock(mutex_);
    for (bool last = false; !last;) {
        changed_.wait(lock, [this] { return tried_ < changes_ || closing_; });
        last = closing_;
        if (tried_ == changes_ && !failed) {
            continue;
        }
        const std::uint64_t included = changes_;
        const Save copy = save_;
        lock.unlock();
        failed = !folder_.store(copy);
        lock.lock();
        std::ranges::move(folder_.take_notices(), std::back_inserter(notices_));
        const bool has_news = tried_ < hurried_ || !notices_.empty();
        tried_ = included;
        if (has_news && wake_) {
            wake_();
        }
        changed_.wait_for(lock, rest_after(folder_.size()),
                          [this] { return tried_ < hurried_ || closing_; });
    }
}

} // namespace chimp::files
