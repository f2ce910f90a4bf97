#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::cli {

/// One JSON object, with its keys in the order they were added.
class Record {
public:
    /// Takes text, numbers, bools, records, and vectors and optionals of them. Nothing is null.
    template <class Value>
    Record& add(std::string_view key, const Value& value) {
        members_ += (members_.empty() ? "" : ",") + json(key) + ':' + json(value);
        return *this;
    }

    std::string line() const { return '{' + members_ + '}'; }

private:
    static std::string json(std::string_view text);
    static std::string json(double number);
    static std::string json(std::nullopt_t /*nothing*/) { return "null"; }
    static std::string json(const Record& record) { return record.line(); }

    template <std::integral Number>
    static std::string json(Number number) {
        if constexpr (std::same_as<Number, bool>) {
            return number ? "true" : "false";
        } else {
            return std::to_string(number);
        }
    }

    template <class Value>
    static std::string json(const std::optional<Value>& value) {
        return value ? json(*value) : json(std::nullopt);
    }

    template <class Value>
    static std::string json(const std::vector<Value>& values) {
        std::string list;
        for (const Value& value : values) {
            list += list.empty() ? "" : ",";
            list += json(value);
        }
        return '[' + list + ']';
    }

    std::string members_;
};

} // namespace chimp::cli
