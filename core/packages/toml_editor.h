#pragma once

// Edits TOML in place, so that its comments, its order and its line ends stay. toml++ can only write a file afresh.

#include "core/packages/toml_file.h"

namespace core {

using TomlKeys = std::vector<std::string>;

/// A string as TOML writes it.
std::string tomlString(const std::string& text);

/// Each edit takes TOML's own text for a value, and leaves the views of before invalid. It fails if the result would be
/// no TOML, which a rare way of writing a table can cause.
class TomlEditor {
public:
    static Expected<TomlEditor> of(std::string text, const Path& shownAs);

    const std::string& text() const { return m_text; }
    TomlView at(const TomlKeys& keys) const;
    /// As it is written.
    std::string textOf(TomlView value) const;

    Expected<> replace(TomlView value, const std::string& text);
    /// Sets a key, and adds the tables above it if they are absent.
    Expected<> set(const TomlKeys& keys, const std::string& text);
    Expected<> setInInlineTable(TomlView table, const std::string& key, const std::string& text);
    Expected<> insertBefore(TomlView element, const std::string& text);
    /// Adds the list if it is absent.
    Expected<> prepend(const TomlKeys& list, const std::string& text);
    /// An element of a list, or a key with its line.
    Expected<> eraseElement(TomlView element);
    Expected<> eraseKey(const TomlKeys& keys);
    /// Adds a table with these keys and values to a list of tables.
    Expected<> appendTable(const TomlKeys& list, const std::vector<std::string>& assignments);

private:
    TomlEditor(std::string text, Path shownAs) : m_text(std::move(text)), m_shownAs(std::move(shownAs)) {}

    size_t offsetOf(const toml::source_position& position) const;
    size_t startOfLine(size_t offset) const;
    size_t startOfNextLine(size_t offset) const;
    std::string lineEnd() const;
    Expected<> splice(size_t from, size_t to, const std::string& text);
    Expected<> insertLines(size_t offset, const std::vector<std::string>& lines);
    bool hasHeading(const TomlKeys& table) const;
    Expected<> addKey(const TomlKeys& table, const std::string& key, const std::string& text);
    tl::unexpected<Error> uneditable() const;

    std::string m_text;
    Path m_shownAs;
    toml::table m_table;
};

} // namespace core
