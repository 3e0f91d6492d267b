#include "core/packages/python/index_settings.h"

#include "core/packages/toml_file.h"
#include "core/system/files.h"

#include <QRegularExpression>
#include <QUrl>

namespace core {
namespace {

using PipOptions = std::map<QString, QString>;

/// Python's configparser takes a value as it stands, where QSettings would split it at commas and semicolons.
PipOptions pipOptionsIn(const Path& file) {
    static const QRegularExpression heading(R"(^\[(.+)\])");
    static const QRegularExpression assignment(R"(^(?:--)?([\w-]+)\s*[=:](.*))");
    std::map<QString, PipOptions> sections;
    QString section;
    QString key;
    for (const QString& written : decodedTextOf(file).replace('\r', '\n').split('\n')) {
        const QString line = written.trimmed();
        if (line.isEmpty() || line.startsWith('#') || line.startsWith(';'))
            continue;
        const QRegularExpressionMatch assigned = assignment.match(line);
        const bool continuesValue =
            written.front().isSpace() && (!assigned.hasMatch() || assigned.captured(2).startsWith("//"));
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch()) {
            section = match.captured(1);
        } else if (continuesValue) {
            sections[section][key] += " " + line;
        } else {
            key = assigned.captured(1).toLower().replace('_', '-');
            sections[section][key] = assigned.captured(2);
        }
    }
    PipOptions options = sections["install"];
    options.merge(sections["global"]);
    return options;
}

Expected<ConfiguredIndex> uvSettingIn(const Path& file) {
    const toml::table settings = TRY(readToml(file));
    for (const TomlView index : elementsOf(settings["index"]))
        if (index["default"].value_or(false))
            return ConfiguredIndex{.address = toText(stringIn(index["url"])),
                                   .origin = toText(file),
                                   .uvName = toText(stringIn(index["name"]))};
    const TomlView address = settings["pip"]["index-url"] ? settings["pip"]["index-url"] : settings["index-url"];
    return ConfiguredIndex{.address = toText(stringIn(address)), .origin = toText(file)};
}

class ToolSettings {
public:
    explicit ToolSettings(const Caller& caller) : m_caller(caller) {
        for (const std::string& folder : split(valueIn(caller.environment, "XDG_CONFIG_DIRS"), ":"))
            if (Path(folder).is_absolute())
                m_systemFolders.emplace_back(folder);
        if (m_systemFolders.empty())
            m_systemFolders.emplace_back("/etc/xdg");
    }

    /// The variables come first, then the user's files, then the system's.
    Expected<ConfiguredIndex> index() const {
        for (const char* name : {"PIP_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL"})
            if (!variable(name).isEmpty())
                return settingInVariable(name);
        for (const bool ofSystem : {false, true}) {
            for (const Path& file : pipFiles(ofSystem))
                if (const QString address = pipOptionsIn(file)["index-url"].trimmed(); !address.isEmpty())
                    return ConfiguredIndex{.address = address, .origin = toText(file), .isPips = true};
            for (const Path& file : uvFiles(ofSystem))
                if (ConfiguredIndex setting = TRY(uvSettingIn(file)); !setting.address.isEmpty())
                    return setting;
        }
        return ConfiguredIndex();
    }

    QString pipOption(const QString& key) const {
        QString value = variable("PIP_" + key.toUpper().replace('-', '_'));
        for (const bool ofSystem : {false, true})
            for (const Path& file : pipFiles(ofSystem))
                value = value.isEmpty() ? pipOptionsIn(file)[key].simplified() : value;
        return value;
    }

    /// As uv has it in UV_INDEX_NAME_USERNAME and UV_INDEX_NAME_PASSWORD; empty if neither is set.
    QString uvLogin(const QString& indexName) const {
        static const QRegularExpression other("[^A-Z0-9]");
        const QString start = "UV_INDEX_" + indexName.toUpper().replace(other, "_");
        const QString login = QUrl::toPercentEncoding(variable(start + "_USERNAME")) + ":" +
                              QUrl::toPercentEncoding(variable(start + "_PASSWORD"));
        return login == ":" ? QString() : login;
    }

private:
    QString variable(const QString& name) const { return toText(valueIn(m_caller.environment, name.toStdString())); }

    ConfiguredIndex settingInVariable(const QString& name) const {
        static const QRegularExpression named(R"(^(?:([\w.-]+)=)?(.*))"); // uv allows NAME=ADDRESS.
        const QRegularExpressionMatch match = named.match(variable(name));
        return {match.captured(2), name, name.startsWith("PIP"), match.captured(1)};
    }

    /// The one that wins comes first.
    std::vector<Path> pipFiles(bool ofSystem) const {
        const Path named = valueIn(m_caller.environment, "PIP_CONFIG_FILE");
        if (named == "/dev/null")
            return {};
        if (!ofSystem && named.is_absolute() && isFile(named))
            return {named};
        if (!ofSystem)
            return {m_caller.configHome / "pip/pip.conf", m_caller.home / ".pip/pip.conf"};
        std::vector<Path> files{"/etc/pip.conf"};
        for (const Path& folder : m_systemFolders)
            files.push_back(folder / "pip/pip.conf");
        return files;
    }

    std::vector<Path> uvFiles(bool ofSystem) const {
        if (const Path named = valueIn(m_caller.environment, "UV_CONFIG_FILE"); named.is_absolute())
            return {named};
        if (!ofSystem)
            return {m_caller.configHome / "uv/uv.toml"};
        std::vector<Path> files;
        for (const Path& folder : m_systemFolders)
            files.push_back(folder / "uv/uv.toml");
        files.emplace_back("/etc/uv/uv.toml");
        return files;
    }

    const Caller& m_caller;
    std::vector<Path> m_systemFolders;
};

/// pip itself ignores an index on plain HTTP, unless it is on this machine or named as trusted.
bool wouldPipUse(const QUrl& index, const QStringList& trustedHosts) {
    static const QRegularExpression loopback(R"(^(localhost|127(\.\d{1,3}){3}|::1)$)"); // As QUrl writes them.
    return index.scheme() != "http" || index.host().contains(loopback) || trustedHosts.contains(index.host()) ||
           trustedHosts.contains(index.authority().section('@', -1));
}

} // namespace

Expected<ConfiguredIndex> configuredIndexOf(const Caller& caller) {
    const ToolSettings settings(caller);
    ConfiguredIndex index = TRY(settings.index());
    if (index.address.startsWith('"') || index.address.startsWith('\''))
        return refuse(
            phrase(Text::tr("%1 has the address of its index in quotes, so pip cannot use it either."), index.origin),
            Text::tr("Take the quotes away."));
    if (!index.uvName.isEmpty())
        index.login = settings.uvLogin(index.uvName);
    if (!index.isPips)
        return index;
    if (!wouldPipUse(QUrl(index.address), settings.pipOption("trusted-host").split(' ')))
        return tl::unexpected(Error{
            .cause = phrase(Text::tr("%1 names an index on plain HTTP that is no trusted-host, so pip ignores it too."),
                            index.origin),
            .kind = Error::Kind::Unfetched});
    if (const Path bundle = settings.pipOption("cert").toStdString(); bundle.is_absolute())
        index.certificates = bundle;
    return index;
}

} // namespace core
