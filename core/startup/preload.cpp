#include "core/startup/preload.h"

#include "core/startup/pth_text.h"

#include <QRegularExpression>

namespace core {

std::vector<Preload> withSizes(const Disk& disk, const std::vector<Path>& files) {
    std::vector<Preload> sized;
    sized.reserve(files.size());
    for (const Path& file : files) {
        const bool isWheels = file.native().find("-packages/nvidia/") != std::string::npos;
        sized.push_back({file, isWheels ? Preload::anySize : disk.facts(file).size});
    }
    return sized;
}

std::vector<Preload> preloadsIn(const std::string& text) {
    static const QRegularExpression entry(R"(\(b'([^']*)', (\d+)\))");
    std::vector<Preload> files;
    for (const QRegularExpressionMatch& match : entry.globalMatch(toText(text)))
        files.push_back({.file = bytesInLiteral(match.captured(1)), .size = match.captured(2).toULongLong()});
    return files;
}

std::vector<Path> preloadsOf(const Disk& disk, const Program& program) {
    std::vector<Path> files;
    for (const auto& [file, size] : preloadsIn(program.isPython() ? disk.text(program.preloadFile()) : "")) {
        if (size == Preload::anySize ? disk.elf(file).isDamaged() : disk.facts(file).size != size)
            return {};
        if (disk.isFile(file))
            files.push_back(file);
    }
    return files;
}

installer::EditText preloadEdit(const Disk& disk, const Program& program, const std::vector<Preload>& files) {
    QStringList entries;
    for (const auto& [file, size] : files)
        entries << phrase("(%1, %2)", bytesLiteral(file), size);
    QStringList modules{"b'ctypes'"};
    for (const Need& need : program.needs)
        if (!need.module.empty() && !need.isForCpu())
            modules << bytesLiteral(need.module);

    const QString text = "# Kept by cuDNN Setup, to give this environment the libraries that it needs. "
                         "\"cudnn-setup undo\" removes it.\n" +
                         pthLine("preload.py", "arm", phrase("[%1], [%2]", modules.join(", "), entries.join(", ")));
    return {program.preloadFile(), {{1, disk.text(program.preloadFile()), text.toStdString()}}};
}

} // namespace core
