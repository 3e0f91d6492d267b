#include "core/packages/toml_editor.h"

#include <QRegularExpression>

namespace core {
namespace {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

std::string tomlKey(const std::string& key) {
    static const QRegularExpression bare("^[A-Za-z0-9_-]+$");
    return toText(key).contains(bare) ? key : tomlString(key);
}

std::string dotted(const TomlKeys& keys) {
    std::string text;
    for (const std::string& key : keys)
        text += (text.empty() ? "" : ".") + tomlKey(key);
    return text;
}

TomlKeys above(const TomlKeys& keys) {
    return {keys.begin(), keys.end() - 1};
}

bool isInlineTable(TomlView value) {
    return value.is_table() && value.as_table()->is_inline();
}

/// As against a table, or a list of tables, under a heading of its own.
bool isWrittenAfterItsKey(TomlView value) {
    const TomlView table = value.is_array_of_tables() ? value[0] : value;
    return !table.is_table() || isInlineTable(table);
}

} // namespace

std::string tomlString(const std::string& text) {
    return '"' + toText(text).replace('\\', "\\\\").replace('"', "\\\"").toStdString() + '"';
}

Expected<TomlEditor> TomlEditor::of(std::string text, const Path& shownAs) {
    TomlEditor editor(std::move(text), shownAs);
    editor.m_table = TRY(parseToml(editor.m_text, shownAs));
    return editor;
}

TomlView TomlEditor::at(const TomlKeys& keys) const {
    TomlView value(m_table);
    for (const std::string& key : keys)
        value = value[key];
    return value;
}

/// toml++ counts lines and characters from 1.
size_t TomlEditor::offsetOf(const toml::source_position& position) const {
    size_t offset = m_text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    for (size_t line = 1; line < position.line; ++line)
        offset = startOfNextLine(offset);
    const auto continuesCharacter = [this](size_t at) {
        return (static_cast<unsigned char>(m_text[at]) & 0xc0U) == 0x80;
    };
    for (size_t column = 1; column < position.column && offset < m_text.size(); ++column)
        while (++offset < m_text.size() && continuesCharacter(offset)) {
        }
    return offset;
}

size_t TomlEditor::startOfLine(size_t offset) const {
    return offset == 0 ? 0 : m_text.rfind('\n', offset - 1) + 1;
}

size_t TomlEditor::startOfNextLine(size_t offset) const {
    const size_t end = m_text.find('\n', offset);
    return end == std::string::npos ? m_text.size() : end + 1;
}

std::string TomlEditor::lineEnd() const {
    return m_text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
}

std::string TomlEditor::textOf(TomlView value) const {
    const size_t from = offsetOf(value.node()->source().begin);
    return m_text.substr(from, offsetOf(value.node()->source().end) - from);
}

tl::unexpected<Error> TomlEditor::uneditable() const {
    return refuse(phrase(Text::tr("%1 is written in a way that cannot be edited safely from here."), m_shownAs),
                  Text::tr("Write each of its dependencies and sources on one line, and try again."));
}

Expected<> TomlEditor::splice(size_t from, size_t to, const std::string& text) {
    std::string edited = m_text;
    edited.replace(from, to - from, text);
    Expected<toml::table> table = parseToml(edited, m_shownAs);
    if (!table)
        return uneditable();
    m_text = std::move(edited);
    m_table = *std::move(table);
    return {};
}

Expected<> TomlEditor::insertLines(size_t offset, const std::vector<std::string>& lines) {
    std::string text = offset > 0 && m_text[offset - 1] != '\n' ? lineEnd() : "";
    for (const std::string& line : lines)
        text += line + lineEnd();
    return splice(offset, offset, text);
}

Expected<> TomlEditor::replace(TomlView value, const std::string& text) {
    if (!isWrittenAfterItsKey(value))
        return uneditable();
    return splice(offsetOf(value.node()->source().begin), offsetOf(value.node()->source().end), text);
}

/// [tool.uv] makes a table "tool" too, which has no heading.
bool TomlEditor::hasHeading(const TomlKeys& table) const {
    static const QRegularExpression decoration(R"([\s"']|#.*)");
    if (!at(table).is_table())
        return false;
    const size_t from = offsetOf(at(table).node()->source().begin);
    const QString line = toText(m_text.substr(from, startOfNextLine(from) - from));
    return QString(line).remove(decoration) == "[" + joined(table, ".") + "]";
}

Expected<> TomlEditor::addKey(const TomlKeys& table, const std::string& key, const std::string& text) {
    const std::string assignment = key + " = " + text;
    if (isInlineTable(at(table)))
        return setInInlineTable(at(table), key, text);
    if (hasHeading(table)) {
        size_t last = offsetOf(at(table).node()->source().begin);
        for (const auto& [name, value] : entriesOf(at(table)))
            if (isWrittenAfterItsKey(value))
                last = std::max(last, offsetOf(value.node()->source().end));
        return insertLines(startOfNextLine(last), {assignment});
    }
    if (insertLines(m_text.size(), {"", "[" + dotted(table) + "]", assignment}))
        return {};
    // A table that dotted keys have made cannot be given a heading.
    return table.size() > 1 ? addKey(above(table), tomlKey(table.back()) + "." + key, text) : uneditable();
}

Expected<> TomlEditor::set(const TomlKeys& keys, const std::string& text) {
    return at(keys) ? replace(at(keys), text) : addKey(above(keys), tomlKey(keys.back()), text);
}

Expected<> TomlEditor::setInInlineTable(TomlView table, const std::string& key, const std::string& text) {
    if (!isInlineTable(table))
        return uneditable();
    if (table[key])
        return replace(table[key], text);
    const size_t brace = offsetOf(table.node()->source().end) - 1;
    const size_t end = m_text.find_last_not_of(" \t", brace - 1) + 1;
    return splice(end, brace, (table.as_table()->empty() ? " " : ", ") + key + " = " + text + " ");
}

/// In front, so that a comment stays on the line of the element that it is about.
Expected<> TomlEditor::insertBefore(TomlView element, const std::string& text) {
    if (!isWrittenAfterItsKey(element))
        return uneditable();
    const size_t at = offsetOf(element.node()->source().begin);
    const std::string before = m_text.substr(startOfLine(at), at - startOfLine(at));
    return splice(at, at, text + "," + (trimmed(before).empty() ? lineEnd() + before : " "));
}

Expected<> TomlEditor::prepend(const TomlKeys& list, const std::string& text) {
    if (!at(list))
        return set(list, "[" + text + "]");
    if (at(list)[0])
        return insertBefore(at(list)[0], text);
    const size_t inside = offsetOf(at(list).node()->source().begin) + 1;
    return splice(inside, inside, text);
}

Expected<> TomlEditor::eraseElement(TomlView element) {
    if (!isWrittenAfterItsKey(element))
        return uneditable();
    const size_t from = offsetOf(element.node()->source().begin);
    size_t to = m_text.find_first_not_of(" \t", offsetOf(element.node()->source().end));
    if (m_text.at(to) == ',')
        to = m_text.find_first_not_of(" \t", to + 1);
    const size_t line = startOfLine(from);
    const size_t next = startOfNextLine(to);
    const bool isAloneOnLine = trimmed(m_text.substr(line, from - line) + m_text.substr(to, next - to)).empty();
    return isAloneOnLine ? splice(line, next, "") : splice(from, to, "");
}

Expected<> TomlEditor::eraseKey(const TomlKeys& keys) {
    if (isInlineTable(at(above(keys))) || !isWrittenAfterItsKey(at(keys)))
        return uneditable();
    const toml::source_region& value = at(keys).node()->source();
    return splice(startOfLine(offsetOf(value.begin)), startOfNextLine(offsetOf(value.end)), "");
}

Expected<> TomlEditor::appendTable(const TomlKeys& list, const std::vector<std::string>& assignments) {
    if (at(list) && isWrittenAfterItsKey(at(list)))
        return prepend(list, "{ " + joined(assignments).toStdString() + " }");
    std::vector<std::string> lines{"", "[[" + dotted(list) + "]]"};
    append(lines, assignments);
    return insertLines(m_text.size(), lines);
}

} // namespace core
