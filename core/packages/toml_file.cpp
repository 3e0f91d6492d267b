#include "core/packages/toml_file.h"

#include "core/system/files.h"

namespace core {

Expected<toml::table> readToml(const Path& file) {
    return parseToml(decodedTextOf(file).toStdString(), file);
}

Expected<toml::table> parseToml(std::string_view text, const Path& shownAs) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        return refuse(phrase(Text::tr("Line %1 of %2 is not valid TOML."), error.source().begin.line, shownAs));
    }
}

std::vector<TomlView> elementsOf(TomlView array) {
    std::vector<TomlView> elements;
    if (array.is_array())
        for (const toml::node& element : *array.as_array())
            elements.emplace_back(element);
    return elements;
}

std::map<std::string, TomlView> entriesOf(TomlView table) {
    std::map<std::string, TomlView> entries;
    if (table.is_table())
        for (const auto& [key, value] : *table.as_table())
            entries.emplace(key.str(), TomlView(value));
    return entries;
}

} // namespace core
